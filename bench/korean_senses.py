"""Table 4 of Yang et al. (2010), on homographs in compounds from a dictionary's examples.

usage: korean_senses.py NOMINA DATA_FOLDER [dev|test]
"""

import csv
import json
import math
import re
import subprocess
import sys
from pathlib import Path

METHODS = {
    "base": "71.25",
    "base+cca": "84.20",
    "base+cca+cpa": "87.27",
    "cca": "",
    "cpa": "",
    "profiles": "",
}


def predicative_nouns(data: Path) -> set[str]:
    archive = data / "korean" / "krdict-entries.tar.zst"
    entries = subprocess.check_output(["tar", "--zstd", "-xOf", archive], encoding="utf-8")
    return set(re.findall(r"^000_KEYWORD: (\w+)(?:하다|되다|시키다)__동사", entries, re.MULTILINE))


def outcomes(nomina: str, method: str, rows: list[dict[str, str]]) -> list[bool]:
    output = subprocess.check_output(
        [nomina, "interpret", "--lang", "ko", "--method", method, "--format", "jsonl"],
        input="".join(row["compound"] + "\n" for row in rows),
        encoding="utf-8",
    )
    senses = (
        json.loads(line)["words"][int(row["word"])]["sense"] or {}
        for row, line in zip(rows, output.splitlines(), strict=True)
    )
    return [sense.get("id") == row["entry_id"] for row, sense in zip(rows, senses, strict=True)]


def with_interval(right: list[bool]) -> str:
    """The share that is right, with Wilson's 95% interval."""
    n, share, z = len(right), sum(right) / len(right), 1.96
    centre = (share + z * z / (2 * n)) / (1 + z * z / n)
    margin = z * math.sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n)
    return f"{100 * share:.1f} ({100 * (centre - margin):.1f}-{100 * (centre + margin):.1f})"


def main() -> None:
    nomina, data = sys.argv[1], Path(sys.argv[2])
    part = sys.argv[3] if len(sys.argv) > 3 else "test"
    with (data / "gold" / "senses-ko" / f"{part}.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    verbs = predicative_nouns(data)
    has_verb = [
        any(
            word in verbs for i, word in enumerate(row["compound"].split()) if i != int(row["word"])
        )
        for row in rows
    ]
    print("Yang et al. (2010), Table 4: accuracy on homographs in %, with 95% intervals.")
    print("This is not the paper's test set, which is private. These compounds come from a")
    print("dictionary's examples; they are shorter than the paper's, and their senses more even.\n")
    print(f"{'method':22}{'paper':8}{f'all {len(rows)}':20}{sum(has_verb)} with a predicative noun")
    for method, published in METHODS.items():
        right = outcomes(nomina, method, rows)
        verbal = [outcome for outcome, kept in zip(right, has_verb, strict=True) if kept]
        name = method + " (default)" * (method == "profiles")
        print(f"{name:22}{published:8}{with_interval(right):20}{with_interval(verbal)}")
    print()


if __name__ == "__main__":
    main()
