//! 11724 연결 요소의 개수 (connected components)

use super::inputs::{pairs_text, record_count, without_runs};
use super::knowledge::{BlockTests, BuiltIn, Largest, Shape, Smaller};
use fastrand::Rng;
use itertools::{chain, Itertools};
use proconio::input;
use proconio::source::once::OnceSource;
use std::ops::RangeInclusive;

const MOST: usize = 1000;

type Edge = (usize, usize);

pub const GRAPHS: BuiltIn = BuiltIn {
    id: "11724",
    title: "연결 요소의 개수",
    seconds: 3,
    megabytes: 512,
    solve,
    pitfalls: &[
        Shape("no-edges", |_| text(MOST, &[])),
        Shape("last-vertex-alone", |_| text(6, &clique(1..=5).collect_vec())),
        Shape("edges-point-down", |_| text(6, &(2..=6).map(|v| (v, 1)).collect_vec())),
        Shape("long-path", |_| text(MOST, &(1..=MOST).tuple_windows().collect_vec())),
        Shape("shuffled-path", |rng| shuffled(rng, MOST, (1..=MOST).tuple_windows())),
    ],
    worst: &[
        Shape("complete", |rng| shuffled(rng, MOST, clique(1..=MOST))),
        Shape("two-cliques", |rng| shuffled(rng, MOST, clique(1..=500).chain(clique(501..=MOST)))),
        Shape("all-but-one", |rng| shuffled(rng, MOST, clique(2..=MOST))),
    ],
    random,
    smaller,
    check: None,
    picture: None,
    block_tests: BlockTests {
        refused: &[
            ("0 0\n", r#"1: expected a vertex count from 1 to 1000000, found "0""#),
            ("1000001 0\n", r#"1: expected a vertex count from 1 to 1000000, found "1000001""#),
            ("2 10000001\n", r#"1: expected an edge count from 0 to 10000000, found "10000001""#),
            ("6 2\n1 2\n3 7\n", r#"3: expected a vertex from 1 to 6, found "7""#),
            ("6 2\n0 2\n", r#"2: expected a vertex from 1 to 6, found "0""#),
            ("6 1\n4294967297 2\n", r#"2: expected a vertex from 1 to 6, found "4294967297""#),
        ],
        tolerated: &[("loops_and_repeats", "3 5\n1 2\n2 1\n3 3\n1 2\n1 1\n", "2\n")],
        largest,
        long_input: Some(("345 99999", "12 345\n")),
    },
    #[cfg(test)]
    is_valid: |input| {
        matches!(input.heading[..], [n @ 1..=1000, m] if input.has_pairs(m, 1..=n as i32))
            && input.pairs().all(|(u, v)| u != v)
            && input.pairs().map(|(u, v)| (u.min(v), u.max(v))).sorted().dedup().count()
                == input.lines.len()
    },
};

/// Each vertex carries its component's label, and an edge between two components repaints one.
fn solve(input: &str) -> String {
    input! { from OnceSource::from(input), vertices: usize, edges: [(usize, usize)] }
    let mut labels = (1..=vertices).collect_vec();
    for (u, v) in edges {
        let (old, new) = (labels[u - 1], labels[v - 1]);
        if old != new {
            labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
        }
    }
    format!("{}\n", labels.iter().unique().count())
}

fn text(vertices: usize, edges: &[Edge]) -> String {
    pairs_text(format!("{vertices} {}", edges.len()), edges)
}

fn clique(vertices: RangeInclusive<usize>) -> impl Iterator<Item = Edge> {
    let last = *vertices.end();
    vertices.flat_map(move |u| (u + 1..=last).map(move |v| (u, v)))
}

/// Renames the vertices, and mixes the order and direction of the edges.
fn shuffled(rng: &mut Rng, vertices: usize, edges: impl Iterator<Item = Edge>) -> String {
    let mut names = (1..=vertices).collect_vec();
    rng.shuffle(&mut names);
    let mut edges = edges
        .map(|(u, v)| if rng.bool() { (u, v) } else { (v, u) })
        .map(|(u, v)| (names[u - 1], names[v - 1]))
        .collect_vec();
    rng.shuffle(&mut edges);
    text(vertices, &edges)
}

fn random(rng: &mut Rng, size: usize) -> String {
    let vertices = record_count(size);
    // Edges between near vertices make long chains; between any two, bushy components.
    let reach = [1, 2, vertices][rng.usize(..3)];
    let density = [1, 2, 10][rng.usize(..3)];
    let edges = (0..rng.usize(..=density * vertices))
        .map(|_| (rng.usize(1..=vertices), rng.usize(1..=reach)))
        .map(|(u, distance)| (u, u + distance))
        .filter(|&(_, v)| v <= vertices)
        .unique()
        .collect_vec();
    shuffled(rng, vertices, edges.into_iter())
}

fn smaller(input: &str) -> Smaller {
    input! { from OnceSource::from(input), vertices: usize, edges: [(usize, usize)] }
    let fewer_edges = without_runs(edges.clone()).map(move |edges| text(vertices, &edges));
    let kept_vertices = without_runs((1..=vertices).collect()).filter(|kept| !kept.is_empty());
    let fewer_vertices = kept_vertices.map(move |kept| {
        let rename = |vertex| Some(kept.binary_search(vertex).ok()? + 1);
        let inside = edges.iter().filter_map(|(u, v)| rename(u).zip(rename(v)));
        text(kept.len(), &inside.collect_vec())
    });
    Box::new(chain!(fewer_vertices, fewer_edges))
}

/// One path through every vertex but the first, and then loops.
fn largest() -> Largest {
    let path = (2..1_000_000).format_with("", |u, emit| emit(&format_args!("{} {u}\n", u + 1)));
    let input = format!("1000000 10000000\n{path}{}", "1 1\n".repeat(9_000_002));
    Largest { input, answer: "2\n".into(), is_whole: true }
}
