//! Writes the exported file: the solution, the licence notices, and the bundle.

use super::locate::Crate;
use super::tree::Part;
use super::BUNDLE;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// Lines break at the next safe place after this many bytes, for editors and paste boxes.
const LINE_LENGTH: usize = 160;

pub fn file(solution: &str, crates: &[Crate], bundle: &Part) -> String {
    let mut text = solution.to_string();
    if !text.ends_with('\n') {
        text.push('\n');
    }
    text += "\n// ---- The parts of these crates that the code above needs, adapted to be modules ----\n";
    for owner in
        crates.iter().filter(|owner| bundle.children().iter().any(|part| part.name == owner.name))
    {
        text += &format!("\n{}", owner.notice);
    }
    text += &format!("\n#[allow(unused_imports)]\nuse {BUNDLE}::*;\n");
    text += "#[rustfmt::skip]\n#[allow(warnings, unused, clippy::all)]\n";
    let mut printer = Printer { line_start: text.len(), text, previous: None };
    printer.part(bundle);
    printer.text
}

/// Prints tokens with a space only where two would otherwise run together.
struct Printer {
    text: String,
    line_start: usize,
    previous: Option<TokenTree>,
}

impl Printer {
    fn part(&mut self, part: &Part) {
        self.tokens(part.tokens.clone());
        if let Some(body) = &part.body {
            self.bracket("{");
            self.new_line();
            body.iter().for_each(|part| self.part(part));
            self.bracket("}");
        }
        self.new_line();
    }

    fn tokens(&mut self, tokens: TokenStream) {
        for token in tokens {
            if let TokenTree::Group(group) = &token {
                let (open, close) = match group.delimiter() {
                    Delimiter::Brace => ("{", "}"),
                    Delimiter::Bracket => ("[", "]"),
                    Delimiter::Parenthesis | Delimiter::None => ("(", ")"),
                };
                self.bracket(open);
                self.tokens(group.stream());
                self.bracket(close);
                continue;
            }
            if self.previous.as_ref().is_some_and(|previous| needs_space(previous, &token)) {
                self.text.push(' ');
            }
            self.text += &token.to_string();
            self.previous = Some(token);
            if self.text.ends_with([';', ',']) && self.text.len() - self.line_start > LINE_LENGTH {
                self.new_line();
            }
        }
    }

    fn bracket(&mut self, bracket: &str) {
        self.text += bracket;
        self.previous = None;
    }

    fn new_line(&mut self) {
        if self.text.len() > self.line_start {
            self.text.push('\n');
        }
        (self.line_start, self.previous) = (self.text.len(), None);
    }
}

fn needs_space(previous: &TokenTree, next: &TokenTree) -> bool {
    let is_separator = |mark: char| mark == ',' || mark == ';';
    match (previous, next) {
        (TokenTree::Punct(first), TokenTree::Punct(second)) => {
            first.spacing() == Spacing::Alone
                && !is_separator(first.as_char())
                && !is_separator(second.as_char())
        }
        (TokenTree::Punct(_), _) => false,
        // `1 .max` is not `1.max`, and `name'a` and `name#` are reserved prefixes.
        (TokenTree::Literal(_), TokenTree::Punct(mark)) if mark.as_char() == '.' => true,
        (_, TokenTree::Punct(mark)) => matches!(mark.as_char(), '\'' | '#'),
        _ => true,
    }
}
