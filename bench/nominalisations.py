"""Nicholson & Baldwin's compounds, and the scores of a role method on them."""

import json
import os
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from common import DATA, NOMINA

ROLES = {"SUB": "SUBJECT", "DOB": "OBJECT", "POB": "PREP_OBJECT", "NA": None, "NV": None}


@dataclass
class Compound:
    modifier: str
    head: str
    role: str | None
    preposition: str | None


@dataclass
class Answer:
    gold: Compound
    link: dict[str, Any]

    @property
    def role(self) -> str | None:
        return self.link.get("role")

    def evidence(self, kind: str) -> list[dict[str, Any]]:
        return [note for note in self.link.get("evidence", []) if note["kind"] == kind]


def read_nicholson_baldwin() -> list[Compound]:
    """The 358 compounds without a proper noun, each by its last two words."""
    path = DATA / "gold/nominalisation/nicholson-baldwin/nominalisation.xml"
    compounds = []
    for tag, text in re.findall(r"<cn ([^>]*)>(.*?)</cn>", path.read_text("latin-1"), re.S):
        attributes = dict(re.findall(r'(\w+)="([^"]*)"', tag))
        if attributes["rel"] in ROLES:
            modifier, head = text.split()[-2:]
            role = ROLES[attributes["rel"]]
            compounds.append(Compound(modifier, head, role, attributes.get("prep")))
    return compounds


def interpret(gold: Sequence[Compound], resources: str, *options: str) -> list[Answer]:
    """`resources` is the folder of installed lexicons."""
    output = subprocess.run(
        [NOMINA, "interpret", "--explain", "--format", "jsonl", *options],
        input="".join(f"{compound.modifier}\t{compound.head}\n" for compound in gold),
        env={**os.environ, "NOMINA_DATA": resources},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout
    links = [(json.loads(line).get("links") or [{}])[-1] for line in output.splitlines()]
    return [Answer(compound, link) for compound, link in zip(gold, links, strict=True)]


def install_lexicons(resources: str) -> None:
    for name in ("nomlex", "catvar", "verbnet"):
        subprocess.run(
            [NOMINA, "data", "install", name, "--from", DATA / "lexicons" / name],
            env={**os.environ, "NOMINA_DATA": resources},
            capture_output=True,
            check=True,
        )


def percent(outcomes: Sequence[bool]) -> float:
    return 100 * sum(outcomes) / len(outcomes) if outcomes else 0.0


def nominalisations(answers: Sequence[Answer]) -> list[Answer]:
    return [answer for answer in answers if answer.gold.role]


def accuracy(answers: Sequence[Answer]) -> float:
    return percent([answer.role == answer.gold.role for answer in answers])


def identification(answers: Sequence[Answer]) -> float:
    return percent([bool(answer.role) == bool(answer.gold.role) for answer in answers])


def candidate_recall(answers: Sequence[Answer]) -> float:
    return percent([bool(answer.evidence("root verb")) for answer in nominalisations(answers)])


def precision_recall_f(answers: Sequence[Answer], *roles: str | None) -> list[float]:
    """Of `roles`, taken as one class."""
    precision = percent([answer.gold.role in roles for answer in answers if answer.role in roles])
    recall = percent([answer.role in roles for answer in answers if answer.gold.role in roles])
    return [precision, recall, 2 * precision * recall / (precision + recall or 1)]
