//! The order in which people count: `2` comes before `10`.

use itertools::Itertools;

/// Each run of digits compares by its value, and the rest as text.
pub fn key(text: &str) -> (Vec<(usize, String)>, String) {
    let mut key = Vec::new();
    for (is_number, run) in &text.chars().chunk_by(char::is_ascii_digit) {
        let run: String = run.collect();
        let digits = run.trim_start_matches('0');
        key.push(if is_number { (digits.len(), digits.to_string()) } else { (usize::MAX, run) });
    }
    (key, text.to_string())
}
