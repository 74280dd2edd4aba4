"""The measures against people's ratings, and against WordNet::Similarity and NLTK."""

import csv
import math
import subprocess

from common import DATA, NOMINA
from scipy.stats import spearmanr

GOLD = DATA / "gold/similarity"
MEASURES = ["path", "wup", "lch", "res", "jcn", "lin", "lesk", "vector", "hso"]


def column(name: str, field: str) -> list[float]:
    with (GOLD / name).open() as file:
        rows = csv.DictReader(file, delimiter="\t")
        return [float(row.get(field, "NA").replace("NA", "nan")) for row in rows]


def scores(name: str, *options: str) -> list[float]:
    output = subprocess.check_output([NOMINA, "similarity", "-i", GOLD / name, *options], text=True)
    return [float(line.split("\t")[2].replace("NA", "0")) for line in output.splitlines()]


def equal(*columns: list[float]) -> str:
    if all(map(math.isnan, columns[-1])):
        return ""
    rows = zip(*columns, strict=True)
    same = [all(math.isclose(a, b, rel_tol=1e-8, abs_tol=1e-8) for b in rest) for a, *rest in rows]
    return f"{sum(same):,}"


def main() -> None:
    print("\n| measure | RG-65 | SimLex nouns |\n|---|--:|--:|")
    variants = ["wup --mean", "lin --unsmoothed", "jcn --unsmoothed"]
    for measure in MEASURES + variants:
        correlations = [
            spearmanr(scores(name, "--pos=noun", "-m", *measure.split()), column(name, "score"))[0]
            for name in ("rg65.tsv", "simlex-nouns.tsv")
        ]
        print(f"| `{measure}` | {correlations[0]:.3f} | {correlations[1]:.3f} |", flush=True)
    print("\n| measure | = Perl | = NLTK | they agree | all three agree | correlation with Perl |")
    print("|---|--:|--:|--:|--:|--:|")
    counts = ["--ic", str(GOLD / "ic-semcor.dat.zst"), "--unsmoothed"]
    for measure in MEASURES:
        ours = scores("synset_pairs_perl.tsv", "-m", measure, *counts)
        perl, nltk = (column(f"synset_pairs_{tool}.tsv", measure) for tool in ("perl", "nltk"))
        cells = [equal(ours, perl), equal(ours, nltk), equal(perl, nltk), equal(ours, perl, nltk)]
        print(f"| `{measure}` | {' | '.join(cells)} | {spearmanr(ours, perl)[0]:.3f} |")


if __name__ == "__main__":
    main()
