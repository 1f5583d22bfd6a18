# Lets the blank step off the end of a row onto the next.
# caught by: rows-do-not-wrap
s/if !(0..3).contains(&row) || !(0..3).contains(&column) {/if !(0..9).contains(\&(row * 3 + column)) {/
