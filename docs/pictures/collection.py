"""Draws what `boj-judge list` prints in a small folder of solutions. See README.md."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

import pyte

from record import HERE, ROOT, draw

# A path, its problem's ID, title and tags, and what it prints. The answer is always 3.
SOLUTIONS: list[tuple[str, str, str, list[str], int]] = [
    ("bronze/1000.py", "1000", "A+B", [], 3),
    ("p1107/src/main.rs", "1107", "리모컨", ["brute force"], 3),
    ("silver/q1463.py", "1463", "1로 만들기", ["dp"], 3),
    ("gold/1753.rs", "1753", "최단경로", ["dijkstra", "graph"], 3),
    ("gold/1753_spfa.rs", "1753", "최단경로", ["dijkstra", "graph"], 4),
    ("02231_constructor.rs", "2231", "분해합", ["brute force"], 3),
    ("silver/11726.py", "11726", "2×n 타일링", ["dp"], 3),
]


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def built_judge() -> str:
    build = ["cargo", "build", "--profile=tools", "--package=boj-judge"]
    printed = subprocess.check_output([*build, "--message-format=json"], cwd=ROOT, text=True)
    messages = map(json.loads, printed.splitlines())
    return next(message["executable"] for message in messages if message.get("executable"))


def main() -> None:
    judge = built_judge()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, problem, title, tags, printed in SOLUTIONS:
            in_rust = f'fn main() {{ print!("{printed}") }}'
            write(folder / path, in_rust if path.endswith(".rs") else f"print({printed})")
            write(folder / f"testdata/{problem}/problem.toml", f"title = {title!r}\ntags = {tags}")
            write(folder / f"testdata/{problem}/1.in", "")
            write(folder / f"testdata/{problem}/1.out", "3")
        subprocess.run([judge, "test"], cwd=folder)
        write(folder / "silver/11726.py", "print(1 + 2)")
        write(folder / "atcoder/abc300_a.cpp", "")
        in_colour = {**os.environ, "CLICOLOR_FORCE": "1"}
        listed = subprocess.check_output([judge, "list"], cwd=folder, env=in_colour, text=True)
    screen = pyte.Screen(72, 9)
    pyte.Stream(screen).feed(f"$ boj-judge list\n{listed.rstrip()}".replace("\n", "\r\n"))
    draw(screen).save(HERE / "list.png")


if __name__ == "__main__":
    main()
