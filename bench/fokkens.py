"""The dataset-2 results of Fokkens (2007), each beside the thesis's."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import nominalisations as scoring
from nominalisations import Answer, accuracy, nominalisations, precision_recall_f

THETAS = [f"{hundredths / 100:.2f}" for hundredths in (5, 10, 15, *range(20, 101, 10))]
RUNS = {
    "Basic": "basic",
    "Two-fold": "basic --two-way",
    "Mod": "attested",
    "Mod, Syn": "synonyms",
    "Mod, Syn, Hypo": "hyponyms",
    "theta 0.00": "hyponyms",  # at a distance of 0 there are only synonyms
    **{f"theta {theta}": f"distance --theta {theta}" for theta in THETAS},
    "VN": "verbnet",
    "Frequency": "seed-frequency",
    "Z-scores": "seed-z-score",
    "Pref. sys2": "seed-preferred",
    "System 1": "distance --theta 1",  # its figures in the thesis are those of this filter
}
SUBJECT, OBJECT, OBLIQUE = "SUBJECT", "OBJECT", "PREP_OBJECT"
Runs = Mapping[str, Sequence[Answer]]


def detection(answers: Sequence[Answer]) -> list[float]:
    return [
        *precision_recall_f(answers, SUBJECT, OBJECT, OBLIQUE),
        *precision_recall_f(answers, None),
        scoring.identification(answers),
    ]


def by_role(answers: Sequence[Answer], *roles: str) -> list[float]:
    return [figure for role in roles for figure in precision_recall_f(answers, role)]


def subset(runs: Runs, row: str) -> Sequence[Answer]:
    """The answers behind a row of Experiment 2, such as "VN: VN-Id"."""
    scope, _, system = row.partition(": ")
    answers = runs["Basic" if system == "Basic" else "VN"]
    if scope == "VN":
        notes = [answer.evidence("in VerbNet") for answer in runs["VN"]]
        answers = [a for a, n in zip(answers, notes, strict=True) if not n or n[0]["text"] == "yes"]
    return [a for a in answers if a.role or not a.gold.role] if system == "VN-Id" else answers


def figures(runs: Runs, table: str, row: str) -> list[float]:
    answers = subset(runs, row) if ": " in row else runs["Basic" if row == "Recall" else row]
    true = nominalisations(answers)
    identified = [answer for answer in true if answer.role]
    roles = (SUBJECT, OBJECT, OBLIQUE)
    return {
        "4.6": [scoring.candidate_recall(answers) if row == "Recall" else accuracy(true)],
        "4.7": [accuracy(true)],
        "4.8": detection(answers),
        "4.10": by_role(answers, OBJECT, SUBJECT, OBLIQUE),
        "4.13": detection(answers),
        "4.15": [*by_role(true, *roles), accuracy(answers)],
        "4.17": detection(answers),
        "4.19": [*by_role(answers, *roles), accuracy(answers)],
        "B.2": [accuracy(true), len(identified), accuracy(identified)],
        "B.5": [*by_role(true, *roles), accuracy(true)],
    }[table]


def main() -> None:
    gold = scoring.read_nicholson_baldwin()
    with tempfile.TemporaryDirectory() as resources:
        scoring.install_lexicons(resources)
        runs = {
            name: scoring.interpret(gold, resources, "--roles", *options.split())
            for name, options in RUNS.items()
        }
    print("Fokkens (2007), dataset 2: Nomina (thesis). 358 and 132 compounds (335 and 129).")
    table = ""
    for line in Path(__file__).with_suffix(".tsv").read_text().splitlines():
        name, *published = line.split("\t")
        if name.startswith("Table"):
            table = name.split()[1].rstrip(":")
            print(f"\n{name}\n{'':16}" + "".join(f"{column:>13}" for column in published))
        else:
            cells = zip(figures(runs, table, name), published, strict=True)
            print(f"{name:16}" + "".join(f"{f'{ours:.1f} ({its})':>13}" for ours, its in cells))


if __name__ == "__main__":
    main()
