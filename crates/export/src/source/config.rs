//! What cargo tells the compiler about a crate, and the `cfg` conditions that follow from it.

use super::tokens::{inside, is_ident};
use boj_harness::store::snapshot::Snapshot;
use cfg_expr::{Expression, Predicate};
use proc_macro2::TokenTree;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Config {
    /// What is set by features and a build script: `feature="std"`, `has_total_cmp`.
    pub cfgs: Vec<String>,
    /// As under `--debug`, and never in what is submitted.
    pub has_debug_assertions: bool,
    /// What `env!` finds.
    pub environment: BTreeMap<String, String>,
    /// Gets each file that the crate reads or looks for.
    #[serde(skip)]
    pub snapshot: Snapshot,
}

impl Config {
    pub fn sets(&self, name: &str, value: Option<&str>) -> bool {
        let cfg = value.map_or(name.to_string(), |value| format!("{name}={value:?}"));
        self.cfgs.contains(&cfg)
    }

    /// The value of a condition under the judge's rustc, or `None` if it depends on the machine.
    pub fn holds(&self, condition: &[TokenTree]) -> Option<bool> {
        let condition = proc_macro2::TokenStream::from_iter(condition.to_vec()).to_string();
        Expression::parse(&condition).ok()?.eval(|predicate| match *predicate {
            Predicate::Test | Predicate::ProcMacro => Some(false),
            Predicate::DebugAssertions => Some(self.has_debug_assertions),
            Predicate::Feature(feature) => Some(self.sets("feature", Some(feature))),
            Predicate::Flag(name) => Some(self.sets(name, None)),
            Predicate::KeyValue { key, val } => self.sets(key, Some(val)).then_some(true),
            Predicate::Target(_) | Predicate::TargetFeature(_) => None,
        })
    }

    /// Whether an item with an attribute of this content is compiled.
    pub fn allows(&self, attribute: &[TokenTree]) -> Option<bool> {
        match attribute {
            [word] if is_ident(word, "test") => Some(false),
            [word, TokenTree::Group(condition)] if is_ident(word, "cfg") => {
                self.holds(&inside(condition))
            }
            _ => Some(true),
        }
    }
}
