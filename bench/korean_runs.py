"""F1 of the runs of nouns that Nomina and Kiwi find in the UD Korean treebanks, by exact span.

usage: korean_runs.py NOMINA DATA_FOLDER [dev|test]
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from kiwipiepy import Kiwi

Morpheme = tuple[int, int, str]
Span = tuple[int, int]

# Sejong's tags and KAIST's.
NOUNS = {"NNG", "NNP", "SL", "SH", "ncn", "ncpa", "ncps", "nq", "f"}
PREFIXES = {"XPN", "SN", "NR", "xp", "nnc", "nno"}
SUFFIXES = {"XSN", "xsn"}
LIGHT_VERBS = {"XSV", "XSA", "xsv", "xsa", "xsm"}


def align(form: str, lemma: str, xpos: str, offset: int) -> Iterator[Morpheme]:
    """The first morpheme that is not spelled out takes the rest of the token."""
    at, tag = 0, xpos
    for morpheme, tag in zip(
        lemma.split("+") if "+" in xpos else [form], xpos.split("+"), strict=False
    ):
        if not form.startswith(morpheme, at):
            break
        yield offset + at, offset + at + len(morpheme), tag
        at += len(morpheme)
    if at < len(form):
        yield offset + at, offset + len(form), tag


def read_treebank(path: Path) -> Iterator[tuple[str, list[Morpheme]]]:
    for block in subprocess.check_output(["zstdcat", path], encoding="utf-8").strip().split("\n\n"):
        text = ""
        morphemes: list[Morpheme] = []
        for row in (line.split("\t") for line in block.split("\n") if not line.startswith("#")):
            morphemes += align(row[1], row[2], row[4], len(text))
            text += row[1] + ("" if "SpaceAfter=No" in row[9] else " ")
        yield text, morphemes


def noun_runs(morphemes: list[Morpheme]) -> set[Span]:
    """Two or more nouns in a row, with their affixes. One that has a light verb is no noun."""
    runs: list[list[Span]] = [[]]
    prefix, last_end = None, 0
    for start, end, tag in morphemes:
        attached, last_end = start == last_end, end
        if prefix is not None and not (attached and tag in NOUNS | PREFIXES):
            prefix = None
            runs.append([])
        run = runs[-1]
        if tag in NOUNS:
            run.append((start if prefix is None else prefix, end))
            prefix = None
        elif tag in PREFIXES:
            prefix = start if prefix is None else prefix
        elif tag in SUFFIXES and run and attached:
            run[-1] = (run[-1][0], end)
        else:
            if tag in LIGHT_VERBS and run and attached:
                run.pop()
            runs.append([])
    return {(run[0][0], run[-1][1]) for run in runs if len(run) > 1}


def found_by_nomina(nomina: str, texts: list[str]) -> list[set[Span]]:
    output = subprocess.check_output(
        [nomina, "analyze", "--lang", "ko", "--input-format", "jsonl", "--fields", "doc,start,end"],
        input="".join(json.dumps({"id": i, "text": text}) + "\n" for i, text in enumerate(texts)),
        encoding="utf-8",
    )
    found: list[set[Span]] = [set() for _ in texts]
    for compound in map(json.loads, output.splitlines()):
        found[int(compound["doc"])].add((compound["start"], compound["end"]))
    return found


def f1(texts: list[str], gold: list[set[Span]], found: list[set[Span]], spaced: bool) -> float:
    def kept(runs: list[set[Span]]) -> set[tuple[int, int, int]]:
        spans = ((i, start, end) for i, own in enumerate(runs) for start, end in own)
        return {
            (i, start, end) for i, start, end in spans if not spaced or " " in texts[i][start:end]
        }

    wanted, given = kept(gold), kept(found)
    return 200 * len(wanted & given) / (len(wanted) + len(given))


def main() -> None:
    nomina, folder = sys.argv[1], Path(sys.argv[2]) / "korean" / "ud"
    part = sys.argv[3] if len(sys.argv) > 3 else "test"
    kiwi = Kiwi(num_workers=1, load_multi_dict=False)
    banks = {
        name: list(read_treebank(folder / f"ko_{name}-ud-{part}.conllu.zst"))
        for name in ("gsd", "kaist")
    }
    banks["both"] = banks["gsd"] + banks["kaist"]
    print(f"{'noun-run F1':14}{'with a space':18}all\n{'':14}" + f"{'Nomina':9}{'Kiwi':9}" * 2)
    for name, sentences in banks.items():
        texts = [text for text, _ in sentences]
        gold = [noun_runs(morphemes) for _, morphemes in sentences]
        by_kiwi = [
            noun_runs([(t.start, t.end, t.tag.split("-")[0]) for t in kiwi.tokenize(text)])
            for text in texts
        ]
        systems = found_by_nomina(nomina, texts), by_kiwi
        scores = (f1(texts, gold, found, spaced) for spaced in (True, False) for found in systems)
        print(f"{name:14}" + "".join(f"{score:<9.1f}" for score in scores))
    print()


if __name__ == "__main__":
    main()
