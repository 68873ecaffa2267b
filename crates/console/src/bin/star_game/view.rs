//! Draws the game. After the first frame only what changes is drawn, so nothing flickers.

use crate::rules::{Cell, Game, SIZE};
use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};
use std::io::{self, BufWriter, Write};

const STATUS_COLUMN: u16 = 2 * SIZE + 4;
const COLUMNS: u16 = STATUS_COLUMN + 24;
const ROWS: u16 = SIZE + 2;

pub struct View {
    player_glyph: char,
    star_glyph: char,
    /// Where the player is on the screen, or `None` if the window is too small for the field.
    drawn_player: Option<Cell>,
}

impl View {
    pub fn new(ascii: bool) -> Self {
        let (player_glyph, star_glyph) = if ascii { ('@', '*') } else { ('＠', '★') };
        Self { player_glyph, star_glyph, drawn_player: None }
    }

    pub fn shows_field(&self) -> bool {
        self.drawn_player.is_some()
    }

    /// Draws everything: at the start, and after a resize.
    pub fn redraw(&mut self, game: &Game) -> io::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        queue!(out, Clear(ClearType::All), MoveTo(0, 0))?;
        let (columns, rows) = terminal::size()?;
        self.drawn_player = None;
        if columns < COLUMNS || rows < ROWS {
            write!(out, "Window too small:\r\nneeds {COLUMNS} by {ROWS}.\r\nq quits.")?;
            return out.flush();
        }
        // The border is ASCII, because box-drawing characters are wide in some terminals.
        for row in 0..ROWS {
            let (side, fill) = if row == 0 || row == ROWS - 1 { ('+', "--") } else { ('|', "  ") };
            queue!(
                out,
                MoveTo(0, row),
                Print(format!("{side}{}{side}", fill.repeat(SIZE.into())))
            )?;
        }
        queue!(out, MoveTo(STATUS_COLUMN, 5), Print("Arrow keys      move"))?;
        queue!(out, MoveTo(STATUS_COLUMN, 6), Print("Esc, q, Ctrl-C  quit"))?;
        self.draw_changes(&mut out, game)
    }

    /// Draws what a step may have changed.
    pub fn update(&mut self, game: &Game) -> io::Result<()> {
        self.draw_changes(&mut BufWriter::new(io::stdout().lock()), game)
    }

    fn draw_changes(&mut self, out: &mut impl Write, game: &Game) -> io::Result<()> {
        // Two spaces wipe a cell, whether its glyph took one column or two.
        for cell in self.drawn_player.replace(game.player).into_iter().chain([game.player]) {
            queue!(out, place(cell), Print("  "))?;
        }
        queue!(out, place(game.player), Print(self.player_glyph))?;
        queue!(out, place(game.star), Print(self.star_glyph))?;
        let status = [
            format!("Player  x {:<2}  y {:<2}", game.player.x, game.player.y),
            format!("Star    x {:<2}  y {:<2}", game.star.x, game.star.y),
            format!("Score   {} of {}", game.score, game.target),
        ];
        for (row, line) in (1..).zip(status) {
            queue!(out, MoveTo(STATUS_COLUMN, row), Print(line))?;
        }
        out.flush()
    }
}

/// Each cell is two columns and is placed absolutely, so a glyph's width shifts nothing.
fn place(cell: Cell) -> MoveTo {
    MoveTo(1 + 2 * cell.x, 1 + cell.y)
}
