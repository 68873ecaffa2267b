//! How a piece of Rust prints. The tokens tell that, so a comment or a string never does.

use super::path_roots::{are_colons, inside, is_ident, is_punct, name};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

#[derive(Debug, Default, PartialEq)]
pub struct PrintCalls {
    /// These two are std's own, and not buffered.
    pub has_println: bool,
    pub has_print: bool,
    makes_a_buf_writer: bool,
    writes: bool,
    /// Whether an `exit(0)` has no flush in the statement before it.
    pub exits_with_no_flush: bool,
    /// People point `println!` at their buffer with a macro of that name.
    has_own_print_macros: bool,
}

impl PrintCalls {
    pub fn in_code(code: &str) -> Self {
        let tokens: TokenStream = code.parse().unwrap_or_default();
        let mut calls = Self::default();
        calls.add(&Vec::from_iter(tokens), &[]);
        if calls.has_own_print_macros {
            (calls.has_println, calls.has_print) = (false, false);
        }
        calls
    }

    pub fn writes_to_a_buffer(&self) -> bool {
        self.makes_a_buf_writer && self.writes
    }

    /// `statement_before` is the one before the statement that holds these tokens.
    fn add<'a>(&mut self, tokens: &'a [TokenTree], mut statement_before: &'a [TokenTree]) {
        let mut start = 0;
        for (index, token) in tokens.iter().enumerate() {
            let (so_far, after) = (&tokens[start..index], &tokens[index + 1..]);
            match token {
                TokenTree::Group(_) if is_not_the_users_printing(so_far) => {}
                TokenTree::Group(group) => self.add(&inside(group), statement_before),
                _ => self.add_word(token, so_far, after, statement_before),
            }
            let is_a_block =
                matches!(token, TokenTree::Group(it) if it.delimiter() == Delimiter::Brace);
            if is_a_block || is_punct(token, ';') {
                // The `;` after a block ends no statement of its own.
                if is_a_block || !so_far.is_empty() {
                    statement_before = &tokens[start..=index];
                }
                start = index + 1;
            }
        }
    }

    fn add_word(
        &mut self,
        word: &TokenTree,
        before: &[TokenTree],
        after: &[TokenTree],
        statement_before: &[TokenTree],
    ) {
        let is_a_macro = after.first().is_some_and(|next| is_punct(next, '!'));
        let is_defined = matches!(before, [.., keyword, _] if is_ident(keyword, "macro_rules"));
        match (name(word).unwrap_or_default().as_str(), after) {
            ("println" | "print", _) if is_defined => self.has_own_print_macros = true,
            ("println", _) if is_a_macro => self.has_println = true,
            ("print", _) if is_a_macro => self.has_print = true,
            ("write" | "writeln", _) if is_a_macro => self.writes = true,
            ("write_all", _) => self.writes = true,
            ("BufWriter", [first, second, ..]) if are_colons(first, second) => {
                self.makes_a_buf_writer = true;
            }
            ("exit", [TokenTree::Group(code), ..]) if code.stream().to_string() == "0" => {
                self.exits_with_no_flush |= !flushes(statement_before);
            }
            _ => {}
        }
    }
}

/// Whether the group after `opening` is the input block, or a function that `#[fastout]` buffers.
fn is_not_the_users_printing(opening: &[TokenTree]) -> bool {
    let is_the_input_block = matches!(opening, [.., keyword, name] if is_ident(keyword, "mod") && is_ident(name, "input"));
    let is_fastout =
        |pair: &[TokenTree]| is_punct(&pair[0], '#') && mentions(&pair[1..], "fastout");
    is_the_input_block || opening.windows(2).any(is_fastout)
}

/// To drop a `BufWriter` flushes it too.
fn flushes(statement: &[TokenTree]) -> bool {
    mentions(statement, "flush") || mentions(statement, "drop")
}

fn mentions(tokens: &[TokenTree], word: &str) -> bool {
    tokens.iter().any(|token| match token {
        TokenTree::Group(group) => mentions(&inside(group), word),
        _ => is_ident(token, word),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_users_own_calls_count() {
        for code in [
            "// println!(); BufWriter::new(); writeln!(); exit(0);",
            r#"fn f() { g("println!(); BufWriter::new(); writeln!(); exit(0);") }"#,
            "use std::{io::BufWriter, process::exit}; fn f() { eprintln!(); exit(1) }",
            "#[proconio::fastout] fn main() { println!() }",
            "mod input { fn f() { writeln!(BufWriter::new(out)); exit(0) } }",
        ] {
            assert_eq!(PrintCalls::in_code(code), PrintCalls::default(), "{code}");
        }
        let has_println = |code| PrintCalls::in_code(code).has_println;
        assert!(has_println("#[fastout] fn main() { f() } fn f() { std::println!() }"));
        assert!(!has_println("fn main() { macro_rules! println { () => {} } println!() }"));
    }

    #[test]
    fn an_exit_is_flushed_by_the_statement_before_it() {
        for (body, is_flushed) in [
            ("out.flush().unwrap(); std::process::exit(0);", true),
            ("let _ = out.flush(); if done { exit(0) }", true),
            ("if done { out.flush()?; exit(0); } writeln!(out)?;", true),
            ("let _ = match out.flush() { _ => () }; exit(0)", true),
            ("drop(out); exit(0)", true),
            ("writeln!(out)?; exit(0); out.flush()", false),
            ("out.flush()?; writeln!(out)?; exit(0)", false),
            ("out.flush()?; for _ in 0..9 { writeln!(out)?; } exit(0)", false),
            ("out.flush()?; if done { writeln!(out)?; exit(0) }", false),
            ("/* flush */ exit(0)", false),
        ] {
            let calls = PrintCalls::in_code(&format!("fn f() {{ {body} }}"));
            assert_eq!(calls.exits_with_no_flush, !is_flushed, "{body}");
        }
    }
}
