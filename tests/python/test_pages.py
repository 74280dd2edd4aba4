"""The examples of the README and the Python guide."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.S | re.M)


@pytest.fixture(autouse=True)
def in_a_folder_with_the_examples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}:{os.environ['PATH']}")


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_python_examples_run_and_print_what_they_show(page):
    names = {}
    assert blocks(page, "python") or page == "README.md"
    for block in blocks(page, "python"):
        if block.startswith(">>>"):
            test = doctest.DocTestParser().get_doctest(block, names, page, page, 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert runner.run(test, clear_globs=False).failed == 0
            names = test.globs
        else:
            exec(block, names)


def test_the_readmes_commands_print_what_it_shows():
    """In a `console` block, a command follows "$ ", and "..." in its output stands for anything."""
    sessions = "".join(blocks("README.md", "console"))
    examples = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", sessions, re.M)
    assert examples
    for command, shown in examples:
        # On a terminal, since that decides the format.
        on_terminal = ["script", "--quiet", "--return", "--command", command, os.devnull]
        result = subprocess.run(on_terminal, stdin=subprocess.DEVNULL, capture_output=True)
        output = re.sub(r"\r[^\r\n]*\x1b\[K|\x1b\[[0-9;]*m", "", result.stdout.decode())
        assert result.returncode == 0, (command, output)
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        same = doctest.OutputChecker().check_output(shown, output, flags)
        assert same or not shown.strip(), f"$ {command}\n{output}"
