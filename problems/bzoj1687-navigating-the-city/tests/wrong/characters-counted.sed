# Counts characters in place of blocks.
# caught by: one-block
s/CHARACTERS_PER_BLOCK: usize = 2/CHARACTERS_PER_BLOCK: usize = 1/
