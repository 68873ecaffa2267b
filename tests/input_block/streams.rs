//! Pipes that trickle, stay open or close early, terminals, a folder and a full disk.

use super::feeder::with_a_feeder;
use super::forms::FORMS;
use crate::support::{Solution, Suite, LIMITS};
use anyhow::{bail, ensure, Context, Result};
use std::io::{Read, Write};
use std::process::{Child, ChildStdin, Command, Output, Stdio};
use std::time::{Duration, Instant};

pub fn add_tests(suite: &mut Suite) {
    suite.add("streams::byte_by_byte", byte_by_byte);
    suite.add("streams::pipe_stays_open", pipe_stays_open);
    suite.add("streams::endless", endless);
    suite.add("streams::stdout_closed", stdout_closed);
    #[cfg(unix)]
    suite.add("streams::terminal", terminal);
    #[cfg(unix)]
    suite.add("streams::folder_as_stdin", folder_as_stdin);
    #[cfg(target_os = "linux")]
    suite.add("streams::full_disk", full_disk);
}

fn basic(solution: &Solution) -> Result<(String, String)> {
    with_a_feeder(solution, "basic", |feeder| feeder.basic())
}

fn start(solution: &Solution, stdin: Stdio, stdout: Stdio) -> Result<Child> {
    let mut command = Command::new(&solution.built_alone()?.command[0]);
    Ok(command.stdin(stdin).stdout(stdout).stderr(Stdio::piped()).spawn()?)
}

fn start_piped(solution: &Solution, stdout: Stdio) -> Result<(Child, ChildStdin)> {
    let mut child = start(solution, Stdio::piped(), stdout)?;
    let stdin = child.stdin.take().context("no pipe")?;
    Ok((child, stdin))
}

/// Waits until `done`, and stops a program that hangs.
fn wait_until(child: &mut Child, mut done: impl FnMut(&mut Child) -> bool) -> Result<()> {
    let started = Instant::now();
    while !done(child) {
        if started.elapsed() > LIMITS.time {
            child.kill()?;
            bail!("the program hangs");
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    Ok(())
}

fn finish(mut child: Child) -> Result<Output> {
    wait_until(&mut child, |child| !matches!(child.try_wait(), Ok(None)))?;
    Ok(child.wait_with_output()?)
}

fn ends_quietly(child: Child, expected: &str) -> Result<()> {
    let output = finish(child)?;
    let quiet = output.status.success() && output.stderr.is_empty();
    ensure!(quiet && output.stdout == expected.as_bytes(), "{output:?}");
    Ok(())
}

fn byte_by_byte(solution: &Solution) -> Result<()> {
    let (input, expected) = basic(solution)?;
    for (name, form) in FORMS {
        let (child, mut stdin) = start_piped(solution, Stdio::piped())?;
        for byte in form(&input) {
            stdin.write_all(&[byte])?;
            std::thread::sleep(Duration::from_micros(200));
        }
        drop(stdin);
        ends_quietly(child, &expected).context(name)?;
    }
    Ok(())
}

fn pipe_stays_open(solution: &Solution) -> Result<()> {
    let (input, expected) = basic(solution)?;
    let (mut child, mut stdin) = start_piped(solution, Stdio::piped())?;
    stdin.write_all(input.as_bytes())?;
    let (mut stdout, mut output) =
        (child.stdout.take().context("no pipe")?, vec![0; expected.len()]);
    let reader = std::thread::spawn(move || stdout.read_exact(&mut output).map(|()| output));
    wait_until(&mut child, |_| reader.is_finished())?;
    ensure!(reader.join().ok().context("the reader panicked")?? == expected.as_bytes());
    drop(stdin);
    ends_quietly(child, "")
}

fn endless(solution: &Solution) -> Result<()> {
    // What the input opens with, what is then repeated, and the line that reaches the limit.
    let inputs: [(&[u8], &[u8], usize); 4] = [
        (b"", b"\0", 1),
        (b"\n\n", b"1", 3),
        (b"", b"    \n", 10_000_000),
        (b"", "\u{a0}".as_bytes(), 1),
    ];
    for (opening, repeated, line) in inputs {
        let (child, mut stdin) = start_piped(solution, Stdio::piped())?;
        std::thread::spawn(move || -> std::io::Result<()> {
            stdin.write_all(opening)?;
            let piece = repeated.repeat(64 * 1024);
            loop {
                stdin.write_all(&piece)?;
            }
        });
        let output = finish(child)?;
        let error = format!("error: line {line}: reached the limit of 50000000 bytes for a line\n");
        ensure!(output.status.code() == Some(1) && output.stderr == error.as_bytes(), "{output:?}");
    }
    Ok(())
}

fn stdout_closed(solution: &Solution) -> Result<()> {
    let (input, _) = basic(solution)?;
    let (mut child, mut stdin) = start_piped(solution, Stdio::piped())?;
    drop(child.stdout.take());
    stdin.write_all(input.as_bytes())?;
    drop(stdin);
    ends_quietly(child, "")
}

#[cfg(unix)]
fn folder_as_stdin(solution: &Solution) -> Result<()> {
    let folder = std::fs::File::open(&solution.problem().folder)?;
    let output = finish(start(solution, folder.into(), Stdio::piped())?)?;
    let error = format!("error: line 1: {}\n", std::io::Error::from_raw_os_error(libc::EISDIR));
    ensure!(output.status.code() == Some(1) && output.stderr == error.as_bytes(), "{output:?}");
    Ok(())
}

#[cfg(target_os = "linux")]
fn full_disk(solution: &Solution) -> Result<()> {
    let input = std::fs::File::open(solution.problem().folder.join("basic.in"))?;
    let full = std::fs::File::options().write(true).open("/dev/full")?;
    let output = finish(start(solution, input.into(), full.into())?)?;
    let message = String::from_utf8_lossy(&output.stderr);
    let one_line = message.starts_with("error: cannot write") && message.lines().count() == 1;
    ensure!(output.status.code() == Some(1) && one_line, "{output:?}");
    Ok(())
}

#[cfg(unix)]
fn terminal(solution: &Solution) -> Result<()> {
    use std::os::fd::FromRawFd;
    use std::ptr::null_mut;

    let (input, expected) = basic(solution)?;
    let (mut keyboard, mut terminal) = (0, 0);
    // SAFETY: on success, openpty stores two new descriptors that nothing else owns.
    let (mut keyboard, terminal) = unsafe {
        ensure!(
            libc::openpty(&mut keyboard, &mut terminal, null_mut(), null_mut(), null_mut()) == 0
        );
        (std::fs::File::from_raw_fd(keyboard), Stdio::from_raw_fd(terminal))
    };
    let child = start(solution, terminal, Stdio::piped())?;
    keyboard.write_all(input.as_bytes())?;
    ends_quietly(child, &expected)
}
