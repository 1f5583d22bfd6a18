# Keeps the rules in a map, so a rule replaces an earlier one with the same left side.
# caught by: same-left-side-twice
s/\(words\[2\.\.\]\.chunks(2).*\)\.collect();/\1.collect::<std::collections::BTreeMap<_, _>>().into_iter().collect();/
