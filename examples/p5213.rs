//! BOJ 5213, 과외맨 (domino bridge): breadth-first search, with six neighbours to a tile.

use itertools::Itertools;
use proconio::input;
use std::collections::VecDeque;

/// Each step is in rows down and in half tiles to the right.
const UP_LEFT: (isize, isize) = (-1, -1);
const LEFT: (isize, isize) = (0, -2);
const DOWN_LEFT: (isize, isize) = (1, -1);
const UP_RIGHT: (isize, isize) = (-1, 1);
const RIGHT: (isize, isize) = (0, 2);
const DOWN_RIGHT: (isize, isize) = (1, 1);

fn main() {
    input! { n: usize, tiles: [(u8, u8); n * n - n / 2] }
    let path = shortest_path(&neighbours(n, &tiles));
    println!("{}", path.len());
    println!("{}", path.iter().map(|tile| tile + 1).join(" "));
}

/// Maps each tile, counted from 0, to the tiles that one step leads to.
fn neighbours(n: usize, tiles: &[(u8, u8)]) -> Vec<Vec<usize>> {
    // A tile's place is the row and column of its left half. A border saves range checks.
    let mut places = Vec::new();
    let mut tile_at = vec![vec![None; 2 * n + 3]; n + 2];
    for row in 0..n {
        for index in 0..n - row % 2 {
            let column = 2 * index + row % 2;
            tile_at[row + 1][column + 2] = Some(places.len());
            places.push((row as isize + 1, column as isize + 2));
        }
    }

    let mut neighbours = vec![Vec::new(); tiles.len()];
    for (tile, &(row, column)) in places.iter().enumerate() {
        for (down, right) in [UP_LEFT, LEFT, DOWN_LEFT, UP_RIGHT, RIGHT, DOWN_RIGHT] {
            if let Some(next) = tile_at[(row + down) as usize][(column + right) as usize] {
                let (left_tile, right_tile) = if right > 0 { (tile, next) } else { (next, tile) };
                if tiles[left_tile].1 == tiles[right_tile].0 {
                    neighbours[tile].push(next);
                }
            }
        }
    }
    neighbours
}

/// From tile 0 to the highest tile that can be reached.
fn shortest_path(neighbours: &[Vec<usize>]) -> Vec<usize> {
    let mut seen = vec![false; neighbours.len()];
    let mut came_from = vec![0; neighbours.len()];
    let mut highest = 0;
    let mut queue = VecDeque::from([0]);
    seen[0] = true;
    while let Some(tile) = queue.pop_front() {
        highest = highest.max(tile);
        for &next in &neighbours[tile] {
            if !seen[next] {
                seen[next] = true;
                came_from[next] = tile;
                queue.push_back(next);
            }
        }
    }

    let mut tile = highest;
    let mut path = vec![tile];
    while tile != 0 {
        tile = came_from[tile];
        path.push(tile);
    }
    path.reverse();
    path
}
