"""Speed, memory and start-up time of the whole analysis, beside spaCy sm's tagger and parser."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from common import DATA, NOMINA, load_spacy, unpack

PEER_WORDS = 100_000
SPACY_START = "import spacy; spacy.load('en_core_web_sm')('olive oil')"


def run(*command: str | Path) -> tuple[float, float]:
    """Seconds from start to exit, and peak memory in MB."""
    with tempfile.NamedTemporaryFile("r") as report:
        start = time.perf_counter()
        timed = ["/usr/bin/time", "-f", "%M", "-o", report.name, *command]
        subprocess.run(timed, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start, int(report.read()) / 1024


def best_time(runs: int, *command: str | Path) -> float:
    return min(run(*command)[0] for _ in range(runs))


def spacy_words_per_second(text: str) -> float:
    nlp = load_spacy("sm")
    paragraphs, words = [], 0
    for paragraph in filter(None, text.splitlines()):
        paragraphs.append(paragraph)
        words += len(paragraph.split())
        if words >= PEER_WORDS:
            break
    list(nlp.pipe(paragraphs[:20]))
    start = time.perf_counter()
    for _ in nlp.pipe(paragraphs, batch_size=64):
        pass
    return words / (time.perf_counter() - start)


def throughput(name: str, text: str, path: Path) -> None:
    path.write_text(text)
    words, peer = len(text.split()), spacy_words_per_second(text)
    one, two = (words / best_time(2, NOMINA, "analyze", "--threads", n, path) for n in "12")
    print(f"{name}, {words / 1e6:.1f}M words: spaCy sm {peer:,.0f} words/s")
    print(f"  one thread {one:,.0f}, {one / peer:.0f} times spaCy")
    print(f"  two threads {two:,.0f}, {two / one:.2f} times one")


def memory(wikipedia: bytes, path: Path) -> None:
    for megabytes in (10, 400):
        whole_lines = wikipedia[: wikipedia.rindex(b"\n", 0, min(megabytes, 100) * 10**6) + 1]
        path.write_bytes(whole_lines * max(1, megabytes // 100))
        _, peak = run(NOMINA, "analyze", "--threads", "2", path)
        print(f"Peak memory on {megabytes} MB: {peak:.0f} MB")


def start_up() -> None:
    ours = best_time(20, NOMINA, "interpret", "olive oil")
    theirs = best_time(3, sys.executable, "-c", SPACY_START)
    print(f"Start to exit: {1000 * ours:.0f} ms, 1/{theirs / ours:.0f} of spaCy's {theirs:.2f} s")


def main() -> None:
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    wikipedia = unpack(DATA / "text/wikipedia/part-02.txt.zst") + unpack(
        DATA / "text/wikipedia/part-03.txt.zst"
    )
    records = unpack(DATA / "text/medline/ohsumed-1991.tsv.zst").decode().splitlines()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "text.txt"
        throughput("Wikipedia", wikipedia[: wikipedia.rindex(b"\n", 0, 30 * 10**6)].decode(), path)
        throughput("Medline", "\n\n".join(record.split("\t")[-1] for record in records), path)
        memory(wikipedia, path)
    start_up()


if __name__ == "__main__":
    main()
