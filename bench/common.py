"""What the benchmarks share: the program, the data folder, and spaCy as a peer."""

import json
import os
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
NOMINA = os.environ.get("NOMINA", str(ROOT / "build" / "nomina"))
DATA = Path(os.environ.get("DATA", ROOT.parent / "shared" / "data"))


def nomina_json(*arguments: str | Path, stdin: str = "") -> list[dict[str, Any]]:
    command = [NOMINA, *map(str, arguments)]
    output = subprocess.run(command, input=stdin.encode(), stdout=subprocess.PIPE, check=True)
    return [json.loads(line) for line in output.stdout.splitlines()]


def analyze(texts: Iterable[str], *options: str) -> list[list[dict[str, Any]]]:
    """The compounds of each text."""
    records = [json.dumps({"id": number, "text": text}) for number, text in enumerate(texts)]
    found: list[list[dict[str, Any]]] = [[] for _ in records]
    for compound in nomina_json("analyze", *options, stdin="\n".join(records)):
        found[int(compound["doc"])].append(compound)
    return found


def unpack(path: Path) -> bytes:
    return subprocess.run(["zstd", "-dc", path], stdout=subprocess.PIPE, check=True).stdout


def load_spacy(size: str) -> Any:
    """The tagger and parser of en_core_web_SIZE."""
    import spacy

    return spacy.load(f"en_core_web_{size}", exclude=["ner", "lemmatizer"])


def abstracts() -> list[str]:
    """Medline's titles, each with its abstract."""
    records = unpack(DATA / "text/medline/ohsumed-1991.tsv.zst").decode().splitlines()
    return ["\n\n".join(record.split("\t")[1:]) for record in records]
