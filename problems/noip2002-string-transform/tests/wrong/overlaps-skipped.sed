# Looks for the next occurrence only after the end of the last one.
# caught by: overlapping-matches
s/text.char_indices()/text.match_indices(from)/
