"""The Python package beside the command, NLTK and spaCy. One thread, in CPU time."""

import argparse
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import orjson
import spacy
from common import abstracts
from similarity import nltk_rate, open_nltk, vocabularies
from speed import SPACY_START

import nomina
import nomina.spacy

PROGRAM = Path(nomina.__file__).with_name("nomina")
WORDNET = Path("/usr/share/wordnet")


def cpu_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def seconds(work: Callable[[], object], runs: int = 2) -> float:
    times = []
    for _ in range(runs):
        start = cpu_time()
        work()
        times.append(cpu_time() - start)
    return min(times)


def run(*command: str | Path) -> None:
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)


def batches(texts: list[str], scratch: Path) -> None:
    path = scratch / "texts.jsonl"
    path.write_bytes(b"".join(orjson.dumps({"text": text}) + b"\n" for text in texts))
    words = sum(len(text.split()) for text in texts)
    command = seconds(lambda: run(PROGRAM, "analyze", "--threads=1", path))
    print(f"{words:,} words; the command: {words / command:,.0f} words/s")

    def stream() -> Iterator[nomina.Compounds]:
        """On a new engine, so that its caches are as cold as the command's."""
        return nomina.Engine().analyze_many(texts, threads=1)

    ways: dict[str, Callable[[], object]] = {
        "each result received": lambda: deque(stream(), 0),
        "every result kept in a list": lambda: list(stream()),
        "a field of each read": lambda: [c.key for found in stream() for c in found],
        "to a DataFrame": lambda: nomina.to_pandas(stream()),
    }
    for name, work in ways.items():
        print(f"  analyze_many, {name}: {command / seconds(work):.0%} of that")

    given = [compound.text.replace("\n", " ") for found in stream() for compound in found]
    path = scratch / "compounds.txt"
    path.write_text("\n".join(given))
    command = seconds(lambda: run(PROGRAM, "interpret", "--threads=1", "--input", path))
    ours = seconds(lambda: deque(nomina.Engine().interpret_many(given, threads=1), 0))
    print(f"  interpret_many: {command / ours:.0%} of {len(given) / command:,.0f} compounds/s")


def single_calls(scratch: Path) -> None:
    reader, generator = open_nltk(WORDNET, scratch), random.Random(1)
    for title, words in vocabularies(WORDNET).items():
        pairs = [(generator.choice(words), generator.choice(words)) for _ in range(300_000)]

        def score_each(pairs: list[tuple[str, str]] = pairs) -> None:
            for a, b in pairs:
                nomina.similarity(a, b)

        ours, peer = len(pairs) / seconds(score_each, 1), nltk_rate(reader, "wup", pairs[:1500], 0)
        print(
            f"similarity, {title}: {ours:,.0f} calls/s; NLTK {peer:,.0f} ({ours / peer:.0f} times)"
        )


def start_up() -> None:
    first = "import nomina; nomina.analyze('The olive oil spilled.')[0].paraphrase"
    ours = seconds(lambda: run(sys.executable, "-c", first), 5)
    peer = seconds(lambda: run(sys.executable, "-c", SPACY_START))
    print(f"first result: {1000 * ours:.0f} ms; spaCy {1000 * peer:.0f} ms (1/{peer / ours:.0f})")


def component(texts: list[str]) -> None:
    nlp = spacy.load("en_core_web_sm")
    docs = list(nlp.pipe(texts[:5]))
    peer = seconds(lambda: docs.extend(nlp.pipe(texts, batch_size=64)), 1)
    for use_tags in (False, True):
        add = nlp.create_pipe("nomina", config={"use_tags": use_tags})
        ours = seconds(partial(deque, map(add, docs[5:]), 0), 1)
        print(f"spaCy component, use_tags={use_tags}: adds {ours / peer:.1%} to en_core_web_sm")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--abstracts", type=int, default=6000)
    texts = abstracts()[: parser.parse_args().abstracts]
    with tempfile.TemporaryDirectory() as scratch:
        batches(texts, Path(scratch))
        single_calls(Path(scratch))
    start_up()
    component(texts[: len(texts) // 15])


if __name__ == "__main__":
    main()
