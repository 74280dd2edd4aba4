"""Writes Kiwi's analysis of headlines and dictionary examples as CoNLL-U, for the segmenter.

usage: korean_morphemes.py DATA_FOLDER > morphemes.conllu
"""

import csv
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from kiwipiepy import Kiwi

HELD_OUT_HEADLINE = 20  # every twentieth headline is left for reading the output
EXAMPLE_STEP = 2
EXAMPLE = re.compile(r"^      - ([가-힣][^:\n]*[.?!])$", re.MULTILINE)


def unpack(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def sentences(folder: Path) -> Iterator[str]:
    rows = csv.DictReader(unpack("zstdcat", folder / "headlines.csv.zst").splitlines())
    yield from (row["title"] for i, row in enumerate(rows) if i % HELD_OUT_HEADLINE)
    entries = unpack("tar", "--zstd", "-xOf", folder / "krdict-entries.tar.zst")
    yield from EXAMPLE.findall(entries)[::EXAMPLE_STEP]


def conllu(kiwi: Kiwi, sentence: str) -> Iterator[str]:
    """A row for each morpheme; those that share a syllable are written under the first."""
    pieces = []
    end = 0
    for token in kiwi.tokenize(sentence):
        if token.end > end:
            pieces.append((max(token.start, end), token.end, token.tag.split("-")[0]))
            end = token.end
    for number, (start, end, tag) in enumerate(pieces, 1):
        form = sentence[start:end].strip()
        spacing = "_" if sentence[end : end + 1].isspace() else "SpaceAfter=No"
        yield f"{number}\t{form}\t{form}\t_\t{tag}\t_\t_\t_\t_\t{spacing}\n"
    yield "\n"


def main() -> None:
    kiwi = Kiwi(num_workers=1, load_multi_dict=False)
    for sentence in sentences(Path(sys.argv[1]) / "korean"):
        sys.stdout.writelines(conllu(kiwi, sentence))


if __name__ == "__main__":
    main()
