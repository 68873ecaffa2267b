//! What the sites share in reading the names of files and folders.

/// Folders that sort one contest's solutions, and so are no contest themselves.
const LANGUAGES: [&str; 9] = ["rust", "rs", "python", "py", "pypy", "cpp", "c++", "cxx", "java"];

/// How a file's name starts where its folder names the problem.
const USUAL_NAMES: [&str; 9] =
    ["main", "sol", "code", "answer", "submit", "brute", "naive", "slow", "fast"];

/// What people put before a number, besides the name of its site.
pub const PREFIXES: [&str; 7] = ["p", "q", "b", "bj", "no", "prob", "problem"];

/// A name such as `a`, `Ex`, `b1`, `c-2` or `A_Some_Title`.
pub struct Task {
    /// In lower case: one letter, or `ex`.
    pub letter: String,
    /// What follows the letter at once: a part of the task, or the number of a try.
    pub digit: Option<char>,
    /// Whether other words come with it, which may tell two tasks of one letter apart.
    pub has_a_title: bool,
}

impl Task {
    pub fn named(name: &str) -> Option<Self> {
        let (first, rest) = name.split_once(|c: char| !c.is_alphanumeric()).unwrap_or((name, ""));
        let digit = first.chars().last().filter(|c| ('1'..='9').contains(c));
        let letter = first[..first.len() - usize::from(digit.is_some())].to_ascii_lowercase();
        let fits = match letter.as_bytes() {
            [b'a'..=b'o'] | b"ex" => true,
            // `p1` and `q_2` count problems.
            [b'p'..=b'z'] => name.len() == 1,
            _ => false,
        };
        let is_a_try = rest.is_empty() || (is_number(rest) && rest.len() == 1);
        fits.then_some(Self { letter, digit, has_a_title: !is_a_try })
    }

    /// The task that a file's name or its folder's gives, and the names above that.
    pub fn in_path<'a>(names: &'a [&'a str]) -> Option<(Self, &'a [&'a str])> {
        let (file, folders) = names.split_last()?;
        let by_folder =
            folders.split_last().and_then(|(folder, above)| Some((Self::named(folder)?, above)));
        let (task, mut above) = match (by_folder, Self::named(file)) {
            // `c/a.c` may be a try at C, or task A in the language C.
            (Some((task, _)), Some(own)) if task.letter != own.letter => return None,
            (Some(_), None) if has_a_long_number(file) => return None,
            (Some((mut task, above)), own) => {
                task.has_a_title |= own.map_or(!is_a_usual_name(file), |own| own.has_a_title);
                task.digit = task.digit.or(Self::named(file).and_then(|own| own.digit));
                (task, above)
            }
            (None, own) => (own?, folders),
        };
        while above.last().is_some_and(|folder| LANGUAGES.contains(&&*folder.to_lowercase())) {
            above = &above[..above.len() - 1];
        }
        Some((task, above))
    }
}

/// As `ucpc2024/A` is, where 2024 is no problem's number. `2024/a`, `p2024/a` and `2024번/a` may be
/// tries at that problem, and `study2024/B_1753` has a problem of its own.
pub fn is_a_task_of_a_years_contest(names: &[&str]) -> bool {
    let Some((_, above @ [.., contest])) = Task::in_path(names) else { return false };
    let contest = contest.to_lowercase();
    let is_a_year = |digits: &&str| digits.len() == 4 && ("2000"..="2039").contains(digits);
    let Some(year) = numbers(&contest).find(is_a_year) else { return false };
    let is_a_word = |word: &str| !word.is_empty() && word != "번" && !PREFIXES.contains(&word);
    let mut own_numbers = names[above.len()..].iter().flat_map(|name| problem_numbers(name));
    contest.split(|c: char| !c.is_alphabetic()).any(is_a_word)
        && own_numbers.all(|number| number == year)
}

/// Those of four or five digits, less any leading zeros.
pub fn problem_numbers(name: &str) -> impl Iterator<Item = &str> {
    let all = words(name).into_iter().flat_map(numbers);
    all.map(|digits| digits.trim_start_matches('0')).filter(|number| matches!(number.len(), 4 | 5))
}

/// Whether a file of this name is surely a solution of the problem that its folder names.
pub fn is_a_usual_name(name: &str) -> bool {
    let name = name.to_lowercase();
    USUAL_NAMES.iter().any(|start| name.starts_with(start))
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

/// Such a name may stand for a problem or a contest, so the folders above it do not.
pub fn has_a_long_number(name: &str) -> bool {
    numbers(name).any(|digits| digits.len() >= 3)
}

/// The runs of letters and digits, less the year of `2024-01-15` and the time in `20240115_034023`.
pub fn words(name: &str) -> Vec<&str> {
    let all: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).collect();
    let has_digits = |index: usize, count| {
        all.get(index).is_some_and(|word| word.len() == count && is_number(word))
    };
    let is_a_year = |index| has_digits(index + 1, 2) && has_digits(index + 2, 2);
    let is_a_time = |index| index > 0 && has_digits(index - 1, 8) && has_digits(index, 6);
    (0..all.len())
        .filter(|&index| !is_a_year(index) && !is_a_time(index))
        .map(|index| all[index])
        .collect()
}

/// The names that may be a problem's own: the file's and its folder's. One further up sorts many
/// problems, as in `2025/spring/apples.py`, unless the file is called like `sol.py`.
pub fn nearest_names<'a>(names: &[&'a str]) -> Vec<&'a str> {
    let Some((file, folders)) = names.split_last() else { return Vec::new() };
    let says_nothing =
        |folder: &str| folder == "src" || LANGUAGES.contains(&&*folder.to_lowercase());
    let folders = folders.iter().rev().filter(|folder| !says_nothing(folder));
    let count = if is_a_usual_name(file) { names.len() } else { 1 };
    [file].into_iter().chain(folders.take(count)).copied().collect()
}
