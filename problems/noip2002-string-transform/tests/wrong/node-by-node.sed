# The sides take turns after every string, not after every layer, and go five steps each.
# caught by: node-by-node-meets-too-late
s/for _round in 0..MAX_STEPS {/for round in 0.. { if forward.queue.len() + backward.queue.len() == 0 { break; }/
s/let forward_grows = .*/let forward_grows = round % 2 == 0;/
s/for _ in 0..self.queue.len() {/for _ in 0..1 {/
s/let steps = self.steps\[&text\] + 1;/& if steps > MAX_STEPS \/ 2 { break; }/
