//! The sites that problems come from: their URLs, and the shapes of their IDs.

use crate::problem::id;
use itertools::Itertools;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    Boj,
    Other,
    /// There is no URL, and the ID does not tell.
    Unknown,
}

impl Site {
    pub fn of(id: &str, url: Option<&str>) -> Self {
        match url {
            Some(url) => Self::of_url(url),
            None if is_number(id) => Self::Boj,
            None if usual_url(id).is_some() => Self::Other,
            None => Self::Unknown,
        }
    }

    pub fn of_url(url: &str) -> Self {
        let (host, _) = host_and_path(url);
        if is_at(&host, "acmicpc.net") || is_at(&host, "boj.kr") {
            Self::Boj
        } else {
            Self::Other
        }
    }
}

/// The ID of a problem's page on BOJ, AtCoder or Codeforces.
pub fn id_in(url: &str) -> Option<String> {
    let (host, path) = host_and_path(url);
    let id = match path[..] {
        ["problem", number] if is_at(&host, "acmicpc.net") && is_number(number) => number.into(),
        [number] if is_at(&host, "boj.kr") && is_number(number) => number.into(),
        ["contest", "problem", contest, number] if is_at(&host, "acmicpc.net") => {
            format!("contest_{contest}_{number}")
        }
        ["contests", _, "tasks", task] if is_at(&host, "atcoder.jp") => id::of_binary(task).into(),
        ["problemset", "problem" | "gymProblem", contest, index]
        | [.., "contest" | "gym", contest, "problem", index]
            if is_at(&host, "codeforces.com") =>
        {
            // With a number for an index, the ID would look like one of BOJ's.
            let joint = if is_number(index) { "_" } else { "" };
            format!("{contest}{joint}{}", index.to_uppercase())
        }
        _ => return None,
    };
    id::is_usable(&id).then_some(id)
}

/// The page of a problem whose ID has the shape of `1000`, `abc300_a` or `1850A`.
pub fn usual_url(id: &str) -> Option<String> {
    if is_number(id) {
        return Some(format!("https://www.acmicpc.net/problem/{id}"));
    }
    if let Some((contest, task)) = id.split_once('_') {
        let (series, number) = contest.split_at_checked(3)?;
        let fits = ["abc", "arc", "agc", "ahc"].contains(&series) && is_number(number);
        let fits = fits && matches!(task.as_bytes(), [b'a'..=b'z' | b'1'..=b'9'] | b"ex");
        return fits.then(|| format!("https://atcoder.jp/contests/{contest}/tasks/{id}"));
    }
    let (contest, index) = id.split_at(id.find(|c: char| !c.is_ascii_digit())?);
    let fits = matches!(index.as_bytes(), [b'A'..=b'Z'] | [b'A'..=b'Z', b'1'..=b'9']);
    let section = if contest.len() >= 6 { "gym" } else { "contest" };
    (fits && is_number(contest))
        .then(|| format!("https://codeforces.com/{section}/{contest}/problem/{index}"))
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn host_and_path(url: &str) -> (String, Vec<&str>) {
    let url = url.split(['?', '#']).next().unwrap_or_default();
    let url = url.split_once("://").map_or(url, |(_, rest)| rest);
    let mut parts = url.split('/').filter(|part| !part.is_empty());
    let host = parts.next().and_then(|host| host.split(':').next()).unwrap_or_default();
    (host.to_lowercase(), parts.collect_vec())
}

fn is_at(host: &str, domain: &str) -> bool {
    host == domain || host.ends_with(&format!(".{domain}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_url_gives_the_id() {
        for (url, id) in [
            ("https://www.acmicpc.net/problem/1008", Some("1008")),
            ("https://acmicpc.net/problem/1008/#x", Some("1008")),
            ("http://boj.kr/1008", Some("1008")),
            ("https://www.acmicpc.net/contest/problem/12/3", Some("contest_12_3")),
            ("https://atcoder.jp/contests/abc096/tasks/abc096_a?lang=en", Some("abc096_a")),
            ("https://codeforces.com/problemset/problem/954/G", Some("954G")),
            ("https://m1.codeforces.com/contest/810/problem/d?locale=en", Some("810D")),
            ("https://codeforces.com/gym/104555/problem/A1", Some("104555A1")),
            ("https://codeforces.com/contest/921/problem/01", Some("921_01")),
            ("https://notacmicpc.net/problem/1008", None),
            ("https://atcoder.jp/contests/a/tasks/..", None),
            ("https://atcoder.jp/contests/a/tasks/nul", None),
            ("not a URL", None),
        ] {
            assert_eq!(id_in(url).as_deref(), id, "{url}");
        }
    }

    #[test]
    fn the_usual_url_leads_back_to_its_id() {
        for id in ["1000", "abc300_a", "1850A", "104555A1"] {
            assert_eq!(id_in(&usual_url(id).unwrap()).unwrap(), id);
        }
        assert_eq!(
            ["guess", "1753_spfa", "A", "1753DFS", "두_수"].map(usual_url),
            [const { None }; 5]
        );
    }

    #[test]
    fn the_url_decides_the_site_before_the_id_does() {
        assert_eq!(Site::of("1000", None), Site::Boj);
        assert_eq!(Site::of("1000", Some("https://example.com/1000")), Site::Other);
        assert_eq!(Site::of("sum", Some("www.acmicpc.net/problem/1000")), Site::Boj);
        assert_eq!(Site::of("1850A", None), Site::Other);
        assert_eq!(Site::of("sum", None), Site::Unknown);
    }
}
