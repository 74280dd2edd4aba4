"""try_package.py [--carried]: tries the package where it is all that is installed."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import nomina

COMMAND = Path(sys.executable).with_name("nomina")
# What every manylinux system has, and what Python itself loads.
SYSTEM = ("libc.", "libm.", "libpthread", "libgcc_s", "libstdc++", "libz.", "libexpat")
PYTHONS = ("libpython", "libffi", "libuuid")


def loaded_libraries():
    paths = {Path(line.split()[-1]) for line in Path("/proc/self/maps").read_text().splitlines()}
    return {path for path in paths if ".so" in path.name and path.name.startswith("lib")}


def outside_the_package(libraries):
    site = Path(nomina.__file__).resolve().parents[1]
    return [p for p in libraries if site not in p.parents and not p.name.startswith(SYSTEM)]


assert Path(sys.prefix) in Path(nomina.__file__).parents, nomina.__file__
assert [c.text for c in nomina.analyze("The steel bridge fell.")] == ["steel bridge"]
assert nomina.similarity("dog.n.01", "cat.n.01", measure="path") == 1 / 5
written = subprocess.check_output([COMMAND, "interpret", "olive oil"])
assert json.loads(written) == nomina.interpret("olive oil")
assert subprocess.run([COMMAND, "nonsense"], capture_output=True).returncode == 2

# Unpacking and HTML each need a library.
Path("page.html.gz").write_bytes(
    gzip.compress(b"<html><p>The <b>steel</b> bridge fell.</p></html>")
)
nomina.analyze_files("page.html.gz", "page.jsonl", fields="key")
assert json.loads(Path("page.jsonl").read_text()) == {"key": "steel bridge"}
if "--carried" in sys.argv:
    ours = {p for p in loaded_libraries() if not p.name.startswith(PYTHONS)}
    assert not outside_the_package(ours), outside_the_package(ours)
    needs = subprocess.check_output(["ldd", Path(nomina.__file__).with_name("nomina")], text=True)
    found = {Path(line.split()[2]).resolve() for line in needs.splitlines() if "=>" in line}
    assert not outside_the_package(found), outside_the_package(found)
print(f"nomina {nomina.__version__} works in a clean environment")
