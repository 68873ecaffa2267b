//! What the input tests need to know about each of the five shipped solutions.

use crate::input_limits::{most_discs, most_edges, most_points, most_rows, most_words};
use anyhow::Result;
use boj_harness::blocks;
use boj_harness::problem::Problem;
use boj_harness::referee::Referee;

pub struct Shipped {
    pub id: &'static str,
    /// Inputs, each with its error line less the `error: line `.
    pub refused: &'static [(&'static str, &'static str)],
    /// The name, input and answer of cases that break the statement's promises.
    pub tolerated: &'static [(&'static str, &'static str, &'static str)],
    /// Tests the largest input that must be answered.
    pub largest: fn(&Referee) -> Result<()>,
    /// A first line that announces over 50,000 records, and one record.
    pub long_input: Option<(&'static str, &'static str)>,
}

pub const SHIPPED: [Shipped; 5] = [
    Shipped {
        id: "1181",
        refused: &[
            ("0\n", r#"1: expected a word count from 1 to 200000, found "0""#),
            ("200001\n", r#"1: expected a word count from 1 to 200000, found "200001""#),
            ("2\na\nBc\n", r#"3: expected a word of 1 to 500 letters a-z, found "Bc""#),
            ("2\na{\nb\n", r#"2: expected a word of 1 to 500 letters a-z, found "a{""#),
            ("1\n단어\n", r#"2: expected a word of 1 to 500 letters a-z, found "단어""#),
        ],
        tolerated: &[],
        largest: most_words,
        long_input: Some(("99999", "word\n")),
    },
    Shipped {
        id: "11650",
        refused: &[
            ("0\n", r#"1: expected a point count from 1 to 1000000, found "0""#),
            ("1000001\n", r#"1: expected a point count from 1 to 1000000, found "1000001""#),
            (
                "1\n1 1000001\n",
                r#"2: expected a coordinate from -1000000 to 1000000, found "1000001""#,
            ),
            (
                "1\n-1000001 1\n",
                r#"2: expected a coordinate from -1000000 to 1000000, found "-1000001""#,
            ),
            ("1\n- 1\n", r#"2: expected a coordinate from -1000000 to 1000000, found "-""#),
            ("1\n1.5 1\n", r#"2: expected a coordinate from -1000000 to 1000000, found "1.5""#),
        ],
        tolerated: &[("repeated_points", "3\n1 2\n0 5\n1 2\n", "0 5\n1 2\n1 2\n")],
        largest: most_points,
        long_input: Some(("99999", "-12 345\n")),
    },
    Shipped {
        id: "11724",
        refused: &[
            ("0 0\n", r#"1: expected a vertex count from 1 to 1000000, found "0""#),
            ("1000001 0\n", r#"1: expected a vertex count from 1 to 1000000, found "1000001""#),
            ("2 10000001\n", r#"1: expected an edge count from 0 to 10000000, found "10000001""#),
            ("6 2\n1 2\n3 7\n", r#"3: expected a vertex from 1 to 6, found "7""#),
            ("6 2\n0 2\n", r#"2: expected a vertex from 1 to 6, found "0""#),
            ("6 1\n4294967297 2\n", r#"2: expected a vertex from 1 to 6, found "4294967297""#),
        ],
        tolerated: &[("loops_and_repeats", "3 5\n1 2\n2 1\n3 3\n1 2\n1 1\n", "2\n")],
        largest: most_edges,
        long_input: Some(("345 99999", "12 345\n")),
    },
    Shipped {
        id: "11729",
        refused: &[
            ("0\n", r#"1: expected a disc count from 1 to 30, found "0""#),
            ("31\n", r#"1: expected a disc count from 1 to 30, found "31""#),
            ("\n\n-3\n", r#"3: expected a disc count from 1 to 30, found "-3""#),
        ],
        tolerated: &[],
        largest: most_discs,
        long_input: None,
    },
    Shipped {
        id: "5213",
        refused: &[
            ("0\n", r#"1: expected a row count from 1 to 2000, found "0""#),
            ("2001\n", r#"1: expected a row count from 1 to 2000, found "2001""#),
            ("2\n1 1\n1 7\n1 1\n", r#"3: expected a tile value from 1 to 6, found "7""#),
            ("2\n0 1\n", r#"2: expected a tile value from 1 to 6, found "0""#),
            ("1\n1 12\n", r#"2: expected a tile value from 1 to 6, found "12""#),
        ],
        tolerated: &[],
        largest: most_rows,
        long_input: Some(("500", "1 2\n")),
    },
];

impl Shipped {
    /// `None` where a user has put a solution of their own in the shipped one's place.
    pub fn of(problem: &Problem) -> Option<&'static Self> {
        let shipped = SHIPPED.iter().find(|shipped| shipped.id == problem.id)?;
        blocks::carries_input_block(&problem.solution).then_some(shipped)
    }
}
