//! An ID for a problem whose URL gives none.

use boj_harness::problem::id::{self, is_usable};
use itertools::Itertools;

pub fn id_from_name(name: &str) -> String {
    let is_kept = |c: char| c.is_ascii_alphanumeric() || ('가'..='힣').contains(&c);
    let words = name.split(|c| !is_kept(c)).filter(|word| !word.is_empty()).join("_");
    let start: String = words.to_lowercase().chars().take(28).collect();
    let id = start.trim_end_matches('_');
    // One that starts like `1000` or `p1000` might be another problem's.
    if is_usable(id) && id::binary_name(id) == id && id::of_binary(id) == id {
        id.to_string()
    } else {
        format!("problem_{id}").trim_end_matches('_').to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_gives_a_safe_id() {
        for (name, id) in [
            ("A. Two Sums!", "a_two_sums"),
            ("두 수의 합", "두_수의_합"),
            ("../../x", "x"),
            ("1000", "problem_1000"),
            ("P1000", "problem_p1000"),
            ("CON", "problem_con"),
            ("Build", "problem_build"),
            ("Сумма", "problem"),
        ] {
            assert_eq!(id_from_name(name), id);
        }
        id::check(&(id_from_name(&format!("1{}", "가".repeat(99))) + "_999")).unwrap();
    }
}
