//! Recovers the derivation from a finished search. The submission needs only its length.

use super::submission::{Node, Problem, Search, A_SIDE, NO_NODE};

/// Rule number `rule`, applied to the occurrence that begins at byte `at`.
pub struct Step {
    pub rule: usize,
    pub at: usize,
}

/// Whether the search is working on the mirror image of `problem`.
pub fn is_mirrored(search: &Search, problem: &Problem) -> bool {
    search.store.views[A_SIDE] != *problem
}

/// A step of B's side, read backwards, is the same rule at the same place. So only the list from
/// A's side needs reversing.
pub fn derivation(search: &Search, problem: &Problem) -> Option<Vec<Step>> {
    let mut ends = search.meeting?;
    ends.sort_by_key(|end| end.side);
    let [to_start, to_goal] = ends.map(|end| trail(search, end, is_mirrored(search, problem)));
    Some(to_start.into_iter().rev().chain(to_goal).collect())
}

/// The steps from `node` back to its root, with places counted as the input spells the words.
fn trail(search: &Search, mut node: Node, is_mirrored: bool) -> Vec<Step> {
    let (store, mut steps, mut text) = (&search.store, Vec::new(), Vec::new());
    while node.parent != NO_NODE {
        let (rule, mut at) = (usize::from(node.rule), usize::from(node.at));
        let side = usize::from(node.side);
        if is_mirrored == (side == A_SIDE) {
            store.spell(node, &mut text, &mut Vec::new());
            at = text.len() - at - store.views[side].rules[rule].to.len();
        }
        steps.push(Step { rule, at });
        node = store.nodes[node.parent as usize];
    }
    steps
}
