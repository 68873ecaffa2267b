//! The line of the verdicts so far.

use super::round::Round;
use crate::terminal::report;
use boj_harness::verdict::Verdict;
use itertools::Itertools;
use std::path::PathBuf;

const MOST_SHOWN: usize = 10;

#[derive(Default)]
pub struct Scoreboard(Vec<Entry>);

struct Entry {
    solution: PathBuf,
    id: String,
    verdict: Option<Verdict>,
}

impl Scoreboard {
    pub fn enter(&mut self, round: &Round) {
        for (solution, &verdict) in round.solutions.iter().zip(&round.verdicts) {
            let entry = Entry { solution: solution.clone(), id: round.id.clone(), verdict };
            match self.0.iter_mut().find(|known| known.solution == *solution) {
                Some(known) => *known = entry,
                None => {
                    self.0.push(entry);
                    self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
                }
            }
        }
    }

    pub fn line(&self) -> String {
        let shown = self.0.iter().map(|Entry { id, verdict, .. }| match verdict {
            Some(verdict) => format!("{id} {}", report::code(*verdict, 0)),
            None => format!("{id} ?"),
        });
        format!("So far: {}", shown.format(", "))
    }
}
