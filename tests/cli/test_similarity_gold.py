"""The measures against what WordNet::Similarity and NLTK compute, on every row."""

import csv
import functools
import math
import os
import statistics
from pathlib import Path

import pytest


@pytest.fixture
def gold(corpora):
    return corpora / "gold" / "similarity"


def read(gold, kind, tool):
    with open(gold / f"{kind}_pairs_{tool}.tsv") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def scores(nomina, gold, kind, measure, *options):
    path = gold / f"{kind}_pairs_perl.tsv"
    lines = nomina("similarity", "--measure", measure, *options, stdin=path.read_text()).stdout
    return [float(line.split("\t")[2]) for line in lines.splitlines()]


def column(gold, kind, tool, measure):
    return [float(row[measure].replace("NA", "nan")) for row in read(gold, kind, tool)]


def close(a, b):
    return math.isclose(a, b, rel_tol=1e-8, abs_tol=1e-8)


@pytest.mark.parametrize("kind", ["synset", "word"])
@pytest.mark.parametrize("measure, tool", [("path", "perl"), ("path", "nltk"), ("lch", "nltk")])
def test_path_measures_equal_the_peers(nomina, gold, kind, measure, tool):
    expected = column(gold, kind, tool, measure)
    assert scores(nomina, gold, kind, measure) == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize("kind", ["synset", "word"])
@pytest.mark.parametrize("measure", ["res", "jcn", "lin"])
def test_unsmoothed_measures_equal_the_peers_where_they_agree(nomina, gold, kind, measure):
    ours = scores(nomina, gold, kind, measure, "--ic", gold / "ic-semcor.dat.zst", "--unsmoothed")
    perl, nltk = (column(gold, kind, tool, measure) for tool in ("perl", "nltk"))
    agreed = [(own, a) for own, a, b in zip(ours, perl, nltk, strict=True) if close(a, b)]
    assert len(agreed) > len(ours) / 2
    assert [pair for pair in agreed if not close(*pair)] == []
    assert all(map(math.isfinite, ours))


def test_wup_is_equation_5(nomina, gold):
    parents, senses = {}, {}
    folder = Path(os.environ.get("NOMINA_WORDNET", "/usr/share/wordnet"))
    for fields in map(str.split, (folder / "data.noun").read_text().splitlines()):
        parents[fields[0]] = [fields[i + 1] for i, f in enumerate(fields) if f in ("@", "@i")]
    for fields in map(str.split, (folder / "index.noun").read_text().splitlines()):
        senses[fields[0]] = [field for field in fields[4:] if len(field) == 8]

    @functools.cache
    def depth(synset):
        return 1 + max(map(depth, parents[synset]), default=0)

    @functools.cache
    def links(synset):
        found = {synset: 0}
        for parent in parents[synset]:
            for above, count in links(parent).items():
                found[above] = min(found.get(above, math.inf), count + 1)
        return found

    def wup(a, b):
        shared = links(a).keys() & links(b).keys()
        return max(2 * depth(c) / (links(a)[c] + links(b)[c] + 2 * depth(c)) for c in shared)

    expected = [wup(row["offset1"], row["offset2"]) for row in read(gold, "synset", "perl")]
    assert scores(nomina, gold, "synset", "wup") == pytest.approx(expected, abs=1e-8)
    expected = [
        max(wup(a, b) for a in senses[row["word1"]] for b in senses[row["word2"]])
        for row in read(gold, "word", "perl")
    ]
    assert scores(nomina, gold, "word", "wup") == pytest.approx(expected, abs=1e-8)


def ranks(values):
    places = {}
    for place, value in enumerate(sorted(values)):
        places.setdefault(value, []).append(place)
    return [(places[value][0] + places[value][-1]) / 2 for value in values]


@pytest.mark.parametrize("measure", ["lesk", "vector", "hso"])
def test_relatedness_ranks_pairs_as_perl_does(nomina, gold, measure):
    ours, perl = scores(nomina, gold, "synset", measure), column(gold, "synset", "perl", measure)
    assert statistics.correlation(ranks(ours), ranks(perl)) >= 0.9
