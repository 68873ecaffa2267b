//! Finds the class that a Java source is run by.

/// The first public class, or else the first that has a `main`.
pub fn main_class(source: &str) -> Option<String> {
    let code = without_comments_and_literals(source).replace('{', " { ").replace('}', " } ");
    let is_kept = |c: char| c.is_alphanumeric() || "_${}".contains(c);
    let tokens: Vec<&str> = code.split(|c| !is_kept(c)).filter(|word| !word.is_empty()).collect();
    let (mut depth, mut is_public, mut class, mut with_a_main) = (0, false, None, None);
    for pair in tokens.windows(2) {
        match (depth, pair[0], pair[1]) {
            (_, "{", _) => (depth, is_public) = (depth + 1, false),
            (_, "}", _) => depth -= 1,
            (0, "public", _) => is_public = true,
            (0, "class", name) if is_public => return Some(name.into()),
            (0, "class", name) => class = Some(name),
            (1, "void", "main") => with_a_main = with_a_main.or(class),
            _ => {}
        }
    }
    with_a_main.map(String::from)
}

fn without_comments_and_literals(mut rest: &str) -> String {
    const ENCLOSED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let (mut code, mut awaited) = (String::new(), None);
    while let Some(c) = rest.chars().next() {
        let mut length = c.len_utf8();
        match awaited {
            Some(end) if rest.starts_with(end) => (awaited, length) = (None, str::len(end)),
            Some("\"\"\"" | "\"" | "'") if c == '\\' => {
                length += rest[1..].chars().next().map_or(0, char::len_utf8)
            }
            Some(_) => {}
            None => match ENCLOSED.iter().find(|(start, _)| rest.starts_with(start)) {
                Some((start, end)) => {
                    (awaited, length) = (Some(*end), start.len());
                    code.push(' ');
                }
                None => code.push(c),
            },
        }
        rest = &rest[length..];
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_class_at_the_top_counts() {
        for (source, class) in [
            ("// public class Old\n/* public class Older */ public final class A {}", Some("A")),
            (
                r#"class B { public class C {} char c = '{'; String s = "\"{"; } public class D<T> {}"#,
                Some("D"),
            ),
            ("class E {} class F { public static void main(String[] a) {} }", Some("F")),
            ("class G {}", None),
        ] {
            assert_eq!(main_class(source).as_deref(), class, "{source}");
        }
    }
}
