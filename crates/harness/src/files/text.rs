//! Text files as people save them, turned into what a judge would hold.

use anyhow::{ensure, Context, Result};
use encoding_rs::UTF_8;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use tempfile::NamedTempFile;

/// A path as short as the current folder allows.
pub fn short_path(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).display().to_string()
}

/// In lower case; empty if there is none.
pub fn extension(file: impl AsRef<Path>) -> String {
    file.as_ref().extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The path from the top, with no `..` left in it. The file need not exist.
pub fn whole_path(path: &Path) -> io::Result<PathBuf> {
    let mut whole = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        if part == Component::ParentDir {
            whole.pop();
        } else {
            whole.push(part);
        }
    }
    Ok(whole)
}

/// Writes a file so that it holds either what it did before or all of `bytes`, whatever happens.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // What a link points to is replaced, not the link.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let new = hidden_file(folder, bytes)?;
    if let Ok(old) = path.metadata() {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.persist(&path)?;
    Ok(())
}

/// A dot file that is removed when it is dropped, unless it has been given a name by then.
pub fn hidden_file(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // Made this way, it has the permissions of any new file.
    let mut file =
        tempfile::Builder::new().make_in(folder, |name| std::fs::File::create_new(name))?;
    file.as_file_mut().write_all(bytes)?;
    Ok(file)
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    std::fs::write(path, bytes).with_context(|| format!("cannot write {}", short_path(path)))
}

pub fn create_folder(path: &Path) -> Result<()> {
    std::fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))
}

/// Reads a file through `decode`. An error names the file.
pub fn read<T>(path: &Path, decode: impl FnOnce(Vec<u8>) -> Result<T>) -> Result<T> {
    let bytes = std::fs::read(path).map_err(anyhow::Error::from);
    bytes.and_then(decode).with_context(|| format!("cannot read {}", short_path(path)))
}

/// Reads a file as UTF-8 with LF line ends, no byte order mark and a final newline.
pub fn read_tidy(path: &Path) -> Result<String> {
    read(path, tidy)
}

/// See [`read_tidy`]. No-break spaces, which come with text copied from a page, become spaces.
pub fn tidy(bytes: Vec<u8>) -> Result<String> {
    let mut text = decode(bytes)?;
    for (untidy, plain) in [("\r\n", "\n"), ("\r", "\n"), ("\u{a0}", " ")] {
        // A case can be 100 MB, so it is copied only if need be.
        if text.contains(untidy) {
            text = text.replace(untidy, plain);
        }
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    Ok(text)
}

/// What a program printed, with a replacement character wherever it is not UTF-8.
pub fn lossy(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
}

/// A source to search in, whatever its encoding. Empty if it cannot be read.
pub fn read_lossy(path: &Path) -> String {
    UTF_8.decode(&std::fs::read(path).unwrap_or_default()).0.into_owned()
}

/// UTF-8, or whatever a byte order mark names. The mark is dropped.
pub fn decode(bytes: impl AsRef<[u8]>) -> Result<String> {
    let (text, encoding, is_damaged) = UTF_8.decode(bytes.as_ref());
    ensure!(!is_damaged, "it is not valid {}; save it as UTF-8", encoding.name());
    Ok(text.into_owned())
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
