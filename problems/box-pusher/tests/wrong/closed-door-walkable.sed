# Lets the player walk through a door while it is closed.
# caught by: door-is-no-shortcut
s/} else if is_door {/} else if false {/
