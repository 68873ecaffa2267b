//! An input in the form in which the tests check it against the statement.

use itertools::Itertools;
use std::ops::RangeInclusive;

/// An input, as the numbers on its first line and the lines after it.
pub struct Parsed<'a> {
    pub heading: Vec<usize>,
    pub lines: Vec<&'a str>,
}

impl Parsed<'_> {
    pub fn pairs(&self) -> impl Iterator<Item = (i32, i32)> + '_ {
        let pair =
            |line: &&str| line.split(' ').map(|n| n.parse().unwrap()).collect_tuple().unwrap();
        self.lines.iter().map(pair)
    }

    pub fn has_pairs(&self, count: usize, range: RangeInclusive<i32>) -> bool {
        let fits = |(a, b)| range.contains(&a) && range.contains(&b);
        self.lines.len() == count && self.pairs().all(fits)
    }
}
