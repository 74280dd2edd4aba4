"""Exact nearest-neighbour interpretation against Tratz's training rows, through the program.

One thread, CPU time, start-up and JSON output included. No compound repeats or is an example.
"""

import random
import tempfile

from common import DATA
from timing import cpu_seconds

COMPOUNDS = 300_000


def main() -> None:
    folder = DATA / "gold/relations/tratz/fine-random"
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
            command = ["interpret", "--method=neighbour", "--threads=1", "--fields=relation"]
            command += ["--examples", str(folder / "train.tsv"), *options.split()]
            seconds = cpu_seconds(*command, "--input", source.name)
            print(f"| `{options}` | {len(compounds) / seconds:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
