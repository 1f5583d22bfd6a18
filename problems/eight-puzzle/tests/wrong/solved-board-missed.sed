# Grows a layer before it first compares the sides.
# caught by: already-solved
s/^    loop {/    forward.grow(); loop {/
