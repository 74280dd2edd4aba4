"""Category-pair rules: coverage and agreement on MeSH, and accuracy on Tratz over WordNet."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from common import DATA, NOMINA, ROOT, nomina_json

TRATZ = DATA / "gold/relations/tratz/coarse-random"
CURVE = [(0.7, 2), (0.8, 2), (0.8, 4), (0.9, 2), (0.9, 4), (0.95, 4), (0.95, 8), (1.0, 16)]


def descend(*arguments: str | Path | float) -> dict[str, str]:
    command = [NOMINA, "descend", *map(str, arguments)]
    report = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return dict(line.split("\t")[:2] for line in report.splitlines() if line)


def scores(report: dict[str, str]) -> str:
    names = ["rules", "coverage", "accuracy over compounds", "accuracy over rules"]
    return " | ".join(report[name] for name in names)


def token_coverage() -> None:
    print("| finder | two-word MeSH tokens | covered | by rules between wider categories |")
    for finder in ("tagger", "term-pairs"):
        options = ["--relations", "mesh", "--finder", finder, "--fields", "words,relation,details"]
        command = [NOMINA, "analyze", str(DATA / "text/medline"), *options]
        tokens = covered = general = 0
        with subprocess.Popen(command, stdout=subprocess.PIPE) as run:
            for line in run.stdout or []:
                if line.count(b'"headings"') < 2:
                    continue
                compound = json.loads(line)
                if ["headings" in word for word in compound["words"]] == [True, True]:
                    link = compound["links"][0]
                    tokens += 1
                    covered += link["relation"] is not None
                    general += "rule" in link and link["rule"].count("] only") < 2
        print(f"| {finder} | {tokens} | {covered / tokens:.1%} | {general / tokens:.1%} |")


def agreement() -> None:
    report = descend("--relations", "mesh", "--test", ROOT / "bench/data/mesh-check.tsv")
    print("| compounds | covered | rules | coverage | over compounds | over rules |")
    print(f"| {report['tested compounds']} | {report['covered compounds']} | {scores(report)} |")


def bracketing() -> None:
    lines = (DATA / "gold/brackets/biomedical.tsv").read_text().splitlines()[1:]
    rows = [line.split("\t") for line in lines]
    compounds = "\n".join(text for text, _ in rows)
    print(f"| always left | {sum(side == 'left' for _, side in rows) / len(rows):.1%} |")
    for method in ("dependency", "categories"):
        options = ["--bracketing", method, "--fields", "bracketing"]
        results = nomina_json("interpret", *options, stdin=compounds)
        right = sum(
            result["bracketing"].startswith("[[") == (side == "left")
            for result, (_, side) in zip(results, rows, strict=True)
        )
        print(f"| {method} | {right / len(rows):.1%} |")


def tratz_curve() -> None:
    files: list[str | Path] = [TRATZ / "train.tsv", "--test", TRATZ / "test.tsv", "-o", os.devnull]
    print("| purity | support | rules | coverage | over compounds | over rules |")
    for purity, support in CURVE:
        report = descend(*files, "--taxonomy", "wordnet", "--purity", purity, "--support", support)
        print(f"| {purity} | {support} | {scores(report)} |")


def main() -> None:
    parts = [token_coverage, agreement, bracketing, tratz_curve]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["NOMINA_DATA"] = folder
        install = [NOMINA, "data", "install", "mesh", "--from", str(DATA / "mesh/2024")]
        subprocess.run(install, check=True)
        for part in parts:
            if part.__name__ in sys.argv or len(sys.argv) == 1:
                print(f"\n{part.__name__}")
                part()


if __name__ == "__main__":
    main()
