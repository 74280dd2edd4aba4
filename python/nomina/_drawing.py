"""A compound's tree as SVG, for notebooks."""

from collections.abc import Mapping
from typing import Any

CHARACTER_WIDTH, LEVEL_HEIGHT, MARGIN = 8, 34, 12


def _width(text: str) -> int:
    """In a monospaced font, where Hangul and Han take two cells."""
    return CHARACTER_WIDTH * sum(2 if ord(character) >= 0x1100 else 1 for character in text)


def _text(x: float, y: float, text: str, style: str = "") -> str:
    from html import escape

    shown = "".join(character if character.isprintable() else " " for character in text)
    return f'<text x="{x}" y="{y}" {style}>{escape(shown)}</text>'


def draw_tree(compound: Mapping[str, Any]) -> str | None:
    words = [word["text"] for word in compound.get("words", ())]
    if not words:
        return None
    links, caption = compound.get("links", ()), compound.get("paraphrase") or ""
    labels = [link.get("relation") or "" for link in links]
    column = max(map(_width, words)) + 2 * MARGIN
    overhang = max(0, max(map(_width, labels), default=0) - 2 * column) // 2
    width = max(column * len(words) + 2 * overhang, _width(caption)) + 2 * MARGIN
    left, ground = (width - column * (len(words) - 1)) / 2, LEVEL_HEIGHT * len(links) + MARGIN

    # Where the top of the subtree that ends in each word is. Each link has a level of its own.
    tops = [(left + column * index, ground) for index in range(len(words))]
    parts = [_text(x, y + 16, word) for (x, y), word in zip(tops, words, strict=True)]
    for level, (link, label) in enumerate(zip(links, labels, strict=True), 1):
        (x1, y1), (x2, y2) = tops[link["modifier"]], tops[link["head"]]
        x, y = (x1 + x2) / 2, ground - LEVEL_HEIGHT * level + 16
        parts.append(f'<path d="M{x1} {y1}V{y}H{x2}V{y2}" fill="none" stroke="#888"/>')
        parts.append(_text(x, y - 5, label, 'font-size="11" fill="#2a6fb8"'))
        tops[link["head"]] = (x, y - 16)
    parts.append(_text(width / 2, ground + 40, caption, 'font-style="italic" fill="#666"'))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{ground + 52}" '
        'font-family="monospace" font-size="13" text-anchor="middle">'
        f'<rect width="100%" height="100%" fill="white"/>{"".join(parts)}</svg>'
    )
