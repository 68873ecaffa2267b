use super::Edge;
use itertools::Itertools;
use proconio::fastout;

const FAR: usize = 99;

pub fn distances(n: usize, edges: &[Edge]) -> Vec<usize> {
    let mut distance = (0..n).map(|vertex| vertex.min(1) * FAR).collect_vec();
    for edge in edges.iter().cycle().take(n * edges.len()) {
        crate::chmin!(distance[edge.to], distance[edge.from] + 1);
    }
    distance
}

#[fastout]
pub fn show(distances: &[usize]) {
    const UNIT: &str = "steps";
    println!("{} {UNIT} of {FAR}", distances.iter().join(" "));
}
