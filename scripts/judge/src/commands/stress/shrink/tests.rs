//! Each test has a generator, and a strict reader that says whether an input is legal and fails.

use super::{by_structure, Answer};
use crate::base::random::Random;

/// Even with a validator in Python, this many tries take only seconds.
const MOST_TRIES: usize = 450;

struct Reader<'a>(std::str::Lines<'a>);

impl Reader<'_> {
    fn numbers(&mut self, count: usize, most: usize) -> Option<Vec<usize>> {
        let words = self.0.next()?.split_terminator(' ');
        let numbers: Vec<usize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        (numbers.len() == count && numbers.iter().all(|n| (1..=most).contains(n)))
            .then_some(numbers)
    }

    fn list(&mut self) -> Option<Vec<usize>> {
        let count = self.numbers(1, 1000)?[0];
        self.numbers(count, 1_000_000)
    }

    fn edges(&mut self, vertices: usize, count: usize) -> Option<Vec<Vec<usize>>> {
        (0..count).map(|_| self.numbers(2, vertices).filter(|ends| ends[0] != ends[1])).collect()
    }

    fn grid(&mut self) -> Option<Vec<String>> {
        let size = self.numbers(2, 50)?;
        (0..size[0])
            .map(|_| self.0.next().filter(|r| r.len() == size[1]).map(String::from))
            .collect()
    }
}

/// The shrunk inputs of ten seeds.
fn shrunk(
    generate: fn(&mut Random) -> String,
    fails: fn(&mut Reader) -> Option<bool>,
) -> Vec<String> {
    let answer = |input: &str| {
        let mut reader = Reader(input.lines());
        match fails(&mut reader).filter(|_| reader.0.next().is_none()) {
            None => Answer::Illegal,
            Some(false) => Answer::Passes,
            Some(true) => Answer::Fails,
        }
    };
    let shrink = |mut best: String| {
        let (mut tried, start) = (std::collections::HashSet::new(), best.clone());
        let mut ask = |input: &[u8]| {
            let input = String::from_utf8(input.to_vec()).unwrap();
            tried.insert(input.clone());
            if answer(&input) == Answer::Fails {
                best = input.clone();
            }
            Ok(answer(&input))
        };
        by_structure(start.as_bytes(), &mut ask).unwrap();
        assert!(tried.len() <= MOST_TRIES, "{} tries for {best}", tried.len());
        best
    };
    let inputs = (1..1000).map(|seed| generate(&mut Random::new(seed)));
    let results: Vec<String> =
        inputs.filter(|input| answer(input) == Answer::Fails).take(10).map(shrink).collect();
    assert_eq!(results.len(), 10);
    results
}

fn assert_all(results: Vec<String>, is_smallest: impl Fn(&str) -> bool) {
    results.iter().for_each(|input| assert!(is_smallest(input), "{input}"));
}

fn line(numbers: impl IntoIterator<Item = usize>) -> String {
    numbers.into_iter().map(|n| n.to_string()).collect::<Vec<String>>().join(" ") + "\n"
}

fn list(random: &mut Random, count: usize) -> String {
    line([count]) + &line((0..count).map(|_| random.between(1, 1000)))
}

fn grid(random: &mut Random, rows: usize, columns: usize) -> String {
    let row = |_| (0..columns).map(|_| random.pick(&['.', '.', '#'])).collect::<String>() + "\n";
    line([rows, columns]) + &(0..rows).map(row).collect::<String>()
}

fn graph(random: &mut Random) -> String {
    let edge = |_| {
        let from = random.below(20);
        line([from + 1, (from + random.between(1, 19)) % 20 + 1])
    };
    line([20, 60]) + &(0..60).map(edge).collect::<String>()
}

fn has_triangle(reader: &mut Reader) -> Option<bool> {
    let size = reader.numbers(2, 100)?;
    let edges = reader.edges(size[0], size[1])?;
    let joined = |a, b| edges.contains(&vec![a, b]) || edges.contains(&vec![b, a]);
    Some(edges.iter().any(|e| (1..=size[0]).any(|c| joined(e[0], c) && joined(e[1], c))))
}

#[test]
fn a_list_keeps_the_numbers_that_matter() {
    let large = |reader: &mut Reader| Some(reader.list()?.iter().any(|&n| n > 900));
    assert_all(shrunk(|random| list(random, 100), large), |input| input == "1\n901\n");
    let twice = |reader: &mut Reader| {
        let list = reader.list()?;
        Some((1..list.len()).any(|end| list[..end].contains(&list[end])))
    };
    assert_all(shrunk(|random| list(random, 100), twice), |input| input == "2\n1 1\n");
    // As `printf("%d ", x)` leaves it.
    let spaced = |random: &mut Random| list(random, 100).trim_end().to_string() + " \n";
    assert_all(shrunk(spaced, twice), |input| input.trim_end() == "2\n1 1");
}

#[test]
fn two_lists_share_a_count() {
    let generate =
        |random: &mut Random| list(random, 50) + &line((0..50).map(|_| random.between(1, 9)));
    let fails = |reader: &mut Reader| {
        let first = reader.list()?;
        Some(first.iter().zip(reader.numbers(first.len(), 9)?).any(|(&a, b)| a > 500 && b == 7))
    };
    assert_all(shrunk(generate, fails), |input| input == "1\n501\n7\n");
}

#[test]
fn a_permutation_stays_one() {
    let generate = |random: &mut Random| {
        let mut order: Vec<usize> = (1..=40).collect();
        random.shuffle(&mut order);
        line([40]) + &line(order)
    };
    let fails = |reader: &mut Reader| {
        let order = reader.list()?;
        let falls_twice = order.windows(3).any(|three| three[0] > three[1] && three[1] > three[2]);
        (1..=order.len()).all(|n| order.contains(&n)).then_some(falls_twice)
    };
    assert_all(shrunk(generate, fails), |input| input == "3\n3 2 1\n");
}

#[test]
fn so_do_two() {
    let generate = |random: &mut Random| {
        let mut orders = [(); 2].map(|()| (1..=30).collect::<Vec<usize>>());
        orders.iter_mut().for_each(|order| random.shuffle(order));
        line([30]) + &orders.map(line).concat()
    };
    let fails = |reader: &mut Reader| {
        let first = reader.list()?;
        let second = reader.numbers(first.len(), 30)?;
        let part = |at: usize| first[at - 1] > first[at] && second[at - 1] < second[at];
        let is_legal = (1..=first.len()).all(|n| first.contains(&n) && second.contains(&n));
        is_legal.then(|| (1..first.len()).any(part))
    };
    assert_all(shrunk(generate, fails), |input| input == "2\n2 1\n1 2\n");
}

#[test]
fn queries_follow_the_items_that_they_ask_about() {
    let generate = |random: &mut Random| {
        let items = list(random, 90);
        let query = |_| {
            let first = random.between(50, 90);
            line([first, random.between(first, 90)])
        };
        items + &line([20]) + &(0..20).map(query).collect::<String>()
    };
    let fails = |reader: &mut Reader| {
        let items = reader.list()?;
        (0..reader.numbers(1, 20)?[0]).try_fold(false, |found, _| {
            let ends = reader.numbers(2, items.len()).filter(|ends| ends[0] <= ends[1])?;
            Some(found || items[ends[0] - 1] > 800 && items[ends[1] - 1] < 200)
        })
    };
    assert_all(shrunk(generate, fails), |input| input == "2\n801 1\n1\n1 2\n");
}

#[test]
fn a_graph_keeps_its_triangle() {
    assert_all(shrunk(graph, has_triangle), |input| {
        input.lines().count() == 4 && input.len() <= 17
    });
}

#[test]
fn a_tree_stays_one() {
    let generate = |random: &mut Random| {
        line([30])
            + &(2..=30).map(|child| line([random.between(1, child - 1), child])).collect::<String>()
    };
    let has_fork = |reader: &mut Reader| {
        let count = reader.numbers(1, 100)?[0];
        let edges = reader.edges(count, count - 1)?;
        let is_tree =
            edges.iter().zip(2..).all(|(edge, child)| edge[0] < child && edge[1] == child);
        is_tree.then(|| edges.iter().filter(|edge| edge[0] == 1).count() > 2)
    };
    assert_all(shrunk(generate, has_fork), |input| input == "4\n1 2\n1 3\n1 4\n");
}

#[test]
fn a_grid_loses_rows_and_columns() {
    let has_block = |reader: &mut Reader| {
        let rows = reader.grid()?;
        let is_block =
            |two: &[String], at: usize| two.iter().all(|row| row[at..].starts_with("##"));
        Some(rows.windows(2).any(|two| (0..two[0].len()).any(|at| is_block(two, at))))
    };
    assert_all(shrunk(|random| grid(random, 12, 17), has_block), |input| input == "2 2\n##\n##\n");
    assert_all(shrunk(|random| grid(random, 15, 15), has_block), |input| input == "2 2\n##\n##\n");

    let square = |random: &mut Random| {
        line([9]) + &(0..9).map(|_| line((0..9).map(|_| random.between(1, 9)))).collect::<String>()
    };
    let nine_on_diagonal = |reader: &mut Reader| {
        let size = reader.numbers(1, 9)?[0];
        let rows: Vec<Vec<usize>> =
            (0..size).map(|_| reader.numbers(size, 9)).collect::<Option<_>>()?;
        Some((0..size).any(|at| rows[at][at] == 9))
    };
    assert_all(shrunk(square, nine_on_diagonal), |input| input == "1\n9\n");
}

#[test]
fn of_several_cases_only_the_guilty_stay() {
    fn lists(random: &mut Random) -> String {
        (0..10).map(|case| list(random, 3 + case * 7 % 10)).collect()
    }
    // The fault of an array that is not cleared: it takes a short case after a longer one.
    let stale = |reader: &mut Reader| {
        let cases: Vec<Vec<usize>> =
            (0..reader.numbers(1, 10)?[0]).map(|_| reader.list()).collect::<Option<_>>()?;
        Some(cases.windows(2).any(|two| two[0].len() > two[1].len()))
    };
    assert_all(shrunk(|random| line([10]) + &lists(random), stale), |input| {
        input == "2\n2\n1 1\n1\n1\n"
    });

    let up_to_zero = |reader: &mut Reader| {
        let mut fails = false;
        while reader.0.clone().next()? != "0" {
            fails |= reader.list()?.iter().any(|&n| n > 980);
        }
        reader.0.next().map(|_| fails)
    };
    assert_all(shrunk(|random| lists(random) + "0\n", up_to_zero), |input| input == "1\n981\n0\n");

    let any_triangle = |reader: &mut Reader| {
        (0..reader.numbers(1, 10)?[0])
            .try_fold(false, |found, _| Some(has_triangle(reader)? || found))
    };
    let graphs = |random: &mut Random| line([3]) + "2 1\n1 2\n" + &graph(random) + &graph(random);
    assert_all(shrunk(graphs, any_triangle), |input| input.lines().count() == 5);
}

#[test]
fn words_get_shorter() {
    let generate = |random: &mut Random| {
        (0..2)
            .map(|_| (0..60).map(|_| random.pick(&['a', 'b', 'c'])).collect::<String>() + "\n")
            .collect()
    };
    let fails = |reader: &mut Reader| {
        let (first, second) = (reader.0.next()?, reader.0.next()?);
        Some(first.contains("aa") && second.contains('c'))
    };
    assert_all(shrunk(generate, fails), |input| input == "aa\nc\n");
}

/// The last failing input, where a list is legal if `read` takes it, and fails if it has a 77.
fn shrunk_list(input: String, read: impl Fn(&str) -> Option<Vec<usize>>) -> String {
    let (mut best, mut tries) = (input.clone(), 0);
    let mut ask = |input: &[u8]| {
        tries += 1;
        assert!(tries <= MOST_TRIES, "too many tries");
        let input = std::str::from_utf8(input).unwrap();
        Ok(match read(input).filter(|list| !list.is_empty()) {
            None => Answer::Illegal,
            Some(list) if !list.contains(&77) => Answer::Passes,
            Some(_) => {
                best = input.into();
                Answer::Fails
            }
        })
    };
    by_structure(input.as_bytes(), &mut ask).unwrap();
    best
}

#[test]
fn a_long_list_shrinks_however_its_numbers_are_parted() {
    for gap in [" ", "\t", "\n"] {
        let numbers = (0..30_000).map(|at| if at == 21_212 { 77 } else { 100 + at % 900 });
        let list = numbers.map(|n| n.to_string()).collect::<Vec<_>>().join(gap) + "\n";
        let plain = |text: &str| -> Option<Vec<usize>> {
            text.trim_end().split(gap).map(|word| word.parse().ok()).collect()
        };
        let counted = |text: &str| {
            let (count, rest) = text.split_once('\n')?;
            plain(rest).filter(|list| count.parse() == Ok(list.len()))
        };
        assert_eq!(shrunk_list(format!("30000\n{list}"), counted), "1\n77\n", "{gap:?}");
        assert_eq!(shrunk_list(list, plain), "77\n", "{gap:?}");
    }
}
