//! Borrows the terminal for real-time input, and gives it back on every way out.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use crossterm::{cursor, execute, terminal};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    /// Output scrolls by as usual.
    Lines,
    /// A blank screen with no cursor; what was on it before comes back at the end.
    Full,
}

/// Runs `work` in raw mode: keys arrive one by one, with no echo, and Ctrl-C is just a key.
pub fn with_raw_terminal<T>(screen: Screen, work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(io::Error::other("this program needs a terminal: do not pipe or redirect it"));
    }
    // Restoring comes first, or the panic's message would vanish with the game's screen.
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore(screen);
        report_panic(panic);
    }));
    restore_on_signal(screen)?;

    let result = enter(screen).and_then(|()| work());
    restore(screen);
    result
}

fn enter(screen: Screen) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    terminal::enable_raw_mode()?;
    if screen == Screen::Full {
        execute!(stdout, terminal::EnterAlternateScreen, cursor::Hide)?;
    }
    Ok(())
}

/// Ignores errors: if the terminal is gone, there is nothing left to restore.
fn restore(screen: Screen) {
    if screen == Screen::Full {
        let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
    }
    let _ = terminal::disable_raw_mode();
}

#[cfg(unix)]
fn restore_on_signal(screen: Screen) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // Held to the end, so that the main thread cannot draw on the restored screen.
            let _stdout = io::stdout().lock();
            restore(screen);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}

/// Ctrl-Break is still a signal in raw mode.
#[cfg(windows)]
fn restore_on_signal(screen: Screen) -> io::Result<()> {
    let on_signal = move || {
        let _stdout = io::stdout().lock();
        restore(screen);
        std::process::exit(1);
    };
    ctrlc::set_handler(on_signal).map_err(io::Error::other)
}

/// Whether this is Esc or Ctrl-C.
pub fn is_exit_key(key: KeyEvent) -> bool {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    key.code == KeyCode::Esc || (control && matches!(key.code, KeyCode::Char('c' | 'C')))
}

/// What `main` returns, with an error as one line on stderr.
pub fn exit_code(result: io::Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::FAILURE
}
