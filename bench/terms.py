"""How many of the top 500 terms of MEDLINE abstracts are MeSH terms, for Nomina and for pyate, and
how long `terms` takes beside `analyze`."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from common import DATA, nomina_json, unpack
from corpus_runs import medline_rows, time_run

TOP = 500
RUNS = [[], ["--adjectives"], ["--rank", "c-value"], ["--rank", "frequency"]]


def fold(term: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", term.lower()))


def mesh_terms() -> set[str]:
    rows = unpack(DATA / "mesh" / "2024" / "terms2024.tsv.zst").decode().split("\n")[1:-1]
    return {fold(row.split("\t")[4]) for row in rows}


def pyate_lists(corpus: Path, kept: Path | None) -> dict[str, list[str]]:
    if kept and kept.exists():
        output = kept.read_text(encoding="utf-8")
    else:
        script = Path(__file__).with_name("pyate_terms.py")
        output = subprocess.check_output([sys.executable, script, corpus], encoding="utf-8")
        if kept:
            kept.write_text(output, encoding="utf-8")
    lists = defaultdict(list)
    for row in output.splitlines():
        method, term = row.split("\t")
        lists[f"pyate {method}"].append(term)
    return lists


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=20, help="take every Nth abstract")
    parser.add_argument("--keep", type=Path, help="a file in which to keep pyate's lists")
    options = parser.parse_args()
    rows, mesh = medline_rows(options.every), mesh_terms()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["NOMINA_DATA"] = folder
        corpus = Path(folder, "medline.tsv")
        corpus.write_text("\n".join(rows) + "\n", encoding="utf-8")
        lists = pyate_lists(corpus, options.keep)
        for run in RUNS:
            terms = nomina_json("terms", "--top", str(TOP), *run, corpus)
            lists[" ".join(["nomina terms", *run])] = [term["text"] for term in terms]
        print(f"{len(rows):,} abstracts\n| list | MeSH terms in the top {TOP} |")
        for name, texts in lists.items():
            print(f"| {name} | {sum(fold(text) in mesh for text in texts)} |")
        print("| command | CPU seconds | ratio | ratio by the clock, all cores |")
        analyze = None
        for command in (["analyze"], ["terms"], ["terms", "--adjectives"]):
            cpu, wall = time_run(*command, corpus)
            analyze = analyze or (cpu, wall)
            ratios = f"{cpu / analyze[0]:.2f} | {wall / analyze[1]:.2f}"
            print(f"| {' '.join(command)} | {cpu:.1f} | {ratios} |")


if __name__ == "__main__":
    main()
