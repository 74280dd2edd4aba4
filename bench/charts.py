"""Two small kinds of SVG chart, for the figures in docs/."""

from html import escape
from pathlib import Path

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 720, 400, 56, 16, 56, 96
COLOURS = ["#0072b2", "#d55e00", "#009e73"]


class Chart:
    """Accuracy in percent, from `low` to `high`, over a row of labelled places."""

    def __init__(self, title: str, axis: str, places: list[str], low: int, high: int) -> None:
        self.low, self.high = low, high
        self.step = (WIDTH - LEFT - RIGHT) / len(places)
        self.parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>']
        self.text(LEFT, 20, title, 'font-weight="bold"')
        self.text(WIDTH / 2, HEIGHT - 8, axis, 'text-anchor="middle"')
        for value in range(low, high + 1, 5 if high - low <= 40 else 20):
            y = self.y(value)
            self.parts.append(f'<path d="M{LEFT} {y:.1f}H{WIDTH - RIGHT}" stroke="#ddd"/>')
            self.text(LEFT - 6, y + 4, f"{value}%", 'text-anchor="end"')
        for i, place in enumerate(places):
            x, y = self.x(i), HEIGHT - BOTTOM + 16
            slanted = f'text-anchor="end" transform="rotate(-35 {x:.1f} {y})"'
            self.text(x, y, place, slanted if len(place) > 5 else 'text-anchor="middle"')

    def x(self, place: float) -> float:
        return LEFT + (place + 0.5) * self.step

    def y(self, value: float) -> float:
        return TOP + (self.high - value) / (self.high - self.low) * (HEIGHT - TOP - BOTTOM)

    def text(self, x: float, y: float, words: str, style: str) -> None:
        self.parts.append(f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(words)}</text>')

    def lines(self, series: dict[str, list[float]]) -> "Chart":
        for colour, values in zip(COLOURS, series.values(), strict=False):
            points = " ".join(f"{self.x(i):.1f},{self.y(v):.1f}" for i, v in enumerate(values))
            style = f'fill="none" stroke="{colour}" stroke-width="2"'
            self.parts.append(f'<polyline points="{points}" {style}/>')
        return self.legend(list(series))

    def bars(self, series: dict[str, list[float]]) -> "Chart":
        width = self.step / (len(series) + 1)
        for n, values in enumerate(series.values()):
            for i, value in enumerate(values):
                x, y = self.x(i) + (n - len(series) / 2) * width, self.y(value)
                size = f'width="{width:.1f}" height="{self.y(self.low) - y:.1f}"'
                self.parts.append(f'<rect x="{x:.1f}" y="{y:.1f}" {size} fill="{COLOURS[n]}"/>')
        return self.legend(list(series))

    def legend(self, names: list[str]) -> "Chart":
        for n, name in enumerate(names):
            self.text(LEFT + n * 215, 42, f"\N{BLACK SQUARE} {name}", f'fill="{COLOURS[n]}"')
        return self

    def save(self, path: Path) -> None:
        head = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
            'font-family="sans-serif" font-size="12">'
        )
        path.write_text("\n".join([head, *self.parts, "</svg>\n"]), encoding="utf-8")
