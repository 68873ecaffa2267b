//! BOJ 5213, 과외맨 (domino bridge): breadth-first search on a grid of half tiles.

use itertools::{iproduct, Itertools};
use proconio::input;
use std::collections::VecDeque;

fn main() {
    input! { n: usize, values: [(u8, u8); n * n - n / 2] }

    // A cell holds its tile and its value. A border of empty cells saves range checks.
    let mut grid = vec![vec![None; 2 * n + 2]; n + 2];
    // Maps a tile to the row and column of its left half.
    let places = (0..n)
        .flat_map(|row| (0..n - row % 2).map(move |i| (row + 1, 2 * i + row % 2 + 1)))
        .collect_vec();
    for (tile, &(row, column)) in places.iter().enumerate() {
        grid[row][column] = Some((tile, values[tile].0));
        grid[row][column + 1] = Some((tile, values[tile].1));
    }

    let mut parent = vec![None; values.len()];
    parent[0] = Some(0);
    let mut queue = VecDeque::from([0]);
    while let Some(tile) = queue.pop_front() {
        let (row, left) = places[tile];
        let halves = [(left, values[tile].0), (left + 1, values[tile].1)];
        for ((column, value), (down, right)) in iproduct!(halves, [(0, 1), (1, 0), (1, 2), (2, 1)])
        {
            if let Some((next, touching)) = grid[row + down - 1][column + right - 1] {
                if touching == value && parent[next].is_none() {
                    parent[next] = Some(tile);
                    queue.push_back(next);
                }
            }
        }
    }

    let last = parent.iter().rposition(Option::is_some);
    let path = std::iter::successors(last, |&tile| parent[tile].filter(|_| tile > 0)).collect_vec();
    println!("{}\n{}", path.len(), path.iter().rev().map(|tile| tile + 1).join(" "));
}
