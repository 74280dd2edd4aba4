"""The installed tree, after a move to another prefix, as a C programmer meets it."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from conftest import ROOT, Program

BUILD = Path(Program.path).parent
HELLO = ROOT / "examples" / "hello.c"

pytestmark = pytest.mark.skipif(
    bool(os.environ.get("NOMINA_SANITIZE")), reason="a sanitized build is not for installing"
)


def shell(script, *arguments, cwd=None):
    """Runs Bash where nothing in the environment leads to the build tree."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(cwd), "LC_ALL": "C.UTF-8"}
    command = ["bash", "-euo", "pipefail", "-c", script, "bash", *map(str, arguments)]
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    shell('cmake --install "$1" --prefix "$PWD/first" && mv first moved', BUILD, cwd=folder)
    yield folder / "moved"
    shell("rm -r moved", cwd=folder)


@pytest.fixture(scope="module")
def lib(prefix):
    return next(prefix.rglob("libnomina.a")).parent


@pytest.fixture
def greeting(nomina):
    (compound,) = nomina.json("analyze", stdin="The steel bridge repair was late.")
    return f"{compound['bracketing']}: {compound['paraphrase']}\n"


def test_the_command_finds_its_models(prefix, nomina):
    output = shell('"$1"/bin/nomina interpret "olive oil"', prefix)
    assert output == nomina("interpret", "olive oil").stdout


def test_the_example_builds_with_pkg_config(lib, tmp_path, greeting):
    script = """export PKG_CONFIG_PATH=$1/pkgconfig LD_LIBRARY_PATH=$1
        cc -std=c11 -Wall -Wextra -Werror "$2" $(pkg-config --cflags --libs nomina) -o hello
        ./hello"""
    assert shell(script, lib, HELLO, cwd=tmp_path) == greeting


def test_the_example_links_statically(prefix, lib, tmp_path, greeting):
    script = """export PKG_CONFIG_PATH=$1/pkgconfig
        cc "$2" $(pkg-config --static --cflags --libs nomina | sed s/-lnomina/-l:libnomina.a/)
        NOMINA_MODELS=$3/share/nomina ./a.out"""
    assert shell(script, lib, HELLO, prefix, cwd=tmp_path) == greeting


def test_the_guides_cmake_project_builds(prefix, tmp_path, greeting):
    guide = (ROOT / "docs" / "c.md").read_text()
    (tmp_path / "CMakeLists.txt").write_text(re.search(r"```cmake\n(.*?)```", guide, re.S)[1])
    script = """cp "$2" .
        (cmake -B out -DCMAKE_PREFIX_PATH="$1" && cmake --build out) >&2
        out/hello"""
    assert shell(script, prefix, HELLO, cwd=tmp_path) == greeting


@pytest.mark.parametrize("page", ["README.md", "docs/c.md"])
def test_the_pages_c_examples_work(lib, tmp_path, page):
    script = """export PKG_CONFIG_PATH=$1/pkgconfig LD_LIBRARY_PATH=$1
        cc -Wall -Werror example.c $(pkg-config --cflags --libs nomina) && ./a.out"""
    for example in re.findall(r"```c\n(.*?)```", (ROOT / page).read_text(), re.S):
        (tmp_path / "example.c").write_text(example)
        assert shell(script, lib, cwd=tmp_path)


@pytest.mark.parametrize("listing", ["-D libnomina.so", "-g libnomina.a"])
def test_libraries_export_the_header_and_nothing_else(lib, listing):
    header = (ROOT / "include" / "nomina.h").read_text()
    declared = set(re.findall(r"^NOMINA_API [^(]*?(nomina_\w+)\(", header, re.M))
    symbols = shell(f"nm --defined-only {listing}", cwd=lib)
    assert set(re.findall(r"^\w+ \w (.+)", symbols, re.M)) == declared


def test_the_shared_library_is_versioned(lib):
    assert re.search(r"SONAME\s+libnomina\.so\.\d+\n", shell("objdump -p libnomina.so", cwd=lib))


def test_the_man_page_has_every_option(prefix, nomina):
    page = (prefix / "share/man/man1/nomina.1").read_text().replace("\\-", "-")
    commands = re.findall(r"^  (\w+)  ", nomina("--help").stdout, re.M)
    assert commands == re.findall(r"^\.SS (\w+)", page, re.M)
    for command, section in zip(commands, page.split("\n.SS ")[1:], strict=True):
        options = re.findall(r"^  (?:-., )?(--\S+)", nomina(command, "--help").stdout, re.M)
        assert options == re.findall(r"^\.TP\n\.B (?:-., )?(--\S+)", section, re.M)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("ana", "analyze"), ("analyze --for", "--format"), ("count --ou", "--output"), ("count ", "")],
)
def test_bash_completes_commands_and_options(prefix, typed, offered):
    script = """. "$1"/share/bash-completion/completions/nomina
        COMP_WORDS=("$1"/bin/nomina "${@:2}") COMP_CWORD=$(($# - 1))
        _nomina "$COMP_WORDS" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        echo "${COMPREPLY[*]}" """
    assert shell(script, prefix, *typed.split(" ")) == offered + "\n"
