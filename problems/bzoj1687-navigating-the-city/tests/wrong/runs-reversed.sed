# Prints the runs as they were found, from E back to S.
# caught by: all-four-headings
s/runs.iter().rev()/runs.iter()/
