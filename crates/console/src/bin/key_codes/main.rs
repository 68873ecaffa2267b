//! `cargo key-codes`: one line for each key, read by blocking or by polling.

mod getch;

use boj_console::{exit_code, is_exit_key, with_raw_terminal, Screen};
use clap::Parser;
use crossterm::event::{self, Event, KeyEventKind};
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

/// Show each key's name and the codes that _getch() gives for it. Esc and Ctrl-C end it.
#[derive(Parser)]
#[command(name = "key_codes", version)]
struct Args {
    /// Do not wait for a key: look for one every 100 ms, as with _kbhit()
    #[arg(long)]
    poll: bool,
}

fn main() -> ExitCode {
    let args = Args::parse();
    exit_code(with_raw_terminal(Screen::Lines, || show_keys(args.poll)))
}

fn show_keys(poll: bool) -> io::Result<()> {
    print_line("Press any key. Esc or Ctrl-C ends.")?;
    loop {
        // Like `_kbhit()`, a poll with no timeout answers at once.
        while poll && !event::poll(Duration::ZERO)? {
            print_line("waiting...")?;
            std::thread::sleep(Duration::from_millis(100));
        }
        // Like `_getch()`, a read sleeps until there is something to return.
        let Event::Key(key) = event::read()? else { continue };
        // Windows also reports a key's release, which must not count as a second press.
        if key.kind != KeyEventKind::Release {
            print_line(&getch::describe(key))?;
            if is_exit_key(key) {
                return Ok(());
            }
        }
    }
}

/// In raw mode `\n` only moves down; it takes `\r` to get back to the margin.
fn print_line(line: &str) -> io::Result<()> {
    write!(io::stdout(), "{line}\r\n")
}
