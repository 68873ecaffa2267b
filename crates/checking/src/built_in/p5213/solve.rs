//! One right answer for a board, by breadth-first search.

use super::tiles::{parse_tiles, touching_values};
use itertools::Itertools;
use std::collections::VecDeque;

pub fn solve(input: &str) -> String {
    let tiles = parse_tiles(input).expect("a board that is made here is valid");
    let rows = tiles[tiles.len() - 1].row + 1;
    let mut came_from = vec![None; tiles.len()];
    came_from[0] = Some(0);
    let mut queue = VecDeque::from([0_usize]);
    while let Some(tile) = queue.pop_front() {
        // Whatever touches a tile is this far from it in reading order.
        let distances = [1, rows - 1, rows].into_iter();
        for next in distances.flat_map(|far| [tile.wrapping_sub(far), tile + far]) {
            let values = tiles.get(next).and_then(|next| touching_values(&tiles[tile], next));
            if values.is_some_and(|(here, there)| here == there) && came_from[next].is_none() {
                came_from[next] = Some(tile);
                queue.push_back(next);
            }
        }
    }
    let highest = came_from.iter().rposition(Option::is_some);
    let path = std::iter::successors(highest, |&tile| came_from[tile].filter(|_| tile != 0));
    let path = path.map(|tile| tile + 1).collect_vec();
    format!("{}\n{}\n", path.len(), path.iter().rev().join(" "))
}
