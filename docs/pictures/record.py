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


class Recording:
    """A command that runs in a pseudo-terminal, and the frames of its screen so far."""

    def __init__(self, command: str, screen: pyte.Screen, folder: Path = ROOT) -> None:
        self.screen, self.stream = screen, pyte.Stream(screen)
        self.decoder = codecs.getincrementaldecoder("utf-8")()
        self.frames: list[Image.Image] = []
        self.times: list[int] = []
        for word in ["$", *command.split()]:
            self.stream.feed(word + " ")
            self.shoot(200)
        self.stream.feed("\r\n")
        self.keyboard, terminal = pty.openpty()
        size = ["rows", str(screen.lines), "cols", str(screen.columns)]
        subprocess.run(["stty", *size], stdin=terminal, check=True)
        self.program = subprocess.Popen(
            command.split(), cwd=folder, stdin=terminal, stdout=terminal, stderr=terminal,
            env={**os.environ, "TERM": "xterm"}, start_new_session=True,
        )

    def follow(self) -> None:
        """Lets a tenth of a second pass, and puts what was printed on the screen."""
        time.sleep(0.1)
        while select.select([self.keyboard], [], [], 0)[0]:
            # pyte has no second screen, so leaving it is shown as a screen that is cleared.
            text = self.decoder.decode(os.read(self.keyboard, 1 << 16))
            self.stream.feed(text.replace("\x1b[?1049l", "\x1b[2J\x1b[H"))

    def shoot(self, milliseconds: int) -> None:
        self.frames.append(draw(self.screen))
        self.times.append(milliseconds)

    def save(self, name: str, poster: int, poster_milliseconds: int) -> None:
        """The poster comes first, since that is all that a viewer without animation shows."""
        times = [poster_milliseconds, *self.times[:-1], 2000]
        first = self.frames[poster]
        first.save(HERE / name, save_all=True, append_images=self.frames, duration=times, loop=0)


def record(name: str, command: str, screen: pyte.Screen, player: Optional[Player] = None) -> None:
    recording, running = Recording(command, screen), True
    while running:
        running = recording.program.poll() is None
        recording.follow()
        recording.shoot(140 if player else 100)
        if player and (key := player(screen)):
            os.write(recording.keyboard, key.encode())
    if player:
        recording.save(name, len(recording.frames) // 2, 100)
    else:
        recording.save(name, -1, 3000)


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
