//! The rules of the game. Nothing here knows about terminals.

use fastrand::Rng;

/// The field is this many cells wide and high.
pub const SIZE: u16 = 20;

/// Counted from 0 at the top left; y grows downward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub x: u16,
    pub y: u16,
}

#[derive(Clone, Copy)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

pub struct Game {
    pub player: Cell,
    pub star: Cell,
    pub score: u32,
    pub target: u32,
    rng: Rng,
}

impl Game {
    pub fn new(target: u32, seed: u64) -> Self {
        let player = Cell { x: SIZE / 2, y: SIZE / 2 };
        let mut game = Self { player, star: player, score: 0, target, rng: Rng::with_seed(seed) };
        game.place_star();
        game
    }

    /// Moves the player one cell, unless a wall is in the way.
    pub fn step(&mut self, direction: Direction) {
        let Cell { x, y } = &mut self.player;
        match direction {
            Direction::Up => *y = y.saturating_sub(1),
            Direction::Down => *y = (*y + 1).min(SIZE - 1),
            Direction::Left => *x = x.saturating_sub(1),
            Direction::Right => *x = (*x + 1).min(SIZE - 1),
        }
        if self.player == self.star {
            self.score += 1;
            self.place_star();
        }
    }

    pub fn is_won(&self) -> bool {
        self.score >= self.target
    }

    fn place_star(&mut self) {
        while self.star == self.player {
            self.star = Cell { x: self.rng.u16(..SIZE), y: self.rng.u16(..SIZE) };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::*;

    #[test]
    fn a_random_walk_scores_exactly_when_it_reaches_the_star() {
        let (mut game, mut rng) = (Game::new(u32::MAX, 1), Rng::with_seed(2));
        for _ in 0..200_000 {
            let (star, score) = (game.star, game.score);
            game.step([Up, Down, Left, Right][rng.usize(..4)]);
            let caught = game.player == star;
            assert_eq!((game.score, game.star != star), (score + u32::from(caught), caught));
            assert_ne!(game.star, game.player);
            assert!([game.player, game.star].iter().all(|cell| cell.x < SIZE && cell.y < SIZE));
        }
        assert!(game.score > 10);
    }
}
