"""These tests run on the installed package, and compare it with the command that it carries."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

TEXTS = [
    "The steel bridge repair was late.",
    "Naïve 🙂 cooks buy olive oil bottles.\n\nThe kitchen table broke.",
    "",
    "Nothing happened.",
    'She studies breast and lung cancer.\tHer "blood pressure" rose.',
]


@pytest.fixture
def texts():
    return list(TEXTS)


@pytest.fixture
def command():
    def run(*arguments, stdin=""):
        program = Path(sys.executable).with_name("nomina")
        return subprocess.check_output([program, *arguments], input=stdin.encode()).decode()

    return run


@pytest.fixture
def command_results(command):
    """What `nomina analyze` finds in each text, as the package gives it: with no document."""

    def run(texts, *options):
        records = "".join(json.dumps({"id": i, "text": t}) + "\n" for i, t in enumerate(texts))
        found = [[] for _ in texts]
        for line in command("analyze", *options, stdin=records).split("\n")[:-1]:
            compound = json.loads(line)
            del compound["section"]
            found[int(compound["doc"])].append({**compound, "doc": None})
        assert any(found)
        return found

    return run
