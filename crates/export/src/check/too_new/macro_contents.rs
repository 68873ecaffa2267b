//! Takes a visitor into a macro, which the parser has left as tokens.

use proc_macro2::{Group, TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit::Visit;
use syn::{Block, Expr, Macro, Pat, Token};

pub fn name(call: &Macro) -> String {
    call.path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default()
}

/// What is neither expressions nor statements is passed over.
pub fn visit(visitor: &mut impl for<'a> Visit<'a>, call: &Macro) {
    match name(call).as_str() {
        // The first takes a `const { }` that is its own, and much older. The second compiles nothing.
        "thread_local" | "stringify" => {}
        "macro_rules" => {
            for token in call.tokens.clone() {
                if let TokenTree::Group(rule) = token {
                    visit_code(visitor, without_dollars(rule.stream()));
                }
            }
        }
        "matches" => {
            if let Ok((value, pattern)) = value_and_pattern.parse2(call.tokens.clone()) {
                visitor.visit_expr(&value);
                visitor.visit_pat(&pattern);
            }
        }
        _ => visit_code(visitor, call.tokens.clone()),
    }
}

fn visit_code(visitor: &mut impl for<'a> Visit<'a>, tokens: TokenStream) {
    if let Ok(arguments) = Punctuated::<Expr, Token![,]>::parse_terminated.parse2(tokens.clone()) {
        for argument in &arguments {
            visitor.visit_expr(argument);
        }
    } else if let Ok(statements) = Block::parse_within.parse2(tokens) {
        // The `value; count` of `vec!` reads as two statements.
        for statement in &statements {
            visitor.visit_stmt(statement);
        }
    }
}

/// The arguments of `matches!`, less its guard.
fn value_and_pattern(input: ParseStream) -> syn::Result<(Expr, Pat)> {
    let value = input.parse()?;
    input.parse::<Token![,]>()?;
    let pattern = Pat::parse_multi_with_leading_vert(input)?;
    input.parse::<TokenStream>()?;
    Ok((value, pattern))
}

/// With `$n` as `n`, most bodies of macros are plain code.
fn without_dollars(tokens: TokenStream) -> TokenStream {
    let plain = |token| match token {
        TokenTree::Punct(mark) if mark.as_char() == '$' => None,
        TokenTree::Group(group) => {
            let mut plain = Group::new(group.delimiter(), without_dollars(group.stream()));
            plain.set_span(group.span());
            Some(TokenTree::Group(plain))
        }
        other => Some(other),
    };
    tokens.into_iter().filter_map(plain).collect()
}
