# Takes the statement's 20 letters for a limit on the strings along the way.
# caught by: grows-past-twenty
s/in self.successors(&text) {/in self.successors(\&text).into_iter().filter(|next| next.len() <= 20) {/
