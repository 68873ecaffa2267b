"""Draws testdata/5213/basic.in as an SVG, with the path that p5213 prints. See README.md."""

import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
CASE = ROOT / "testdata/5213/basic.in"
HALF, HEIGHT, MARGIN = 70, 76, 12


def text(x: float, y: float, size: int, colour: str, content: object) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{content}</text>'


def main() -> None:
    rows, *values = map(int, CASE.read_text().split())
    command = ["cargo", "run", "--quiet", "--bin", "p5213"]
    printed = subprocess.check_output(command, cwd=ROOT, input=CASE.read_bytes())
    path = [int(number) for number in printed.split()[1:]]
    corners = [
        (MARGIN + (2 * index + row % 2) * HALF, MARGIN + row * HEIGHT)
        for row in range(rows)
        for index in range(rows - row % 2)
    ]

    bricks, labels = [], []
    for number, (x, y) in enumerate(corners, 1):
        fill, badge = ("#ffe9b8", "#b4530a") if number in path else ("#f1f3f5", "#6b7480")
        bricks.append(
            f'<rect x="{x + 2}" y="{y + 2}" width="{2 * HALF - 4}" height="{HEIGHT - 4}" rx="8"'
            f' fill="{fill}" stroke="#444c56"/>'
            f'<path d="M{x + HALF} {y + 8}v{HEIGHT - 16}" stroke="#adb5bd"/>'
        )
        for offset, value in zip((22, 2 * HALF - 22), values[2 * number - 2 : 2 * number]):
            labels.append(text(x + offset, y + 28, 22, "#1f2328", value))
        labels.append(f'<circle cx="{x + HALF}" cy="{y + HEIGHT / 2}" r="15" fill="{badge}"/>')
        labels.append(text(x + HALF, y + HEIGHT / 2 + 5, 13, "white", f"#{number}"))
    centres = (corners[number - 1] for number in path)
    points = " ".join(f"{x + HALF},{y + HEIGHT / 2}" for x, y in centres)
    line = f'<polyline points="{points}" fill="none" stroke="#b4530a" stroke-width="5"/>'

    width, height = 2 * (HALF * rows + MARGIN), HEIGHT * rows + 2 * MARGIN
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        ' font-family="sans-serif" text-anchor="middle">'
        '<rect width="100%" height="100%" rx="10" fill="white"/>'
    )
    (HERE / "5213.svg").write_text("\n".join([opening, *bricks, line, *labels, "</svg>\n"]))


if __name__ == "__main__":
    main()
