"""Exact nearest-neighbour interpretation against Tratz's training rows, through the program.

One thread, CPU time, start-up and JSON output included. No compound repeats or is an example.
"""

import argparse
import random
import resource
import subprocess
import tempfile
from pathlib import Path

COMPOUNDS = 300_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="build/nomina")
    parser.add_argument("--data", type=Path, required=True)
    arguments = parser.parse_args()
    folder = arguments.data / "gold/relations/tratz/fine-random"
    train, test = (
        [tuple(line.split("\t")[:2]) for line in (folder / name).read_text().splitlines()]
        for name in ("train.tsv", "test.tsv")
    )
    generator = random.Random(1)
    drawn = {(generator.choice(test)[0], generator.choice(test)[1]) for _ in range(COMPOUNDS)}
    compounds = sorted(drawn - set(train))
    generator.shuffle(compounds)
    print(f"\n{len(compounds):,} compounds against {len(train):,} examples\n")
    print("| options | compounds/s |\n|---|--:|")
    with tempfile.NamedTemporaryFile("w", suffix=".txt") as source:
        print(*map(" ".join, compounds), sep="\n", file=source, flush=True)
        for options in ["--measure wup", "--measure lin", "--measure wup --k 10"]:
            command = [arguments.program, "interpret", "--method=neighbour", "--threads=1"]
            command += ["--examples", folder / "train.tsv", "--fields=relation", *options.split()]
            before = resource.getrusage(resource.RUSAGE_CHILDREN)
            subprocess.run([*command, "-i", source.name], stdout=subprocess.DEVNULL, check=True)
            after = resource.getrusage(resource.RUSAGE_CHILDREN)
            seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
            print(f"| `{options}` | {len(compounds) / seconds:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
