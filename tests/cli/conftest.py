"""Fixtures for the tests that run the built program."""

import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


class Program:
    path = os.environ.get("NOMINA", str(ROOT / "build" / "nomina"))

    def __call__(self, *arguments, stdin="", status=0, env=None):
        """Runs the program and checks its exit status; gives the result, with its output as str."""
        result = subprocess.run(
            [self.path, *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            env={**os.environ, **(env or {})},
            timeout=300,
        )
        result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
        assert result.returncode == status, result.stderr
        return result

    def json(self, *arguments, **options):
        """The JSON lines that a run writes."""
        return [json.loads(line) for line in self(*arguments, **options).stdout.split("\n")[:-1]]


@pytest.fixture
def nomina():
    return Program()


@pytest.fixture
def corpora():
    """The data folder; skips the test where that is absent."""
    folder = Path(os.environ.get("NOMINA_CORPORA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip(f"needs {folder}")
    return folder
