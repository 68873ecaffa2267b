"""Records real runs of `cargo judge stress` and `cargo star-game` as GIFs. See README.md."""

import codecs
import os
import pty
import re
import select
import shutil
import subprocess
import time
from pathlib import Path
from typing import Callable, Optional

import pyte
from PIL import Image, ImageDraw, ImageFont

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 20, 14
BACKGROUND = "#1e2228"
COLOURS = {"default": "#d8dee6", "red": "#ff7b72", "green": "#7ee787", "brown": "#e3b341"}

# Looks at the screen, and returns a key to press.
Player = Callable[[pyte.Screen], Optional[str]]


def font(name: str) -> ImageFont.FreeTypeFont:
    path = subprocess.check_output(["fc-match", "--format=%{file}", name], text=True)
    return ImageFont.truetype(path, 15)


NARROW, WIDE = font("DejaVu Sans Mono"), font("Noto Sans CJK KR")


def draw(screen: pyte.Screen) -> Image.Image:
    size = (screen.columns * CELL_WIDTH + 2 * MARGIN, screen.lines * CELL_HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, BACKGROUND)
    pen = ImageDraw.Draw(image)
    for row in range(screen.lines):
        for column, cell in screen.buffer[row].items():
            place = (MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT + 15)
            face = NARROW if cell.data < "\u1100" else WIDE
            pen.text(place, cell.data, COLOURS.get(cell.fg, COLOURS["default"]), face, "ls")
    return image.quantize(32, Image.Quantize.FASTOCTREE)


def record(name: str, command: str, screen: pyte.Screen, player: Optional[Player] = None) -> None:
    stream, frames, times = pyte.Stream(screen), [], []

    def shoot(milliseconds: int) -> None:
        frames.append(draw(screen))
        times.append(milliseconds)

    for word in ["$", *command.split()]:
        stream.feed(word + " ")
        shoot(200)
    stream.feed("\r\n")
    keyboard, terminal = pty.openpty()
    subprocess.run(["stty", "rows", str(screen.lines), "cols", str(screen.columns)], stdin=terminal)
    program = subprocess.Popen(
        command.split(), cwd=ROOT, stdin=terminal, stdout=terminal, stderr=terminal,
        env={**os.environ, "TERM": "xterm"}, start_new_session=True,
    )
    decoder, running = codecs.getincrementaldecoder("utf-8")(), True
    while running:
        running = program.poll() is None
        time.sleep(0.1)
        while select.select([keyboard], [], [], 0)[0]:
            # pyte has no second screen, so leaving it is shown as a screen that is cleared.
            text = decoder.decode(os.read(keyboard, 1 << 16))
            stream.feed(text.replace("\x1b[?1049l", "\x1b[2J\x1b[H"))
        shoot(140 if player else 100)
        if player and (key := player(screen)):
            os.write(keyboard, key.encode())

    # The first frame is all that a viewer without animation shows.
    poster = len(frames) // 2 if player else -1
    times[-1] = 2000
    frames, times = [frames[poster], *frames], [100 if player else 3000, *times]
    frames[0].save(HERE / name, save_all=True, append_images=frames[1:], duration=times, loop=0)


def chase_the_star(screen: pyte.Screen) -> Optional[str]:
    places = re.findall(r"x (\d+) +y (\d+)", "\n".join(screen.display))
    if len(places) != 2:
        return None
    (x, y), (star_x, star_y) = ((int(a), int(b)) for a, b in places)
    if x != star_x:
        return "\x1b[C" if x < star_x else "\x1b[D"
    return "\x1b[B" if y < star_y else "\x1b[A"


def main() -> None:
    for alias in ("judge", "star-game"):
        subprocess.run(["cargo", alias, "--help"], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    mine = ROOT / "mine.rs"
    with mine.open("xb") as copy:
        with (ROOT / "crates/judge/tests/fixtures/wrong/p11650_text_order.rs").open("rb") as wrong:
            shutil.copyfileobj(wrong, copy)
    try:
        record("stress.gif", "cargo judge stress 11650 mine.rs --seed 3", pyte.Screen(84, 16))
    finally:
        mine.unlink()
    game = "cargo star-game --seed 7 --target 3"
    record("star-game.gif", game, pyte.Screen(70, 22), chase_the_star)


if __name__ == "__main__":
    main()
