//! A problem's ID, from its URL or else its name.

use crate::scaffold::RESERVED_BY_CARGO;
use boj_harness::id;
use itertools::Itertools;
use oxhttp::model::Uri;

#[derive(Debug, PartialEq)]
pub enum Site {
    Boj(String),
    /// AtCoder or Codeforces.
    Known(String),
    Other,
}

impl Site {
    pub fn of(url: &str) -> Self {
        let Ok(url) = url.parse::<Uri>() else { return Self::Other };
        let host = url.host().unwrap_or_default().to_lowercase();
        let is_at = |domain: &str| host == domain || host.ends_with(&format!(".{domain}"));
        let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let path = url.path().split('/').filter(|part| !part.is_empty()).collect_vec();
        let site = match path[..] {
            ["problem", number] if is_at("acmicpc.net") && is_number(number) => {
                Self::Boj(number.into())
            }
            ["contest", "problem", contest, number] if is_at("acmicpc.net") => {
                Self::Boj(format!("contest_{contest}_{number}"))
            }
            ["contests", _, "tasks", task] if is_at("atcoder.jp") => {
                Self::Known(id::of_binary(task).into())
            }
            ["problemset", "problem" | "gymProblem", contest, index]
            | [.., "contest" | "gym", contest, "problem", index]
                if is_at("codeforces.com") =>
            {
                // With a number for an index, the ID would look like one of BOJ's.
                let joint = if is_number(index) { "_" } else { "" };
                Self::Known(format!("{contest}{joint}{}", index.to_uppercase()))
            }
            _ => Self::Other,
        };
        match &site {
            Self::Boj(id) | Self::Known(id) if !is_usable(id) => Self::Other,
            _ => site,
        }
    }
}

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

fn is_usable(id: &str) -> bool {
    id::check(id).is_ok() && !RESERVED_BY_CARGO.contains(&id)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_url_gives_the_id() {
        let (boj, known) = (|id: &str| Site::Boj(id.into()), |id: &str| Site::Known(id.into()));
        for (url, site) in [
            ("https://www.acmicpc.net/problem/1008", boj("1008")),
            ("https://acmicpc.net/problem/1008/#x", boj("1008")),
            ("https://www.acmicpc.net/contest/problem/12/3", boj("contest_12_3")),
            ("https://atcoder.jp/contests/abc096/tasks/abc096_a?lang=en", known("abc096_a")),
            ("https://codeforces.com/problemset/problem/954/G", known("954G")),
            ("https://m1.codeforces.com/contest/810/problem/d?locale=en", known("810D")),
            ("https://codeforces.com/gym/104555/problem/A1", known("104555A1")),
            ("https://codeforces.com/contest/921/problem/01", known("921_01")),
            ("https://notacmicpc.net/problem/1008", Site::Other),
            ("https://atcoder.jp/contests/a/tasks/..", Site::Other),
            ("https://atcoder.jp/contests/a/tasks/nul", Site::Other),
            ("not a URL", Site::Other),
        ] {
            assert_eq!(Site::of(url), site, "{url}");
        }
    }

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
