//! Drives the real binaries in a pseudo-terminal, and reads their screen.
#![cfg(unix)]

mod key_codes;
mod pty;
mod star_game;
mod ways_out;

const STAR_GAME: &str = "star_game";
const KEY_CODES: &str = "key_codes";

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
/// The release of the up arrow, as a terminal that reports releases sends it.
const UP_RELEASED: &str = "\x1b[1;1:3A";
