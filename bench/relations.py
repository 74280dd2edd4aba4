"""The relation classifier: accuracy, calibration, training time and speed."""

import argparse
import json
import random
import resource
import subprocess
import tempfile
from pathlib import Path

from common import DATA, NOMINA

GOLD = DATA / "gold" / "relations"
SPLITS = [
    f"{grain}-{split}"
    for split in ("random", "lexical-full", "lexical-mod", "lexical-head")
    for grain in ("fine", "coarse")
]
PAIRS = 400_000


def cpu_seconds(*arguments: str | Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(*arguments, output=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def run(*arguments: str | Path, output: int = subprocess.PIPE) -> bytes:
    """Each of Kim & Baldwin's files has one bad row, which makes the exit status 1."""
    result = subprocess.run([NOMINA, *map(str, arguments)], stdout=output, stderr=subprocess.PIPE)
    if result.returncode and b"has no label" not in result.stderr:
        raise SystemExit(result.stderr.decode())
    return result.stdout


def report(name: str, model: str | Path, test: Path, training: str = "") -> None:
    # Naming the method keeps the role model, which has seen fine-random, from revising a label.
    alone = ["--method", "classifier"] if training else []
    scores = json.loads(run("eval", "--format", "jsonl", "--relations", model, *alone, test))
    print(
        f"| {name} | {scores['accuracy']:.1%} ({scores['low']:.1%} to {scores['high']:.1%}) "
        f"| {100 * scores['weighted_f1']:.1f} | {scores['calibration_error']:.3f} "
        f"| {scores['confident_half']:.1%} | {training} |",
        flush=True,
    )


def train_and_report(name: str, train: Path, test: Path, folder: Path) -> None:
    model = folder / "trained.model"
    seconds = cpu_seconds("train", train, "-o", model)
    report(name, model, test, f"{seconds:.1f} s")


def measure_accuracy(splits: list[str], folder: Path) -> None:
    print("| test set | accuracy | weighted F1 | calibration error | confident half | training |")
    print("|---|---|---|---|---|---|")
    kim = GOLD / "kim-baldwin"
    report("shipped `tratz`, fine-random", "tratz", GOLD / "tratz/fine-random/test.tsv")
    report("shipped `barker`, Kim & Baldwin", "barker", kim / "test")
    train_and_report("Kim & Baldwin", kim / "train", kim / "test", folder)
    for name in splits:
        split = GOLD / "tratz" / name
        train_and_report(name, split / "train.tsv", split / "test.tsv", folder)


def measure_speed(folder: Path) -> None:
    """Random pairs are new compounds; drawn from all of WordNet, their words are new too."""
    rows = (GOLD / "tratz/fine-random/test.tsv").read_text().splitlines()
    index = Path("/usr/share/wordnet/index.noun").read_text().splitlines()
    sources = {
        "words of Tratz's test set": [word for row in rows for word in row.split("\t")[:2]],
        "all WordNet nouns": [line.split()[0] for line in index if not line.startswith(" ")],
    }
    print("\n| random pairs of | fields | compounds a second |\n|---|---|---|")
    for name, words in sources.items():
        drawn = random.Random(0).choices([word for word in words if word.isalpha()], k=2 * PAIRS)
        pairs = folder / "pairs.txt"
        pairs.write_text("".join(f"{drawn[2 * i]} {drawn[2 * i + 1]}\n" for i in range(PAIRS)))
        for fields in ("text,relation,confidence", "all"):
            options = ["--fields", fields] if fields != "all" else []
            seconds = cpu_seconds("interpret", "--threads", "1", "--input", pairs, *options)
            print(f"| {name} | {fields} | {PAIRS / seconds:,.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--splits", nargs="*", choices=SPLITS, default=SPLITS)
    with tempfile.TemporaryDirectory() as folder:
        measure_accuracy(parser.parse_args().splits, Path(folder))
        measure_speed(Path(folder))


if __name__ == "__main__":
    main()
