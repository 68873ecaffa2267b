use crate::pty::Pty;
use crate::{DOWN, KEY_CODES, LEFT, RIGHT, UP, UP_RELEASED};

#[test]
fn each_key_gets_one_line_and_no_echo() {
    let keys = [
        ("a", "a: 97"),
        ("A", "A: 65"),
        (" ", "Space: 32"),
        ("\r", "Enter: 13"),
        ("\x7f", "Backspace: 8"),
        ("\x1b[Z", "Shift-Tab: 9"),
        ("\x01", "Ctrl-A: 1"),
        ("\x1c", "Ctrl-\\: 28"),
        (&format!("{UP}{UP_RELEASED}"), "Up: 224 72"),
        (DOWN, "Down: 224 80"),
        (LEFT, "Left: 224 75"),
        (RIGHT, "Right: 224 77"),
        ("\x1b[1;5D", "Ctrl-Left: 224 115"),
        ("\x1b[3~", "Delete: 224 83"),
        ("\x1bOP", "F1: 0 59"),
        ("\x1b[21~", "F10: 0 68"),
        ("\x1b[15;2~", "Shift-F5: 0 88"),
        ("\x1b[24~", "F12: 224 134"),
        ("한", "한: U+D55C"),
        ("\x1b", "Esc: 27"),
    ];
    let mut viewer = Pty::start(KEY_CODES, &[]);
    viewer.wait_for("Press any key");
    for (key, line) in keys {
        viewer.press(key);
        viewer.wait_for(line);
    }
    assert!(viewer.ends_restored().success());
    let screen = viewer.screen().contents();
    assert_eq!(screen.lines().skip(1).collect::<Vec<_>>(), keys.map(|(_, line)| line));
}

#[test]
fn polling_goes_on_between_keys() {
    let mut viewer = Pty::start(KEY_CODES, &["--poll"]);
    viewer.wait_for("waiting...\nwaiting...");
    viewer.press("z");
    viewer.wait_for("z: 122\nwaiting...");
    viewer.press("\x03");
    assert!(viewer.ends_restored().success());
    assert!(viewer.screen().contents().ends_with("Ctrl-C: 3"));
}
