use proconio::{derive_readable, marker::Usize1};

pub mod paths;

#[derive_readable]
pub struct Edge {
    pub from: Usize1,
    pub to: Usize1,
}

pub fn read_edges() -> Vec<Edge> {
    proconio::input! { edges: [Edge] }
    edges
}
