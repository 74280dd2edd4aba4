"""Kim & Baldwin's (2013) tables and figures, with the paper's numbers beside Nomina's."""

import hashlib
import random
import re
import tempfile
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from charts import Chart
from common import DATA, ROOT, nomina_json

MEASURES = ["wup", "lch", "jcn", "lin", "lesk", "random"]
WORDNET = Path("/usr/share/wordnet")
FOLDS = 2  # the paper trains on one half and tests on the other


class Row(NamedTuple):
    words: tuple[str, ...]
    labels: tuple[str, ...]
    branching: str = ""


def ending(row: Row) -> str:
    """The last two words, whatever their case or number: no example may share a test row's."""
    return " ".join(re.sub("(ies|es|s|e|y)?(#.*)?$", "", word.lower()) for word in row.words[-2:])


def percent(hits: Sequence[bool]) -> float:
    return 100 * sum(hits) / len(hits)


def print_table(title: str, header: list[str], rows: list[list[Any]]) -> None:
    print(f"\n### {title}\n")
    for row in [header, ["---"] + ["--:"] * (len(header) - 1), *rows]:
        cells = [f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in row]
        print("|", " | ".join(cells), "|", flush=True)


class Experiment:
    def __init__(self, train: list[Row], test: list[Row]) -> None:
        tested = set(map(ending, test))
        self.test = test
        self.train = [row for row in train if ending(row) not in tested]

    def run(self, *options: str) -> list[Any]:
        with tempfile.NamedTemporaryFile("w", suffix=".tsv") as examples:
            for words, labels, _ in self.train:
                compound = " ".join(word.replace(" ", "_") for word in words)
                print(compound, "/".join(labels), sep="\t", file=examples, flush=True)
            compounds = ["\t".join(row.words) for row in self.test]
            command = ["interpret", "--examples", examples.name, "--explain", *options]
            return nomina_json(*command, "--", *compounds)

    def outer_links(self, method: str, *options: str) -> list[Any]:
        results = self.run("--method", method, "--fields", "links", *options)
        return [result["links"][-1] for result in results]

    def hits(self, method: str = "neighbour", *options: str) -> list[bool]:
        links = self.outer_links(method, *options)
        return [link["relation"] in row.labels for link, row in zip(links, self.test, strict=True)]

    def majority_hits(self) -> list[bool]:
        label = Counter(label for row in self.train for label in row.labels).most_common(1)[0][0]
        return [label in row.labels for row in self.test]

    def three_scorings(self, *options: str) -> list[float]:
        """One answer; any label of the first nearest example; any label of any that ties."""
        scorings = []
        for link, row in zip(self.outer_links("neighbour", *options), self.test, strict=True):
            shown = [re.findall(r"[A-Z]+", note["text"]) for note in link.get("evidence", [])]
            voted = [link["relation"], *(label["relation"] for label in link.get("runners_up", []))]
            answers = [[link["relation"]], shown[0] if shown else [], voted]
            scorings.append([not set(labels).isdisjoint(row.labels) for labels in answers])
        return [percent(hits) for hits in zip(*scorings, strict=True)]


def read_pairs(path: Path) -> list[Row]:
    lines = [line.split() for line in path.read_text().splitlines()]
    return [Row((a, b), tuple(c.upper().split("/"))) for a, b, c in filter(has_label, lines)]


def has_label(fields: list[str]) -> bool:
    return len(fields) == 3


def table_7(pairs: Experiment) -> None:
    paper = {"wup": 53.3, "lch": 52.9, "jcn": 46.7, "lin": 47.4, "lesk": "-", "random": 21.8}
    rows: list[list[Any]] = [["majority class", 43.0, percent(pairs.majority_hits()), "", ""]]
    rows += [[name, paper[name], *pairs.three_scorings("--measure", name)] for name in MEASURES]
    header = ["measure", "paper", "one answer", "any label of the nearest", "any label of any tie"]
    print_table(f"Table 7: two nouns ({len(pairs.test):,} compounds)", header, rows)


def bank_table(relations: Path) -> None:
    rows = []
    for inventory, test in [
        ("barker", "kim-baldwin/test"),
        ("tratz", "tratz/fine-random/test.tsv"),
    ]:
        labelled = "\n".join(re.findall(".*\t.*", (relations / test).read_text()))
        command = ["eval", "--format=jsonl", "--method=neighbour", "--relations", inventory, "-"]
        reports = [nomina_json(*command, "--k", k, stdin=labelled)[0] for k in ("1", "10")]
        figures = [reports[0]["baseline"], *(report["accuracy"] for report in reports)]
        rows.append([test, *(100.0 * figure for figure in figures)])
    header = ["test set", "its majority class", "k = 1", "k = 10"]
    print_table("With the shipped bank as examples (not in the paper)", header, rows)


def read_semeval(path: Path, senses: dict[str, str], tagged: bool) -> Iterator[Row]:
    """Each pair, as senses or as words, in its sentence's order; its label is true or false."""
    pattern = (
        r'<e1>(.*?)</e1>.*?<e2>(.*?)</e2>.*\s+WordNet\(e1\) = "(.*?)".*?WordNet\(e2\) = "(.*?)"'
        r'.*?\(e\d, ?e\d\) = "(\w+)"'
    )
    for a, b, key_a, key_b, truth in re.findall(pattern, path.read_text("latin-1")):
        names = senses.get(key_a, a), senses.get(key_b, b)
        yield Row(tuple(name if tagged else name.split("#")[0] for name in names), (truth,))


def pooled(relations: list[list[Row]]) -> list[Row]:
    """The true pairs of every relation, labelled by its number."""
    numbered = [(number, row) for number, rows in enumerate(relations) for row in rows]
    return [Row(row.words, (f"R{number}",)) for number, row in numbered if row.labels == ("true",)]


def table_8(folder: Path) -> None:
    entries = map(str.split, (WORDNET / "index.sense").read_text().splitlines())
    senses = {key: f"{key.split('%')[0]}#n#{n}" for key, _, n, _ in entries if "%1:" in key}
    paper = {"neighbour": (52.8, 65.0), "scattering": (49.6, 63.4), "hypernyms": (55.7, 66.7)}
    rows: list[list[Any]] = []
    for method, figures in paper.items():
        train, test = (
            [list(read_semeval(path, senses, method != "neighbour")) for path in sorted(paths)]
            for paths in (folder.glob("train/relation-*"), folder.glob("key/relation-*"))
        )
        two_way = [hit for part in map(Experiment, train, test) for hit in part.hits(method)]
        seven_way = Experiment(pooled(train), pooled(test)).hits(method)
        rows.append([method, figures[0], percent(seven_way), figures[1], percent(two_way)])
    header = ["method", "paper, 7-way", "Nomina", "paper, 2-way", "Nomina"]
    print_table(f"Table 8: SemEval-2007 ({len(seven_way)} and {len(two_way)} pairs)", header, rows)


def key_of(row: Row) -> str:
    return hashlib.sha256(" ".join(row.words).encode()).hexdigest()[:12]


def read_triples(path: Path) -> list[Row]:
    """The bracketed compounds, with their model-labelled relation if they have one."""
    lines = (Path(__file__).parent / "triple_labels.tsv").read_text().splitlines()
    labels = {k: tuple(v.split("/")) for k, v in (line.split() for line in lines if line[0] != "#")}
    rows = [line.split("\t") for line in path.read_text().splitlines()[1:]]
    triples = [Row(tuple(compound.split()), (), branching) for compound, branching in rows]
    return [row._replace(labels=labels.get(key_of(row), ())) for row in triples]


def folds(rows: list[Row]) -> Iterator[tuple[list[Row], list[Row]]]:
    """The labelled rows outside each fold, and all the rows in it."""
    fold_of = {row: zlib.crc32(ending(row).encode()) % FOLDS for row in rows}
    for fold in range(FOLDS):
        inside = [row for row in rows if fold_of[row] == fold]
        yield [row for row in rows if row.labels and fold_of[row] != fold], inside


def outer_pair(row: Row) -> Row:
    return Row((row.words[row.branching == "left"], row.words[2]), row.labels)


def tables_10_and_11(triples: list[Row]) -> None:
    labelled = [row for row in triples if row.labels]
    whole = [Experiment(train, test) for train, test in folds(labelled)]
    halved = [
        Experiment(list(map(outer_pair, train)), list(map(outer_pair, test)))
        for train, test in folds(labelled)
    ]
    majority = percent([hit for part in halved for hit in part.majority_hits()])
    for title, method, parts, paper in [
        ("10: all three nouns", "neighbour-triples", whole, "48.3 54.7 55.8 57.7 52.0 31.7"),
        ("11: the outer pair", "neighbour", halved, "43.2 44.8 40.9 41.2 - 26.6"),
    ]:
        rows: list[list[Any]] = [["majority class", 55.8, majority]]
        for name, figure in zip(MEASURES, paper.split(), strict=True):
            hits = [hit for part in parts for hit in part.hits(method, "--measure", name)]
            rows.append([name, figure, percent(hits)])
        title = f"Table {title} ({len(labelled)} model-labelled compounds)"
        print_table(title, ["measure", "paper", "Nomina"], rows)


def coverage_and_accuracy(outcomes: list[tuple[str, bool]], deciders: set[str]) -> str:
    decided = [right for decider, right in outcomes if decider in deciders]
    share, accuracy = (100 * count / len(outcomes) for count in (len(decided), sum(decided)))
    return f"{share:.1f} / {accuracy:.1f} ({percent(decided):.1f})" if decided else "-"


def table_12(sets: dict[str, list[Row]]) -> None:
    """The bank supplies the pairs, since agreement needs pairs and triples labelled alike."""
    bank = [line.split("\t") for line in (ROOT / "models/examples.tsv").read_text().splitlines()]
    pairs = [Row(tuple(row[0].split()), (row[1],)) for row in bank if row[0].count(" ") == 1]
    paper = {
        "adjacency+agreement": ["87.1 / 60.2", "93.1 / 64.2", "99.7 / 71.2", "100.0 / 71.2"],
        "dependency+agreement": ["64.9 / 56.0", "81.3 / 65.8", "99.8 / 74.0", "99.9 / 74.1"],
        "right-dependency+agreement": ["63.1 / 23.5", "80.1 / 34.2", "99.8 / 40.9", "99.9 / 40.9"],
        "agreement": ["-"] * 4,
    }
    rows = []
    for method, figures in paper.items():
        outcomes: dict[Row, tuple[str, bool]] = {}
        for train, test in folds([row for some in sets.values() for row in some]):
            options = ["--bracketing", method]
            for row, result in zip(
                test, Experiment(train + pairs, test).run(*options), strict=True
            ):
                left = result["bracketing"].startswith("[[")
                outcomes[row] = (result.get("bracketed_by", ""), left == (row.branching == "left"))
        rows += [[method, "paper, corpora", *figures[:2]], ["", "paper, web", *figures[2:]]]
        for name, some in sets.items():
            own = [outcomes[row] for row in some]
            deciders = [{"counts"}, {"counts", "agreement"}]
            rows.append(["", f"Nomina, {name}", *(coverage_and_accuracy(own, d) for d in deciders)])
    title = "Table 12: bracketing, coverage / accuracy on all (accuracy on those covered)"
    print_table(title, ["model", "", "counts alone", "with agreement"], rows)
    for name, some in sets.items():
        left = percent([row.branching == "left" for row in some])
        print(f"\n{name}: {len(some):,} compounds, {left:.1f}% of them left-branching.")


def draw_figures(pairs: Experiment, folder: Path) -> None:
    sizes, orders = range(100, len(pairs.train) + 100, 100), range(5)
    shuffled = [random.Random(seed).sample(pairs.train, len(pairs.train)) for seed in orders]
    curve = [
        percent([hit for rows in shuffled for hit in Experiment(rows[:size], pairs.test).hits()])
        for size in sizes
    ]
    places = [str(min(size, len(pairs.train))) for size in sizes]
    chart = Chart("Figure 3: learning curve", "training compounds", places, 25, 55)
    chart.lines({"wup, mean of five orders": curve}).save(folder / "kim-baldwin-3.svg")

    hits = {f"{n / 10}": pairs.hits("neighbour", "--alpha", f"{n / 10}") for n in range(11)}
    chart = Chart("Figure 4: the modifier's weight", "alpha", list(hits), 35, 55)
    chart.lines({"wup": list(map(percent, hits.values()))}).save(folder / "kim-baldwin-4.svg")

    counts = Counter(label for row in pairs.test for label in row.labels)
    labels = sorted(label for label, count in counts.items() if count >= 10)
    bars = {
        f"alpha {alpha}": [
            percent(
                [
                    hit
                    for hit, row in zip(hits[alpha], pairs.test, strict=True)
                    if label in row.labels
                ]
            )
            for label in labels
        ]
        for alpha in ("0.2", "0.5", "0.8")
    }
    places = [f"{label.lower()} ({counts[label]})" for label in labels]
    chart = Chart(
        "Figure 5: the modifier's weight, by relation", "relation (test compounds)", places, 0, 100
    )
    chart.bars(bars).save(folder / "kim-baldwin-5.svg")
    print(f"\nFigures 3 to 5 are in {folder.relative_to(ROOT)}.")


def main() -> None:
    gold = DATA / "gold"
    train, test = (read_pairs(gold / "relations/kim-baldwin" / part) for part in ("train", "test"))
    sets = {name: read_triples(gold / f"brackets/{name}.tsv") for name in ("general", "biomedical")}
    print("## Kim & Baldwin (2013)")
    table_7(Experiment(train, test))
    bank_table(gold / "relations")
    table_8(gold / "relations/semeval2007")
    tables_10_and_11(sets["general"] + sets["biomedical"])
    table_12(sets)
    draw_figures(Experiment(train, test), ROOT / "docs/figures")


if __name__ == "__main__":
    main()
