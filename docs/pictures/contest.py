"""Records `cargo judge listen --watch --copy` through six problems. See README.md."""

import json
import os
import re
import signal
import subprocess
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

import pyte

from record import ROOT, Recording


class Problem(NamedTuple):
    number: int
    title: str
    sample_input: str
    sample_answer: str
    wrong_formula: str
    right_formula: str


PROBLEMS: list[Problem] = [
    Problem(1000, "A+B", "4 7", "11", "a * b", "a + b"),
    Problem(1001, "A-B", "9 4", "5", "b - a", "a - b"),
    Problem(2420, "사파리월드", "-6 8", "14", "a - b", "(a - b).abs()"),
    Problem(2558, "A+B - 2", "5\n8", "13", "a + a", "a + b"),
    Problem(10998, "A×B", "6 7", "42", "a * a", "a * b"),
    Problem(15964, "이상한 기호", "9 2", "77", "a + b * a - b", "(a + b) * (a - b)"),
]


def send(problem: Problem, port: int) -> None:
    message = {
        "name": problem.title,
        "url": f"https://www.acmicpc.net/problem/{problem.number}",
        "timeLimit": 1000,
        "memoryLimit": 128,
        "tests": [{"input": f"{problem.sample_input}\n", "output": f"{problem.sample_answer}\n"}],
    }
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("POST", "/", json.dumps(message), {"Content-Type": "application/json"})
    status = connection.getresponse().status
    if status != 200:
        raise SystemExit(f"{problem.number} was refused with {status}")


def wait_for(recording: Recording, pattern: str) -> re.Match[str]:
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        recording.follow()
        if found := re.search(pattern, "\n".join(recording.screen.display)):
            return found
    raise SystemExit("\n".join([f"{pattern} did not appear:", *recording.screen.display]))


def shoot_with_caption(recording: Recording, caption: str, milliseconds: int) -> None:
    to_the_last_line = f"\x1b7\x1b[{recording.screen.lines};1H\x1b[2K"
    recording.stream.feed(f"{to_the_last_line}\x1b[33m{caption}\x1b8")
    recording.shoot(milliseconds)


def play(recording: Recording, folder: Path) -> None:
    port = int(wait_for(recording, r"port (\d+)[\s\S]*Watching")[1])
    recording.shoot(1000)
    for problem in PROBLEMS:
        send(problem, port)
    wait_for(recording, rf"src/bin/p{PROBLEMS[-1].number}\.rs")
    shoot_with_caption(recording, "[browser] Competitive Companion is clicked on each of six problems", 3000)

    for problem in PROBLEMS:
        file = folder / "src" / "bin" / f"p{problem.number}.rs"
        template = file.read_text(encoding="utf-8")
        for formula, verdict in [(problem.wrong_formula, "WA"), (problem.right_formula, "AC")]:
            time.sleep(1)  # Quicker saves would count as made together, and share a screen.
            file.write_text(template.replace("a + b", formula), encoding="utf-8")
            wait_for(recording, f"So far: .*{problem.number} {verdict}")
            if verdict == "AC":
                wait_for(recording, f"Last copied: src/bin/{file.name}, unchanged")
            caption = f"[editor] {file.name} is saved with {formula}"
            shoot_with_caption(recording, caption, 2200 if problem is PROBLEMS[0] else 900)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        clone = Path(name)
        subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
        subprocess.run(["cargo", "judge", "--version"], cwd=clone, check=True)
        recording = Recording("cargo judge listen --watch --copy", pyte.Screen(84, 22), clone)
        try:
            play(recording, clone)
        finally:
            os.killpg(recording.program.pid, signal.SIGTERM)
    last_wrong_answer = -2
    recording.save("contest.gif", last_wrong_answer, 100)


if __name__ == "__main__":
    main()
