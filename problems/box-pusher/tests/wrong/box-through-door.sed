# Lets the box, and the player behind it, pass a door.
# caught by: box-cannot-enter-door
s/ if map.cells\[pushed\] != b'd' =>/ =>/
s/} else if is_door {/} else if is_door \&\& target != box_cell {/
