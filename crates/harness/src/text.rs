//! Text files as people save them, turned into what a judge would hold.

use anyhow::{Context, Result};
use std::path::Path;

/// Reads a file as UTF-8 with LF line ends, no byte order mark and a final newline.
pub fn read_tidy(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    tidy(bytes).with_context(|| format!("cannot read {}", path.display()))
}

/// See [`read_tidy`]. No-break spaces, which come with text copied from a page, become spaces.
pub fn tidy(bytes: Vec<u8>) -> Result<String> {
    let text = decode(bytes)?;
    let mut text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{a0}', " ");
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    Ok(text)
}

/// Decodes UTF-16 that has a byte order mark, and leaves UTF-8 exactly as it is.
pub fn decode(bytes: Vec<u8>) -> Result<String> {
    let join = match bytes[..] {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes).ok().context("it is not UTF-8; save it as UTF-8"),
    };
    let units: Option<Vec<u16>> =
        bytes[2..].chunks(2).map(|pair| pair.try_into().ok().map(join)).collect();
    units.and_then(|units| String::from_utf16(&units).ok()).context("its UTF-16 is damaged")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_saved_form_gives_the_clean_text() {
        let forms: [&[u8]; 7] = [
            b"1 2\n3\n",
            b"1 2\r\n3",
            b"1 2\r3\r",
            b"\xef\xbb\xbf1 2\n3\n",
            b"1\xc2\xa02\n3\n",
            b"\xff\xfe1\0 \x002\0\r\0\n\x003\0",
            b"\xfe\xff\x001\0 \x002\0\n\x003",
        ];
        for form in forms {
            assert_eq!(tidy(form.to_vec()).unwrap(), "1 2\n3\n", "{form:?}");
        }
    }

    #[test]
    fn undecodable_text_is_refused() {
        assert!(tidy(b"\xb0\xa1".to_vec()).unwrap_err().to_string().contains("UTF-8"));
        assert!(tidy(b"\xff\xfe1\0x".to_vec()).unwrap_err().to_string().contains("UTF-16"));
    }
}
