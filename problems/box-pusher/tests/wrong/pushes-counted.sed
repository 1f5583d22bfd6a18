# Counts pushes in place of steps.
# caught by: push-then-leave
s/Some(so_far + 1)/Some(so_far)/
s/= so_far + 1;/= so_far + u32::from(state.1 != box_cell);/
