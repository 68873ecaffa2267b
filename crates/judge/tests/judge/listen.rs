//! `listen`, posted to on a free loopback port.

use crate::running::Running;
use crate::support::{fixture, Output, TempCheckout};
use serde_json::{json, Value};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, ChildStdout, Stdio};
use std::time::Duration;

const JSON: &str = "Content-Type: application/json\r\n";

struct Listener {
    child: Child,
    stdout: BufReader<ChildStdout>,
    port: u16,
}

impl Listener {
    fn start(checkout: &TempCheckout, options: &[&str]) -> Self {
        let mut command = checkout.command(&[&["listen", "--port", "0"], options].concat());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut listener =
            Self { stdout: BufReader::new(child.stdout.take().unwrap()), child, port: 0 };
        listener.port = listener.line().split(' ').find_map(|word| word.parse().ok()).unwrap();
        listener
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        self.stdout.read_line(&mut line).unwrap();
        line
    }

    fn send(&self, headers: &str, length: usize, body: &[u8]) -> TcpStream {
        send(self.port, headers, length, body)
    }

    fn post(&self, headers: &str, body: &[u8]) -> u16 {
        status(self.send(headers, body.len(), body))
    }

    /// Returns the two lines that the listener prints.
    fn click(&mut self, message: &Value) -> String {
        let headers = format!("{JSON}Origin: chrome-extension://abc\r\n");
        assert_eq!(self.post(&headers, message.to_string().as_bytes()), 200);
        self.line() + &self.line()
    }

    fn stderr(&mut self) -> String {
        self.child.kill().unwrap();
        std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap()
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn send(port: u16, headers: &str, length: usize, body: &[u8]) -> TcpStream {
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
    let head =
        format!("POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n{headers}\r\n");
    stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
    stream
}

fn status(mut stream: TcpStream) -> u16 {
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let mut start = [0; 12];
    stream.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start[9..]).parse().unwrap()
}

fn sample_message() -> Value {
    serde_json::from_slice(&std::fs::read(fixture("companion/boj.json")).unwrap()).unwrap()
}

#[test]
fn a_click_starts_a_problem_and_a_second_adds_only_what_is_new() {
    let (checkout, mut message) = (TempCheckout::new(), sample_message());
    let mut listener = Listener::start(&checkout, &[]);
    assert!(listener.click(&message).ends_with("2 samples\nNext: cargo judge test 91008\n"));
    let url = "https://www.acmicpc.net/problem/91008";
    assert!(checkout
        .read("src/bin/p91008.rs")
        .starts_with(&format!("//! BOJ 91008, 두 수의 몫: <{url}>\n")));
    let settings = format!("title = \"두 수의 몫\"\nurl = \"{url}\"\ntime_limit_seconds = 0.5\nmemory_limit_mb = 128\n");
    assert_eq!(checkout.read("testdata/91008/problem.toml"), settings);

    checkout.solve(
        "src/bin/p91008.rs",
        r#"writeln!(output, "{}", input.value::<f64>() / input.value::<f64>())?;"#,
    );
    checkout.write("testdata/91008/problem.toml", settings.replace("두 수의 몫", "mine"));
    checkout.write("testdata/91008/sample-1.in", "1 4\r\n");
    assert!(listener.click(&message).contains("nothing new"));
    message["tests"].as_array_mut().unwrap().insert(0, json!({"input": "1 2", "output": "0.5"}));
    assert!(listener.click(&message).contains("created 1 sample\n"));
    assert_eq!(checkout.read("testdata/91008/sample-3.out"), "0.5\n");
    checkout.judge(&["test", "91008"]).verdict("AC").says("91008 mine: ").says("3 of 3");
}

#[test]
fn a_contest_arrives_at_once_and_a_stalled_client_blocks_nobody() {
    let checkout = TempCheckout::new();
    let listener = Listener::start(&checkout, &["--crates"]);
    let mut stalled = listener.send(JSON, 1 << 20, b"{");
    // A byte now and then keeps it from timing out, for as long as the listener lives.
    std::thread::spawn(move || {
        while stalled.write_all(b" ").is_ok() {
            std::thread::sleep(Duration::from_millis(100));
        }
    });
    let posts = ["A", "B", "C", "A"].map(|index| {
        let mut message = sample_message();
        message["url"] = format!("https://codeforces.com/contest/954/problem/{index}").into();
        let body = message.to_string();
        listener.send(JSON, body.len(), body.as_bytes())
    });
    assert_eq!(posts.map(status), [200; 4]);
    assert!(checkout.read("src/bin/p954C.rs").contains("use proconio"));
    assert!(!checkout.read("testdata/954B/problem.toml").contains("extra"));
    assert!(!checkout.path("testdata/954A/sample-3.in").exists());
}

#[test]
fn names_and_urls_stay_text_and_tell_problems_apart() {
    let (checkout, mut message) = (TempCheckout::new(), sample_message());
    let mut listener = Listener::start(&checkout, &[]);
    message["name"] = "../Sum\"\r\ntolerance = 0.5\n\u{1b}[2J\u{202e}\\".into();
    message["tests"] = json!([{"input": "1 2", "output": "3"}]);
    for (url, id) in [("1\nfn main() {}", ""), ("2", "_2"), ("1\nfn main() {}", "")] {
        message["url"] = format!("https://example.com/{url}").into();
        let (printed, id) = (listener.click(&message), format!("sum_tolerance_0_5_2j{id}"));
        assert!(
            printed.ends_with(&format!("test {id}\n")) && !printed.contains('\u{1b}'),
            "{printed}"
        );
        assert_eq!(checkout.read(&format!("testdata/{id}/problem.toml")).lines().count(), 4);
        checkout.judge(&["test", &id]).verdict("AC");
    }
}

#[test]
fn an_interactive_problems_samples_are_no_cases() {
    let (checkout, mut message) = (TempCheckout::new(), sample_message());
    message["interactive"] = true.into();
    assert!(Listener::start(&checkout, &[]).click(&message).contains("interactor.py"));
    assert!(!checkout.path("testdata/91008/sample-1.in").exists());
}

#[test]
fn file_io_and_a_changed_answer_are_pointed_out() {
    let (checkout, mut message) = (TempCheckout::new(), sample_message());
    let mut listener = Listener::start(&checkout, &[]);
    listener.click(&message);
    let stored = checkout.read("testdata/91008/sample-1.out");
    message["tests"][0]["output"] = "7".into();
    message["input"] = json!({"type": "file", "fileName": "a.in"});
    listener.click(&message);
    let warnings = listener.stderr();
    assert!(
        warnings.contains("the answer of sample-1 differs") && warnings.contains("file I/O"),
        "{warnings}"
    );
    assert_eq!(
        (warnings.lines().count(), checkout.read("testdata/91008/sample-1.out")),
        (2, stored)
    );
    assert_eq!(checkout.read("testdata/91008/sample-3.out"), "7\n");
    assert!(Listener::start(&checkout, &[]).click(&message).contains("nothing new"));
}

#[test]
fn what_is_not_from_the_extension_is_refused_and_the_listener_goes_on() {
    let checkout = TempCheckout::new();
    let mut listener = Listener::start(&checkout, &[]);
    let body = sample_message().to_string().into_bytes();
    for origin in ["https://example.com", "HTTP://localhost", "null", "https://a-extension://"] {
        assert_eq!(listener.post(&format!("{JSON}Origin: {origin}\r\n"), &body), 403);
    }
    for headers in ["", "Content-Type: text/plain; application/json\r\n"] {
        assert_eq!(listener.post(headers, &body), 415);
    }
    for broken in [&body[..99], b"{}", b"\xff"] {
        assert_eq!(listener.post(JSON, broken), 400);
    }
    assert_eq!(listener.post(JSON, &vec![b' '; 17 << 20]), 413);
    assert_eq!(status(listener.send(JSON, usize::MAX, b"")), 413);
    assert!(!checkout.path("testdata/91008").exists());

    checkout.judge(&["listen", "--port", &listener.port.to_string()]).refuses("is in use");
    listener.click(&sample_message());
    assert_eq!(listener.stderr().matches("Refused a request (").count(), 11);
}

#[test]
fn one_listener_stores_a_contest_from_its_one_page_and_judges_each_save() {
    let folder = TempCheckout::empty();
    folder.write("start.py", "");
    let args = ["listen", "round", "--watch", "--port", "0", "--template", "start.py"];
    let listener = Running::start(&folder, &args);
    let port = listener.comes("Listening").split(' ').find_map(|word| word.parse().ok()).unwrap();
    for name in ["A. First", "B1. Second"] {
        let url = "https://codeforces.com/contest/954/problems";
        let message = json!({"name": name, "url": url, "tests": [{"input": "", "output": "3"}]});
        let body = message.to_string();
        assert_eq!(status(send(port, JSON, body.len(), body.as_bytes())), 200);
    }
    assert_eq!(folder.read("round/954A.py"), "");
    folder.write("round/954B1.py", "print(3)");
    listener.comes("So far: 954B1 AC");
    folder.write("round/954A.py", "print(4)");
    listener.comes("So far: 954B1 AC, 954A WA");
}

#[test]
fn it_says_once_that_the_editor_will_not_see_a_file() {
    let (checkout, mut message) = (TempCheckout::new(), sample_message());
    let mut listener = Listener::start(&checkout, &["contest", "--crates"]);
    for task in ["a", "b"] {
        message["url"] = format!("https://atcoder.jp/contests/abc900/tasks/abc900_{task}").into();
        listener.click(&message);
    }
    let notes = listener.stderr();
    assert_eq!(notes.matches("rust-analyzer will not see").count(), 1, "{notes}");
    assert!(notes.replace('\\', "/").contains("`cargo judge listen src/bin`"), "{notes}");
    let file = checkout.read("contest/abc900_a.rs");
    assert!(file.contains("AtCoder has itertools 0.14.0 and") && !file.contains("no crates"));
}

#[test]
fn it_prints_the_line_for_the_crates_once_and_the_next_step_for_each_problem() {
    let (folder, mut message) = (TempCheckout::empty(), sample_message());
    folder.write("Cargo.toml", "[package]\nname = 'mine'\nedition = '2021'");
    let mut listener = Listener::start(&folder, &["--crates"]);
    message["tests"] = json!([{ "input": "1 2\n", "output": "3\n" }]);
    let plain = listener.click(&message);
    message["url"] = "https://www.acmicpc.net/problem/1001".into();
    message["interactive"] = true.into();
    let interactive = listener.click(&message);

    let warnings = listener.stderr();
    assert_eq!(warnings.matches("cargo add").count(), 1, "{warnings}");
    let quoted = |text: &str| text.split('`').nth(1).unwrap().to_string();
    folder.type_in(&quoted(&warnings), "").exits(0);
    folder.type_in(plain.split_once("Next: ").unwrap().1.trim_end(), "").verdict("AC");
    folder.put_fixture("own-problems/guess_interactor.py", "testdata/1001/interactor.py");
    folder.type_in(&quoted(&interactive), "42\n").exits(0).says("1.in");
}

#[test]
fn padding_is_unchecked_only_on_a_sample_that_the_extension_has_trimmed() {
    let (folder, mut message) = (TempCheckout::empty(), sample_message());
    message["tests"] = json!([{"input": "2", "output": " *\n***"}]);
    folder.write("91008.py", "print(' *   \\n***')");
    Listener::start(&folder, &[]).click(&message);
    folder.judge(&["test", "91008"]).exits(2).says("\nunchecked (").says("has trimmed this sample");
    folder.write("indented.py", "print('  *   \\n***')");
    folder.judge(&["test", "91008", "indented.py"]).verdict("PE");

    Output::of(&mut folder.command(&["add", "91008"]), "2\n.\n *\n***\n").exits(0);
    folder.judge(&["test", "91008"]).verdict("PE");
}

#[test]
fn a_click_fills_in_what_is_missing_and_keeps_what_was_written() {
    let (folder, file) = (TempCheckout::empty(), "testdata/91008/problem.toml");
    folder.judge(&["new", "91008", "91008.py"]).exits(0).says("The limits are not known");
    let mut listener = Listener::start(&folder, &[]);
    listener.click(&sample_message());
    folder.judge(&["test", "91008"]).says("91008 두 수의 몫: 91008.py (3.5 s, 288 MB)");

    let written = "# Mine\r\nmemory_limit_mb = 64 # measured\r\n[java]\r\ntime_limit_seconds = 9";
    folder.write(file, format!("\u{feff}title = \"\"\r\n{written}"));
    listener.click(&sample_message());
    assert!(folder.read(file).ends_with(&format!("time_limit_seconds = 0.5\r\n{written}")));
    folder.judge(&["test", "91008"]).says("91008 두 수의 몫: 91008.py (3.5 s, 160 MB)");
    assert!(listener.stderr().contains("keeps memory_limit_mb = 64, and the page says 128"));
}
