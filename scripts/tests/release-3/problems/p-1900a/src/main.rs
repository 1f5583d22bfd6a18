//! Reads a number. Prints YES and two positive numbers that add up to it, or NO.

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    match line.trim().parse::<u32>().unwrap() {
        0 | 1 => println!("NO"),
        sum => println!("YES\n{} {}", sum / 2, sum - sum / 2),
    }
}
