//! BOJ 11724, 연결 요소의 개수 (connected components): one depth-first search for each.

use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, m: usize, edges: [(Usize1, Usize1); m] }
    let mut neighbours = vec![Vec::new(); n];
    for (u, v) in edges {
        neighbours[u].push(v);
        neighbours[v].push(u);
    }

    let mut seen = vec![false; n];
    let mut components = 0;
    for vertex in 0..n {
        if !seen[vertex] {
            visit(vertex, &neighbours, &mut seen);
            components += 1;
        }
    }
    println!("{components}");
}

fn visit(vertex: usize, neighbours: &[Vec<usize>], seen: &mut [bool]) {
    seen[vertex] = true;
    for &next in &neighbours[vertex] {
        if !seen[next] {
            visit(next, neighbours, seen);
        }
    }
}
