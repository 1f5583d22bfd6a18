//! Makes and shrinks string-transform inputs for stress.sh.

use toolkit::random::Random;

pub const JUDGE_RULES: usize = 6;
pub const JUDGE_LETTERS: usize = 20;
const MAX_STEPS: usize = 10;
/// The kinds of characters that the judges' data has.
const SYMBOLS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789()+";

/// A and B, then the two sides of each rule.
type Words = Vec<String>;

fn main() {
    toolkit::stress::main(generate, shrink)
}

pub fn generate(random: &mut Random, size: usize, _format: &str) -> String {
    let mut words = match random.below(100) {
        0..=29 => dense(random, size),
        30..=44 => invented(random, size),
        45..=59 => walked(random, size),
        60..=89 => ten_steps(random),
        _ => near_the_step_limit(random),
    };
    if random.percent(10) {
        words = respelled(random, &words);
    }
    let mut rules: Vec<Words> = words.split_off(2).chunks(2).map(<[String]>::to_vec).collect();
    random.shuffle(&mut rules);
    text(&[words, rules.concat()].concat())
}

pub fn text(words: &[String]) -> String {
    words.chunks(2).map(|pair| pair.join(" ") + "\n").collect()
}

pub fn word(random: &mut Random, alphabet: &str, length: usize) -> String {
    (0..length).map(|_| char::from(random.pick(alphabet.as_bytes()))).collect()
}

fn word_up_to(random: &mut Random, alphabet: &str, longest: usize) -> String {
    let length = random.between(1, longest);
    word(random, alphabet, length)
}

/// Tiny rules on few letters: occurrences overlap, and many derivations compete.
fn dense(random: &mut Random, size: usize) -> Words {
    let (alphabet, longest) = (random.pick(&["ab", "abc", "abc"]), 2 + size.min(30) / 10);
    let mut words =
        vec![word_up_to(random, alphabet, longest), word_up_to(random, alphabet, longest)];
    let rules = random.sized(size * 5, 0, JUDGE_RULES).min(JUDGE_RULES);
    words.extend((0..2 * rules).map(|_| word_up_to(random, alphabet, 2)));
    words
}

/// B is the end of a random walk from A, sometimes with one letter changed.
fn walked(random: &mut Random, size: usize) -> Words {
    let alphabet = &"abC1+("[..2 + size / 25];
    let length = random.sized(size, 2, JUDGE_LETTERS);
    let mut words = vec![word(random, alphabet, length); 2];
    let rules = random.sized(size, 2, JUDGE_RULES);
    words.extend((0..2 * rules).map(|_| word_up_to(random, alphabet, 3)));
    for _ in 0..random.between(1, 14) {
        let mut next = successors(&words[1], &words[2..]);
        next.retain(|text| text.len() <= JUDGE_LETTERS);
        if !next.is_empty() {
            words[1] = random.pick(&next);
        }
    }
    if random.percent(30) {
        let at = random.below(words[1].len());
        words[1].replace_range(at..=at, &word(random, alphabet, 1));
    }
    words
}

/// Each rule is cut from the string that the last one made, which may outgrow A and B by far.
fn invented(random: &mut Random, size: usize) -> Words {
    let (alphabet, longest) = (random.pick(&["abc", "abcd"]), (2 + size).min(JUDGE_LETTERS));
    loop {
        let mut words = vec![word_up_to(random, alphabet, longest); 2];
        for _ in 0..random.between(1, JUDGE_RULES) {
            let length = random.sized(100, 1, words[1].len().min(longest));
            let at = random.between(0, words[1].len() - length);
            let to_length = random.sized(100, 1, longest);
            let (from, to) =
                (words[1][at..at + length].to_string(), word(random, alphabet, to_length));
            words[1].replace_range(at..at + length, &to);
            words.extend([from, to]);
        }
        if words[1].len() <= JUDGE_LETTERS {
            return words;
        }
    }
}

/// A derivation of ten steps, where the lessons' debts have no room for error. One rule of its own,
/// `p q`, uses up the steps that a chain leaves over.
fn ten_steps(random: &mut Random) -> Words {
    loop {
        let alphabet = &"abcde"[..random.between(2, 5)];
        let steps = random.pick(&[3, 4, 6, 8, MAX_STEPS, MAX_STEPS]);
        let mut words = chain(random, alphabet, steps);
        let spare = MAX_STEPS - steps;
        let left = random.pick(&[0, spare / 2, spare, spare]);
        let unchanged = random.pick(&["", "", "a", "ab"]);
        for (word, letter) in words.iter_mut().zip(["p", "q"]) {
            *word = letter.repeat(left) + unchanged + word + &letter.repeat(spare - left);
        }
        words.extend([String::from("p"), String::from("q")]);
        if words.iter().all(|word| word.len() <= JUDGE_LETTERS) {
            return if random.percent(50) { seen_from_b(&words) } else { words };
        }
    }
}

/// Steps that go from right to left, each of which needs a letter that the one before wrote.
fn chain(random: &mut Random, alphabet: &str, steps: usize) -> Words {
    let mut words = vec![word_up_to(random, alphabet, 2); 2];
    for _ in 0..steps {
        // The step's FROM is some new letters, which go in front of A, and then this one.
        let first = words[1][..1].to_string();
        let rules = || words[2..].chunks(2);
        let fitting: Vec<&[String]> = rules().filter(|rule| rule[0].ends_with(&first)).collect();
        let has_room = rules().count() < JUDGE_RULES - 1;
        let rule = if has_room && (fitting.is_empty() || random.percent(50)) {
            let longest = random.between(1, 3);
            let from = word_up_to(random, alphabet, longest) + &first;
            let rule = vec![from, word_up_to(random, alphabet, 2)];
            words.extend(rule.clone());
            rule
        } else if fitting.is_empty() {
            break;
        } else {
            random.pick(&fitting).to_vec()
        };
        words[0].insert_str(0, &rule[0][..rule[0].len() - 1]);
        words[1].replace_range(..1, &rule[1]);
    }
    words
}

/// The same problem as B's side sees it in the lessons: each pair turned round, and in the mirror.
fn seen_from_b(words: &[String]) -> Words {
    let mirror = |word: &str| word.chars().rev().collect::<String>();
    words.chunks(2).flat_map(|pair| [mirror(&pair[1]), mirror(&pair[0])]).collect()
}

/// The same problem in other characters.
fn respelled(random: &mut Random, words: &[String]) -> Words {
    let mut symbols: Vec<char> = SYMBOLS.chars().collect();
    random.shuffle(&mut symbols);
    let respell = |letter: char| symbols[SYMBOLS.find(letter).expect("every letter is a symbol")];
    words.iter().map(|word| word.chars().map(respell).collect()).collect()
}

/// Letters move along a chain a, b, c, ..., and need 8 to 12 steps in all.
fn near_the_step_limit(random: &mut Random) -> Words {
    let letter = |index: usize| char::from(b'a' + index as u8).to_string();
    let links = random.between(1, JUDGE_RULES);
    let mut words = vec![String::new(); 2];
    let mut steps_left = random.between(8, 12);
    while steps_left > 0 {
        let from = random.below(links);
        let steps = random.between(1, (links - from).min(steps_left));
        words[0] += &letter(from);
        words[1] += &letter(from + steps);
        steps_left -= steps;
    }
    words.extend((0..links).flat_map(|link| [letter(link), letter(link + 1)]));
    words
}

/// What one step can make of `text`. `rules` holds each left side and then its right side.
pub fn successors(text: &str, rules: &[String]) -> Vec<String> {
    let rewrite = |rule: &[String], at: usize| {
        Some([&text[..at], &rule[1], text[at..].strip_prefix(&rule[0])?].concat())
    };
    rules
        .chunks(2)
        .flat_map(|rule| (0..text.len()).filter_map(move |at| rewrite(rule, at)))
        .collect()
}

pub fn shrink(input: &str, _format: &str) -> Vec<String> {
    let words: Words = input.split_whitespace().map(String::from).collect();
    let edit_all =
        |edit: &dyn Fn(&str) -> String| words.iter().map(|word| edit(word)).collect::<Words>();
    let with =
        |index: usize, word: String| [&words[..index], &[word], &words[index + 1..]].concat();
    let without = |word: &str, at: usize| {
        word.chars().take(at).chain(word.chars().skip(at + 1)).collect::<String>()
    };

    let mut simpler: Vec<Words> = Vec::new();
    for rule in (2..words.len()).step_by(2) {
        simpler.push([&words[..rule], &words[rule + 2..]].concat());
    }
    for next in successors(&words[0], &words[2..]) {
        simpler.push(with(0, next));
    }
    for (index, word) in words.iter().enumerate() {
        for (at, letter) in word.char_indices() {
            let shorter = without(word, at);
            simpler.push(edit_all(&|other| other.replace(letter, "")));
            simpler.push(edit_all(&|other| other.replace(word, &shorter)));
            simpler.push([&[without(&words[0], at), without(&words[1], at)], &words[2..]].concat());
            simpler.push(with(index, shorter));
            simpler.push(edit_all(&|other| other.replace(letter, "a")));
        }
    }
    simpler.retain(|words| words.iter().all(|word| (1..=JUDGE_LETTERS).contains(&word.len())));
    let complexity = |text: &str| (text.len(), text.matches(|letter| letter != 'a').count());
    simpler
        .iter()
        .map(|words| text(words))
        .filter(|text| complexity(text) < complexity(input))
        .collect()
}
