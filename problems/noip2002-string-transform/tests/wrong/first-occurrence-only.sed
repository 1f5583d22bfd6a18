# Rewrites only the first occurrence of a left side.
# caught by: second-match-needed
s/for (at, _) in text.char_indices() {/if let Some(at) = text.find(from) {/
