"""How well compounds are found in raw text, beside spaCy.

A link is a pair of start offsets: a noun or proper noun, and the common noun that it modifies. A
run is the span of two or more nouns in a row inside one noun phrase.
"""

import argparse
import io
import json
import tarfile
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any
from xml.etree import ElementTree

from common import DATA, analyze, load_spacy, unpack

Spans = set[tuple[int, int]]
Gold = list[tuple[str, Spans]]
NOUNS = ("NOUN", "PROPN")


def ewt_links(part: str) -> Gold:
    lines = (DATA / f"gold/links/ewt-{part}.jsonl").read_text().splitlines()
    return [(row["text"], {(m, h) for m, h in row["links"]}) for row in map(json.loads, lines)]


def gum_links(part: str) -> Gold:
    gold = []
    for block in unpack(DATA / f"treebanks/gum/gum-open-{part}.conllu.zst").decode().split("\n\n"):
        lines = block.splitlines()
        text = next((line[9:] for line in lines if line.startswith("# text = ")), "")
        rows = [row for row in (line.split("\t") for line in lines) if row[0].isdigit()]
        starts, position = [], 0
        for row in rows:
            starts.append(max(text.find(row[1], position), position))
            position = starts[-1] + len(row[1])
        links = {
            (start, starts[int(row[6]) - 1])
            for start, row in zip(starts, rows, strict=True)
            if row[7] == "compound" and row[3] in NOUNS and rows[int(row[6]) - 1][3] == "NOUN"
        }
        gold.append((text, links))
    return gold


def runs_of(words: list[tuple[int, int, bool]]) -> Spans:
    groups = [list(group) for noun, group in groupby(words, key=lambda word: word[2]) if noun]
    return {(group[0][0], group[-1][1]) for group in groups if len(group) > 1}


def genia_tokens(node: ElementTree.Element) -> Iterator[tuple[str, str]]:
    """Each piece of text with its tag; a phrase that is no noun phrase breaks a run."""
    breaks = node.tag == "cons" and node.get("cat") != "NP"
    yield node.text or "", node.get("cat", "") if node.tag == "tok" else "|" if breaks else ""
    for child in node:
        yield from genia_tokens(child)
        yield child.tail or "", ""
    yield "", "|" if breaks else ""


def genia_runs() -> Gold:
    """The abstracts whose PMID ends in 0, which the tagger's trainer leaves out."""
    gold = []
    packed = io.BytesIO(unpack(DATA / "treebanks/genia/treebank-v1-xml.tar.zst"))
    with tarfile.open(fileobj=packed) as archive:
        files = [archive.extractfile(member) for member in archive if member.name.endswith(".xml")]
        articles = [ElementTree.parse(file) for file in files if file]
    for article in articles:
        if not article.findtext(".//PMID", "").endswith("0"):
            continue
        for sentence in article.iter("sentence"):
            text, words = "", []
            for piece, tag in genia_tokens(sentence):
                if tag:
                    words.append((len(text), len(text) + len(piece), tag.startswith("NN")))
                text += piece
            gold.append((text, runs_of(words)))
    return gold


def our_links(compounds: list[dict[str, Any]]) -> Spans:
    pairs = [
        (c["words"][k["modifier"]], c["words"][k["head"]]) for c in compounds for k in c["links"]
    ]
    return {(m["start"], h["start"]) for m, h in pairs if m["pos"] in NOUNS and h["pos"] == "NOUN"}


def our_runs(compounds: list[dict[str, Any]]) -> Spans:
    own = [c["words"] for c in compounds if not c.get("shares_head")]
    return set().union(
        *(runs_of([(w["start"], w["end"], w["pos"] in NOUNS) for w in ws]) for ws in own)
    )


def spacy_links(doc: Any) -> Spans:
    return {
        (token.idx, token.head.idx)
        for token in doc
        if token.dep_ == "compound" and token.pos_ in NOUNS and token.head.pos_ == "NOUN"
    }


def spacy_runs(doc: Any) -> Spans:
    """spaCy splits at hyphens, so its tokens are joined again and take the last one's tag."""
    words: list[tuple[int, int, bool]] = []
    for token in doc:
        joined = (
            token.i
            and not doc[token.i - 1].whitespace_
            and "-" in (token.text, doc[token.i - 1].text)
        )
        start = words.pop()[0] if joined else token.idx
        words.append((start, token.idx + len(token), token.pos_ in NOUNS))
    return runs_of(words)


def f1(gold: Gold, found: list[Spans]) -> str:
    right = sum(len(spans & ours) for (_, spans), ours in zip(gold, found, strict=True))
    true, claimed = sum(len(spans) for _, spans in gold), sum(map(len, found))
    precision, recall = 100 * right / claimed, 100 * right / true
    return f"{200 * right / (true + claimed):.1f} (P {precision:.1f}, R {recall:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=["dev", "test"], default="dev")
    parser.add_argument("--peers", nargs="*", default=["sm", "lg"], help="spaCy models")
    arguments = parser.parse_args()
    Reader = Callable[[Any], Spans]
    tasks: list[tuple[str, Gold, Reader, Reader]] = [
        (f"EWT {arguments.part} links", ewt_links(arguments.part), our_links, spacy_links),
        (f"GUM {arguments.part} links", gum_links(arguments.part), our_links, spacy_links),
    ]
    if arguments.part == "test":
        tasks.append(("GENIA held-out runs", genia_runs(), our_runs, spacy_runs))
    peers = {size: load_spacy(size) for size in arguments.peers}
    for name, gold, ours, theirs in tasks:
        texts = [text for text, _ in gold]
        found = analyze(texts, "--fields", "doc,words,modifier,shares_head")
        print(f"{name}, F1\n  Nomina    {f1(gold, [ours(compounds) for compounds in found])}")
        for size, nlp in peers.items():
            print(f"  spaCy {size}  {f1(gold, [theirs(doc) for doc in nlp.pipe(texts)])}")


if __name__ == "__main__":
    main()
