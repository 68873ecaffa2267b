//! `cargo star-game`: wait for a key, apply the rules, draw what changed.

mod rules;
mod view;

use boj_console::{exit_code, is_exit_key, with_raw_terminal, Screen};
use clap::Parser;
use crossterm::event::{self, Event, KeyCode, KeyEventKind};
use rules::{Direction, Game};
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};
use view::View;

/// Catch the stars with the arrow keys. Esc, q and Ctrl-C quit.
#[derive(Parser)]
#[command(name = "star_game", version)]
struct Args {
    /// The score that wins
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=99_999))]
    target: u32,
    /// Draw @ and * in place of the wide glyphs
    #[arg(long)]
    ascii: bool,
    /// Place the stars as in any other game with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn main() -> ExitCode {
    exit_code(run(&Args::parse()))
}

fn run(args: &Args) -> io::Result<()> {
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let mut game = Game::new(args.target, seed);
    let started = Instant::now();
    with_raw_terminal(Screen::Full, || play(&mut game, View::new(args.ascii)))?;

    let outcome = if game.is_won() { "You win!" } else { "You quit." };
    let (score, target, seconds) = (game.score, game.target, started.elapsed().as_secs_f64());
    writeln!(io::stdout(), "{outcome} Score {score} of {target} in {seconds:.1} s (seed {seed}).")
}

fn play(game: &mut Game, mut view: View) -> io::Result<()> {
    // The first poll starts the watch for resizes, which must be on before the size is read.
    event::poll(Duration::ZERO)?;
    view.redraw(game)?;
    while !game.is_won() {
        // Nothing moves by itself, so the loop can sleep here until something happens.
        match event::read()? {
            Event::Resize(..) => view.redraw(game)?,
            // Windows also reports a key's release, which must not count as a second press.
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                // With Korean input switched on, the q key types ㅂ.
                if is_exit_key(key) || matches!(key.code, KeyCode::Char('q' | 'Q' | 'ㅂ')) {
                    break;
                }
                if let Some(direction) = direction(key.code).filter(|_| view.shows_field()) {
                    game.step(direction);
                    view.update(game)?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn direction(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::Up => Some(Direction::Up),
        KeyCode::Down => Some(Direction::Down),
        KeyCode::Left => Some(Direction::Left),
        KeyCode::Right => Some(Direction::Right),
        _ => None,
    }
}
