//! What the problems share in making inputs and in cutting them down.

use std::fmt::{Display, Write};

/// How many records a size stands for: itself up to 10, then growing to 1,000.
pub fn record_count(size: usize) -> usize {
    size.max(size * size / 10)
}

pub fn pairs_text<T: Display>(heading: impl Display, pairs: &[(T, T)]) -> String {
    let mut text = format!("{heading}\n");
    for (first, second) in pairs {
        let _ = writeln!(text, "{first} {second}");
    }
    text
}

/// `items` without one run of them: the whole, each half, each quarter, down to each item.
pub fn without_runs<T: Clone>(items: Vec<T>) -> impl Iterator<Item = Vec<T>> {
    let count = items.len();
    std::iter::successors(Some(count.max(1)), |&run| (run > 1).then_some(run / 2))
        .flat_map(move |run| (0..count).step_by(run).map(move |start| (start, start + run)))
        .map(move |(start, end)| [&items[..start], &items[end.min(count)..]].concat())
}

/// `items` with one of them replaced by one of its `simpler` forms.
pub fn with_one_simpler<T: Clone>(
    items: Vec<T>,
    simpler: fn(&T) -> Vec<T>,
) -> impl Iterator<Item = Vec<T>> {
    let forms: Vec<Vec<T>> = items.iter().map(simpler).collect();
    let changes = forms.into_iter().enumerate();
    changes.flat_map(|(index, forms)| forms.into_iter().map(move |form| (index, form))).map(
        move |(index, form)| {
            let mut changed = items.clone();
            changed[index] = form;
            changed
        },
    )
}
