//! Finds a temporary that lives long enough only since Rust 1.79.
//!
//! ```text
//! let s = if n > 0 { &n.to_string() } else { "-1" };
//! ```
//!
//! The grammar cannot tell that from `&line.trim()` or `&Some(1)`, which any version takes. But a
//! borrow that is passed through a function still ends as it used to. So each such borrow is put in
//! a call of `identity`, and our own compiler says which of them are then dropped too soon.

use super::finding::Finding;
use super::macro_contents;
use crate::check::diagnostics::{diagnostics, has_code, offset};
use crate::source::text::{Edits, Text};
use anyhow::Result;
use boj_harness::language::version::Version;
use boj_harness::store::project::Project;
use std::ops::Range;
use std::process::Command;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Stmt};

pub const SINCE: Version = Version::new(79);
/// "Temporary value dropped while borrowed"
const DROPPED_TOO_SOON: &str = "E0716";

pub fn findings(
    text: &Text,
    file: &syn::File,
    mut rustc: Command,
    project: &Project,
) -> Result<Vec<Finding>> {
    let mut borrows = BorrowsInBranches(Vec::new());
    borrows.visit_file(file);
    if borrows.0.is_empty() {
        return Ok(Vec::new());
    }
    let mut edits = Edits::default();
    for borrow in borrows.0 {
        edits.insert(borrow.start, "::core::convert::identity(");
        edits.insert(borrow.end, ")");
    }
    let text = text.edited(edits);
    let said = diagnostics(&mut rustc, &text, project)?;
    let offsets = said.iter().filter(|said| has_code(said, DROPPED_TOO_SOON)).filter_map(offset);
    let what = "to keep a borrow of a temporary from `if` or `match`";
    Ok(offsets.map(|offset| Finding::needing(text.place(offset), what, SINCE)).collect())
}

struct BorrowsInBranches(Vec<Range<usize>>);

impl Visit<'_> for BorrowsInBranches {
    fn visit_local_init(&mut self, init: &syn::LocalInit) {
        self.follow(&init.expr, false);
        visit::visit_local_init(self, init);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        macro_contents::visit(self, call);
    }
}

impl BorrowsInBranches {
    /// Goes through the parts of a `let`'s value in which a borrow keeps its temporary alive.
    fn follow(&mut self, value: &Expr, is_in_a_branch: bool) {
        let parts: Vec<&Expr> = match value {
            Expr::Reference(borrow) if is_in_a_branch => {
                if !is_a_place(&borrow.expr) {
                    self.0.push(borrow.span().byte_range());
                }
                return;
            }
            Expr::Reference(borrow) => vec![&borrow.expr],
            Expr::Paren(inner) => vec![&inner.expr],
            Expr::Cast(cast) => vec![&cast.expr],
            Expr::Tuple(tuple) => tuple.elems.iter().collect(),
            Expr::Array(array) => array.elems.iter().collect(),
            Expr::Struct(structure) => structure.fields.iter().map(|field| &field.expr).collect(),
            Expr::Block(inner) => last_value(&inner.block).into_iter().collect(),
            Expr::Unsafe(inner) => last_value(&inner.block).into_iter().collect(),
            Expr::Match(choice) => choice.arms.iter().map(|arm| &*arm.body).collect(),
            Expr::If(choice) => {
                let otherwise = choice.else_branch.as_ref().map(|(_, branch)| &**branch);
                last_value(&choice.then_branch).into_iter().chain(otherwise).collect()
            }
            _ => Vec::new(),
        };
        for part in parts {
            self.follow(part, is_in_a_branch || matches!(value, Expr::If(_) | Expr::Match(_)));
        }
    }
}

fn last_value(block: &Block) -> Option<&Expr> {
    match block.stmts.last()? {
        Stmt::Expr(value, None) => Some(value),
        _ => None,
    }
}

/// Such as `rows[i].name`. To borrow it makes no temporary, so no compiler has to be asked.
fn is_a_place(value: &Expr) -> bool {
    match value {
        Expr::Index(element) => is_a_place(&element.expr),
        Expr::Field(field) => is_a_place(&field.base),
        _ => matches!(value, Expr::Path(_) | Expr::Lit(_)),
    }
}
