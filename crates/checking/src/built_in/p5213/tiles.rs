//! The tiles of an input, each with its place.

use itertools::Itertools;

pub struct Tile {
    pub row: usize,
    /// Of the left half, counted in half tiles.
    pub column: usize,
    pub values: [usize; 2],
}

pub fn parse_tiles(input: &str) -> Option<Vec<Tile>> {
    let mut numbers = input.split_whitespace().map_while(|token| token.parse().ok());
    let rows = numbers.next().filter(|&rows| rows > 0)?;
    (0..rows)
        .flat_map(|row| (0..rows - row % 2).map(move |index| (row, 2 * index + row % 2)))
        .map(|(row, column)| Some(Tile { row, column, values: numbers.next_array()? }))
        .collect()
}

/// `None` if the two share no edge.
pub fn touching_values(from: &Tile, to: &Tile) -> Option<(usize, usize)> {
    match (from.row.abs_diff(to.row), from.column.abs_diff(to.column)) {
        (0, 2) | (1, 1) if from.column < to.column => Some((from.values[1], to.values[0])),
        (0, 2) | (1, 1) => Some((from.values[0], to.values[1])),
        _ => None,
    }
}
