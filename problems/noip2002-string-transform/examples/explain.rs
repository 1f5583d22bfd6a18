//! Traces the string-transform submission for explain.sh.

#[path = "support/derivation.rs"]
mod derivation;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use derivation::{derivation, is_mirrored, Step};
use submission::{GaveUp, Problem, Search, A_SIDE, MAX_STEPS};
use toolkit::chart::{grouped, Layers};
use toolkit::explain::{self, counted, printable, Explanation, Refusal};
use toolkit::svg::MARGIN;

const SIDE_NAMES: [&str; 2] = ["A", "B"];
/// The one-way search for comparison may always grow a layer of this width.
const ONE_WAY_WIDTH: usize = 10_000;
/// Columns for a word of the input, and for the text on each side of a replaced part.
const WORD_COLUMNS: usize = 24;
const CONTEXT_COLUMNS: usize = 30;

fn main() {
    explain::deliver(explain(&submission::read_input()));
}

pub fn explain(bytes: &[u8]) -> Result<Explanation, Refusal> {
    let problem = submission::parse(bytes)?;
    let limit = match submission::most_steps(&problem) {
        Some(limit) => limit,
        None => {
            let mut shown = Explanation::new("String transform: NO ANSWER!");
            shown.say(&format!(
                "No search is needed. Each rule changes the letter counts by a fixed amount, and no \
                 {MAX_STEPS} or fewer uses of the rules turn A's counts into B's."
            ));
            return Ok(shown);
        }
    };
    let (search, layers) = trace(&problem, limit).map_err(|why| Refusal(3, why.into()))?;
    let derivation = derivation(&search, &problem);
    let answer = derivation
        .as_ref()
        .map_or("NO ANSWER!".into(), |steps| counted(steps.len() as u64, "step"));
    let mut shown = Explanation::new(&format!("String transform: {answer}"));
    shown.print(&format!(
        "Letter counts allow at most {}. A's side works {}, and B's the other way.",
        counted(limit.into(), "step"),
        if is_mirrored(&search, &problem) { "right to left" } else { "left to right" }
    ));
    if !layers.turns.is_empty() {
        let at_limit = (search.depth() == limit).then_some("not kept");
        let unfinished = derivation.as_ref().map(|_| "met").or(at_limit);
        shown.text += &(layers.table(SIDE_NAMES, unfinished) + "\n");
        show_layers(&mut shown, &layers, &one_way(&search.store.views[A_SIDE], limit, &layers));
    }
    match derivation {
        Some(steps) => {
            show_derivation(&mut shown, &problem, &steps, search.sides[A_SIDE].depth.into())
        }
        None => shown.say(&why_none(&search, limit)),
    }
    Ok(shown)
}

/// Runs the search and records its layers. If it changes to the mirrored problem, the record starts
/// again with that one.
fn trace(problem: &Problem, limit: u8) -> Result<(Search, Layers), GaveUp> {
    let (mut search, mut layers) = (Search::new(problem, limit), Layers::default());
    while !search.is_over() {
        let side = search.smaller_side();
        search.advance()?;
        if is_mirrored(&search, problem) {
            return trace(&problem.mirrored(), limit);
        }
        layers.record(side, search.sides[side].frontier.len());
    }
    Ok((search, layers))
}

/// The layers of the same engine when only A's side grows.
fn one_way(problem: &Problem, limit: u8, two_way: &Layers) -> Vec<usize> {
    let widest = two_way.sizes[0].iter().copied().fold(ONE_WAY_WIDTH, usize::max);
    let (mut search, mut sizes) = (Search::new(problem, limit), vec![1]);
    while sizes.len() <= two_way.turns.len()
        && search.sides[A_SIDE].frontier.len() <= widest
        && search.grow(A_SIDE).is_ok()
    {
        sizes.push(search.sides[A_SIDE].frontier.len());
    }
    sizes
}

fn show_layers(shown: &mut Explanation, layers: &Layers, one_way: &[usize]) {
    shown.picture.note("Strings kept in each layer, after pruning. A search's last layer is cut short or not kept.");
    layers.draw(&mut shown.picture, one_way, SIDE_NAMES);
    let (both, alone) = (grouped(layers.total()), grouped(one_way.iter().sum()));
    shown.say(&if one_way.len() > layers.turns.len() {
        format!("After pruning, the two sides keep {both} strings. Grown from A alone, the same search keeps {alone}.")
    } else {
        let depth = one_way.len() - 1;
        format!("The two sides keep {both} strings. Cut down: from A alone, it was stopped at depth {depth} with {alone}.")
    });
}

fn why_none(search: &Search, limit: u8) -> String {
    if search.depth() == limit {
        return format!(
            "The depths add up to {limit}, the most steps possible, and the sides share no string."
        );
    }
    let name = SIDE_NAMES[search.smaller_side()];
    format!("{name}'s frontier is empty: no move from it can be part of a derivation of up to {limit} steps.")
}

fn show_derivation(shown: &mut Explanation, problem: &Problem, steps: &[Step], meeting: usize) {
    shown.print("The derivation, with each replaced part in [brackets]:");
    shown.picture.note("The derivation, with each replaced part underlined:");
    let (mut text, mut was_cut) = (problem.start.clone(), false);
    let mut fit = |bytes: &[u8], columns: usize, keep_end: bool| {
        let whole = printable(&String::from_utf8_lossy(bytes));
        let fitted = fitted(&whole, columns, keep_end);
        was_cut |= fitted != whole;
        fitted
    };
    for index in 0..=steps.len() {
        let next = steps.get(index).map(|step| (step.rule, step.at));
        let [before, part, after] = match next {
            None => [fit(&text, 2 * CONTEXT_COLUMNS, false), String::new(), String::new()],
            Some((rule, at)) => {
                let end = at + problem.rules[rule].from.len();
                [
                    fit(&text[..at], CONTEXT_COLUMNS, true),
                    fit(&text[at..end], WORD_COLUMNS, false),
                    fit(&text[end..], CONTEXT_COLUMNS, false),
                ]
            }
        };
        shown.text += &format!(
            "  {before}{}{after}\n",
            if next.is_some() { format!("[{part}]") } else { String::new() }
        );
        shown.picture.spans(
            (MARGIN, shown.picture.y + 13.0),
            "mono",
            &[("", &before), ("marked orange", &part), ("", &after)],
        );

        let mut remark = String::new();
        if let Some((number, at)) = next {
            let rule = &problem.rules[number];
            remark =
                format!("rule {}: {part} -> {}  ", number + 1, fit(&rule.to, WORD_COLUMNS, false));
            text.splice(at..at + rule.from.len(), rule.to.clone());
        }
        let meets = if index == meeting { "(the sides meet at the string above)" } else { "" };
        shown.text += &format!("{}\n", format!("      {remark}{meets}").trim_end());
        shown.picture.spans(
            (MARGIN + 24.0, shown.picture.y + 28.0),
            "mono small",
            &[("faint", &remark), ("blue bold", meets)],
        );
        shown.picture.y += 35.0;
    }
    if was_cut {
        shown.say("Cut down: long strings are shortened at each \u{2026}");
    }
}

/// Shortens `text` to `columns`, counting two for a character that may be wide.
fn fitted(text: &str, columns: usize, keep_end: bool) -> String {
    let mut used = 0;
    let fits = |symbol: &char| {
        used += if symbol.is_ascii() { 1 } else { 2 };
        used <= columns
    };
    let kept: Vec<char> = if keep_end {
        text.chars().rev().take_while(fits).collect()
    } else {
        text.chars().take_while(fits).collect()
    };
    let symbols = kept.into_iter().chain((used > columns).then_some('\u{2026}'));
    if keep_end {
        symbols.rev().collect()
    } else {
        symbols.collect()
    }
}
