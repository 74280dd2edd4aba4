"""`nomina count`: its tuples against EWT's arcs, and its speed beside spaCy's.

With --full it also counts all 64M words of Wikipedia.
"""

import struct
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from common import DATA, NOMINA, load_spacy, unpack

VERB_TABLES = ("verb-subject", "verb-object", "verb-preposition-noun")
OTHER_TABLES = ("subject-verb-object", "noun-preposition-noun", "coordinated")
Tuples = Counter[tuple[str, bytes, bytes]]


def read_tuples(path: Path, tables: tuple[str, ...]) -> Tuples:
    """The layout is in docs/counts.md."""
    file = path.read_bytes()
    (count,) = struct.unpack_from("<Q", file, len(file) - 16)
    directory = struct.iter_unpack("<48sQQQ", file[-16 - 72 * count : -16])
    sections = {name.rstrip(b"\0").decode(): file[at : at + n] for name, at, n, _ in directory}
    words = sections["words.bytes"].split(b"\0")
    tuples: Tuples = Counter()
    for table in tables:
        starts, seconds, counts = (
            memoryview(sections[f"{table}.{part}"]).cast("I")
            for part in ("seconds.starts", "seconds.items", "counts")
        )
        for first in range(len(starts) - 1):
            for i in range(starts[first], starts[first + 1]):
                tuples[table, words[first], words[seconds[i]]] = counts[i]
    return tuples


def count(output: Path, *inputs: Path) -> tuple[float, float]:
    """Gives the CPU seconds and the peak megabytes of one thread."""
    timed = ["/usr/bin/time", "-f", "%U %S %M", NOMINA, "count", "--threads", "1", "-o"]
    report = subprocess.run([*timed, output, *inputs], capture_output=True, text=True, check=True)
    user, system, kilobytes = map(float, report.stderr.split()[-3:])
    return user + system, kilobytes / 1024


def without_lemma(line: str) -> str:
    cells = line.split("\t")
    return "\t".join([*cells[:2], "_", *cells[3:]]) if len(cells) == 10 else line


def score_tuples(treebank: Path, folder: Path) -> None:
    """A tuple is right only with the right words, particle and preposition."""
    lines = unpack(treebank).decode().splitlines()
    text = "\n\n".join(line[9:] for line in lines if line.startswith("# text = "))
    (folder / "raw.txt").write_text(text)
    (folder / "arcs.conllu").write_text("\n".join(map(without_lemma, lines)) + "\n")
    count(folder / "found", folder / "raw.txt")
    count(folder / "arcs", folder / "arcs.conllu")
    count(folder / "lemmas", treebank)
    print(f"Tuples from the raw text of {treebank.name}: their number, then precision and recall")
    print("against its arcs, and against its arcs and lemmas (which correct misspellings)")
    for tables in (VERB_TABLES, *((table,) for table in VERB_TABLES + OTHER_TABLES)):
        found = read_tuples(folder / "found", tables)
        row = f"  {'the three verb tables' if len(tables) > 1 else tables[0]:24}{found.total():6}"
        for name in ("arcs", "lemmas"):
            gold = read_tuples(folder / name, tables)
            right = 100 * (gold & found).total()
            row += f"{right / found.total():8.1f}{right / gold.total():6.1f}"
        print(row)


def spacy_speed(paragraphs: list[str]) -> float:
    nlp = load_spacy("sm")
    start = time.process_time()
    for _ in nlp.pipe(paragraphs):
        pass
    return sum(len(text.split()) for text in paragraphs) / (time.process_time() - start)


def time_counting(parts: list[Path], folder: Path, full: bool) -> None:
    paragraphs = unpack(parts[0]).decode().split("\n")
    sample = "\n".join(paragraphs[: len(paragraphs) * 3 // 8])
    (folder / "sample.txt").write_text(sample)
    runs = [(len(sample.split()), [folder / "sample.txt"])]
    if full:
        runs.append((sum(len(unpack(part).split()) for part in parts), parts))
    peer = spacy_speed([text for text in paragraphs[:800] if text])
    print(f"spaCy sm, tagger and parser: {peer:,.0f} words a CPU second")
    for words, inputs in runs:
        seconds, megabytes = count(folder / "counts", *inputs)
        print(
            f"nomina count, {words / 1e6:.1f}M words: {words / seconds:,.0f} words a CPU second "
            f"({words / seconds / peer:.1f} times spaCy), {megabytes:.0f} MB"
        )


def main(full: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        score_tuples(DATA / "treebanks/ewt/en_ewt-test.conllu.zst", Path(folder))
        time_counting(sorted((DATA / "text/wikipedia").iterdir()), Path(folder), full)


if __name__ == "__main__":
    main("--full" in sys.argv)
