use crate::pty::Pty;
use crate::{KEY_CODES, STAR_GAME};
use boj_console::{with_raw_terminal, Screen};

#[test]
fn each_quit_key_ends_the_game() {
    for key in ["\x1b", "q", "\x03"] {
        let mut game = Pty::start(STAR_GAME, &[]);
        game.wait_for("Score");
        game.press(key);
        assert!(game.ends_restored().success());
        game.wait_for("You quit.");
    }
}

#[test]
fn a_signal_restores_the_terminal() {
    for (program, ready) in [(STAR_GAME, "Score"), (KEY_CODES, "Press any key")] {
        for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
            let mut running = Pty::start(program, &[]);
            running.wait_for(ready);
            running.signal(signal);
            assert!(running.ends_restored().signal().is_some());
        }
    }
}

/// The test starts itself again in a terminal, with one more argument, and panics there.
#[test]
fn a_panic_restores_the_terminal_and_keeps_its_message() {
    const IN_A_TERMINAL: &str = "--skip=in-a-terminal";
    if std::env::args().any(|argument| argument == IN_A_TERMINAL) {
        let is_raw = crossterm::terminal::is_raw_mode_enabled;
        let panics = || panic!("raw mode was on: {}", is_raw()?);
        with_raw_terminal::<()>(Screen::Full, panics).unwrap();
        return;
    }
    let this = std::env::current_exe().unwrap();
    let args = ["--nocapture", IN_A_TERMINAL, "a_panic_restores_the_terminal"];
    let mut running = Pty::start_file(&this, &args);
    assert!(!running.ends_restored().success());
    running.wait_for("raw mode was on: true");
}

#[test]
fn without_a_terminal_both_refuse_in_one_line() {
    for program in [STAR_GAME, KEY_CODES] {
        let output =
            std::process::Command::new(boj_harness::checkout::cargo_env::binary(program).unwrap())
                .output()
                .unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1));
        assert!(message.contains("needs a terminal") && output.stdout.is_empty());
    }
}
