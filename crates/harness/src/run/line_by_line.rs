//! An interactor's stdin, fed so that what it does not need stays in the pipe.
//!
//! A program takes all that a pipe holds into its own buffer, where nobody can see whether it is
//! used. So the newest line is written only once all before it has been read. If the interactor
//! ends without asking for that line, it is left over, whatever the timing was.

use super::platform;
use os_pipe::{PipeReader, PipeWriter};
use std::io::{self, Write};

pub struct LineByLine {
    pub writer: PipeWriter,
    /// The same pipe's other end.
    pub reader: PipeReader,
}

impl Write for LineByLine {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let line_end = bytes.trim_ascii_end().iter().rposition(|&byte| byte == b'\n');
        let (earlier, newest) = bytes.split_at(line_end.map_or(0, |end| end + 1));
        self.writer.write_all(earlier)?;
        platform::wait_until_read(&self.writer, &self.reader);
        self.writer.write_all(newest)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
