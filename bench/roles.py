"""The default role method on Nicholson & Baldwin's compounds."""

import tempfile
from collections.abc import Sequence

import nominalisations as scoring
from nominalisations import Answer


def likeliest_role(answer: Answer) -> str | None:
    """The model's choice among the three roles, as in the thesis's three-way task."""
    notes = [note for note in answer.evidence("role probability") if note["text"] != "none"]
    return answer.role or (max(notes, key=lambda note: note["score"])["text"] if notes else None)


def report(title: str, answers: Sequence[Answer]) -> None:
    true = scoring.nominalisations(answers)
    print(f"{title}: {len(answers)} compounds, {len(true)} nominalisations")
    obliques = [answer for answer in true if answer.role == answer.gold.role == "PREP_OBJECT"]
    figures = {
        "candidate recall": scoring.candidate_recall(answers),
        "identification": scoring.identification(answers),
        "role, where none counts as wrong": scoring.accuracy(true),
        "role, one of the three": scoring.percent([likeliest_role(a) == a.gold.role for a in true]),
        "role or none, of all compounds": scoring.accuracy(answers),
        f"preposition, of {len(obliques)} found": scoring.percent(
            [answer.link["preposition"] == answer.gold.preposition for answer in obliques]
        ),
    }
    for name, value in figures.items():
        print(f"  {name:36}{value:5.1f}")
    for role in ("SUBJECT", "OBJECT", "PREP_OBJECT"):
        precision, recall, _ = scoring.precision_recall_f(answers, role)
        print(f"  {role + ' precision, recall':36}{precision:5.1f} {recall:5.1f}")


def main() -> None:
    gold = scoring.read_nicholson_baldwin()
    with tempfile.TemporaryDirectory() as resources:
        report("As shipped", scoring.interpret(gold, resources))
        scoring.install_lexicons(resources)
        report("With NOMLEX and CatVar", scoring.interpret(gold, resources))


if __name__ == "__main__":
    main()
