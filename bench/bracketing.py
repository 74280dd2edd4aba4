"""Three-noun bracketing by Lauer's models, beside spaCy lg and always choosing left. The learned
bracketer has seen these files, so its trainer reports it instead, cross-validated."""

import subprocess
import tempfile
from pathlib import Path

from common import DATA, NOMINA, ROOT, load_spacy, nomina_json


def main() -> None:
    files = [DATA / f"gold/brackets/{name}.tsv" for name in ("general", "biomedical")]
    nlp = load_spacy("lg")
    for file in files:
        rows = [line.split("\t") for line in file.read_text().splitlines()[1:]]
        compounds = [compound for compound, _ in rows]
        answers = {"always left": [True] * len(rows)}
        for method in ("adjacency", "dependency"):
            arguments = ["--bracketing", method, "--fields", "modifier", "--"]
            found = nomina_json("interpret", *arguments, *(c.replace(" ", "\t") for c in compounds))
            answers[method] = [compound["links"][0]["modifier"] == 0 for compound in found]
        answers["spaCy lg"] = [
            doc[1].head.i == 2 for doc in nlp.pipe(f"the {c}" for c in compounds)
        ]
        for name, lefts in answers.items():
            right = sum(left == (row[1] == "left") for left, row in zip(lefts, rows, strict=True))
            print(f"{file.name}, {name}: {100 * right / len(rows):.1f}%", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        build = Path(NOMINA).parent
        command: list[str | Path] = [build / "tools/train_bracketer", f"{folder}/model", *files]
        command.append(ROOT / "models/sources/bracketed-triples.tsv")
        subprocess.run(command, env={"NOMINA_MODELS": str(build / "models")}, check=True)


if __name__ == "__main__":
    main()
