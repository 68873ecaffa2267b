//! BOJ 1181, 단어 정렬 (word sort): sort by length and then alphabet, and drop repeats.

use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, words: [String; n] }
    let sorted = words.iter().sorted_by_key(|word| (word.len(), *word));
    println!("{}", sorted.dedup().join("\n"));
}
