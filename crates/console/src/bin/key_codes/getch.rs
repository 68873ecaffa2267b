//! The codes that `_getch()` of Microsoft's C library gives for a key.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// A key that is no character comes as two codes, and the first is one of these.
const FUNCTION_PREFIX: u8 = 0;
const EXTENDED_PREFIX: u8 = 224;

/// Such as `a: 97`, `Up: 224 72` or `한: U+D55C`.
pub fn describe(key: KeyEvent) -> String {
    let key = normalised(key);
    let codes = match (codes(key), key.code) {
        (Some(codes), _) => codes.iter().map(u8::to_string).collect::<Vec<_>>().join(" "),
        (None, KeyCode::Char(c)) => format!("U+{:04X}", u32::from(c)),
        (None, _) => "no code".to_string(),
    };
    format!("{}: {codes}", name(key))
}

/// Evens out the ways in which platforms report one and the same key.
fn normalised(KeyEvent { code, modifiers, .. }: KeyEvent) -> KeyEvent {
    let control = modifiers.contains(KeyModifiers::CONTROL);
    let (code, modifiers) = match code {
        KeyCode::BackTab => (KeyCode::Tab, modifiers | KeyModifiers::SHIFT),
        // Windows reports AltGr, which types ordinary characters, as Ctrl and Alt together.
        KeyCode::Char(c)
            if control && modifiers.contains(KeyModifiers::ALT) && !c.is_ascii_alphabetic() =>
        {
            (code, KeyModifiers::NONE)
        }
        // A Unix terminal sends the bytes 28 to 31, which crossterm names after digits.
        KeyCode::Char(c @ '4'..='7') if control && cfg!(unix) => {
            (KeyCode::Char(char::from(c as u8 - b'4' + b'\\')), modifiers)
        }
        // A character already shows whether Shift was down.
        KeyCode::Char(_) => (code, modifiers - KeyModifiers::SHIFT),
        _ => (code, modifiers),
    };
    KeyEvent::new(code, modifiers)
}

fn name(key: KeyEvent) -> String {
    let held = [
        (KeyModifiers::CONTROL, "Ctrl-"),
        (KeyModifiers::ALT, "Alt-"),
        (KeyModifiers::SHIFT, "Shift-"),
    ];
    let held = held.into_iter().filter(|&(modifier, _)| key.modifiers.contains(modifier));
    let prefix: String = held.map(|(_, name)| name).collect();
    match key.code {
        KeyCode::Char(' ') => prefix + "Space",
        KeyCode::Char(c) if c.is_control() => format!("{prefix}{}", c.escape_debug()),
        KeyCode::Char(c) if prefix.starts_with("Ctrl") => {
            format!("{prefix}{}", c.to_ascii_uppercase())
        }
        KeyCode::Char(c) => format!("{prefix}{c}"),
        KeyCode::F(number) => format!("{prefix}F{number}"),
        // The Debug names, unlike the Display ones, are the same on every platform.
        code => format!("{prefix}{code:?}"),
    }
}

fn codes(key: KeyEvent) -> Option<Vec<u8>> {
    let [shift, control, alt] = [KeyModifiers::SHIFT, KeyModifiers::CONTROL, KeyModifiers::ALT]
        .map(|modifier| key.modifiers.contains(modifier));
    // Which of a key's four codes applies: plain, with Shift, with Ctrl, or with Alt.
    let layer = [true, shift, control, alt].iter().rposition(|&held| held)?;
    let navigation = |plain: u8, with_control: u8| match (alt, control) {
        (true, _) => vec![FUNCTION_PREFIX, plain + 80],
        (_, true) => vec![EXTENDED_PREFIX, with_control],
        _ => vec![EXTENDED_PREFIX, plain],
    };
    Some(match key.code {
        KeyCode::Char(c @ ('a'..='z' | 'A'..='_')) if control => vec![c as u8 % 32],
        KeyCode::Char(c) if c == ' ' || (c.is_ascii() && !control) => vec![c as u8],
        KeyCode::Backspace => vec![if control { 127 } else { 8 }],
        KeyCode::Tab if control => vec![FUNCTION_PREFIX, 148],
        KeyCode::Tab => vec![9],
        KeyCode::Enter => vec![if control { 10 } else { 13 }],
        KeyCode::Esc => vec![27],
        KeyCode::F(n @ 1..=10) => vec![FUNCTION_PREFIX, [58, 83, 93, 103][layer] + n],
        KeyCode::F(n @ 11..=12) => vec![EXTENDED_PREFIX, [122, 124, 126, 128][layer] + n],
        KeyCode::Home => navigation(71, 119),
        KeyCode::Up => navigation(72, 141),
        KeyCode::PageUp => navigation(73, 134),
        KeyCode::Left => navigation(75, 115),
        KeyCode::Right => navigation(77, 116),
        KeyCode::End => navigation(79, 117),
        KeyCode::Down => navigation(80, 145),
        KeyCode::PageDown => navigation(81, 118),
        KeyCode::Insert => navigation(82, 146),
        KeyCode::Delete => navigation(83, 147),
        _ => return None,
    })
}
