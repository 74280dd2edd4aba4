"""SemCor's noun pairs, from NLTK's copy (`python -m nltk.downloader semcor`)."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path
from xml.etree import ElementTree

WORDNET = Path(os.environ.get("WORDNET", "/usr/share/wordnet"))
SEMCOR = Path(os.environ.get("NLTK_DATA", Path.home() / "nltk_data")) / "corpora" / "semcor"


@dataclass(frozen=True)
class Noun:
    text: str
    lemma: str
    offsets: frozenset[int]  # of its tagged synsets; empty if it has none


@cache
def offsets_by_key() -> dict[str, int]:
    rows = map(str.split, (WORDNET / "index.sense").read_text().splitlines())
    return {row[0]: int(row[1]) for row in rows}


def sense_keys(token: ElementTree.Element) -> list[str]:
    keys = [f"{token.get('lemma')}%{sense}" for sense in token.get("lexsn", "").split(";")]
    return [key for key in keys if "%1" in key and key in offsets_by_key()]


def documents(split: str) -> Iterator[ElementTree.Element]:
    """Every other document, in order of name, is for tuning ("dev") and the rest for "test"."""
    paths = sorted(SEMCOR.glob("brown[12]/tagfiles/*.xml"), key=lambda path: path.name)
    return (ElementTree.parse(path).getroot() for path in paths[split == "test" :: 2])


def is_common_noun(token: ElementTree.Element) -> bool:
    return token.get("pos") in ("NN", "NNS") and not token.get("pn")


def noun_pairs(split: str) -> Iterator[list[Noun]]:
    """Runs of exactly two common nouns."""
    for document in documents(split):
        for sentence in document.iter("s"):
            for are_nouns, tokens in groupby(sentence, is_common_noun):
                if are_nouns and len(run := list(tokens)) == 2:
                    yield [
                        Noun(
                            (token.text or "").replace("_", " "),
                            token.get("lemma", ""),
                            frozenset(offsets_by_key()[key] for key in sense_keys(token)),
                        )
                        for token in run
                    ]
