"""Rosario, Hearst & Fillmore's groupings, on MeSH 2001 and 2024."""

import csv
from pathlib import Path

import pytest

SOURCES = Path(__file__).resolve().parents[2] / "models" / "sources"

# The category pairs of the paper's Method section and Figure 3; each modifier is under A01.
GROUPS = {
    "A07": "scalp arteries, heel capillary, shoulder artery, ankle artery, leg veins, limb vein, "
    "forearm arteries, finger capillary, eyelid capillary, forearm microcirculation, hand vein, "
    "forearm veins, limb arteries, thigh vein, foot vein",
    "M01.643": "abdomen patients, ankle inpatient, eye outpatient",
    "M01.526": "chest physician, eye nurse, eye physician",
    "M01.898": "eye donor, skin donor",
    "M01.150": "arm amputees, knee amputees",
    "H01.770": "skin observation",
    "H01.548": "breast risk",
    "H01.939": "head calibration",
    "H01.181": "skin iontophoresis",
    "H01.671.538": "shoulder rotations, ankle motion",
    "H01.671.100": "shoulder biomechanics",
    "H01.671.691": "eye pressures",
    "H01.671.868": "forehead temperature",
    "H01.671.768": "thorax x-ray, abdomen x-ray",
    "H01.671.252": "chest electrode",
    "H01.671.606": "skin color",
}


@pytest.fixture
def install(nomina, corpora, tmp_path, monkeypatch):
    def edition(year):
        monkeypatch.setenv("NOMINA_DATA", str(tmp_path / year))
        terms = ["--from", corpora / "mesh/2024/terms2024.tsv.zst"] if year == "2001" else []
        nomina("data", "install", "mesh", "--from", corpora / "mesh" / year, *terms)

    return edition


def test_words_fall_under_the_papers_categories(nomina, install):
    install("2001")
    expected = [(text, number) for number, group in GROUPS.items() for text in group.split(", ")]
    results = nomina.json("interpret", "--relations", "mesh", *[text for text, _ in expected])
    for result, (text, category) in zip(results, expected, strict=True):
        modifier, head = result["words"]
        assert any(number.startswith("A01") for number in modifier["tree_numbers"]), text
        assert any(number.startswith(category) for number in head["tree_numbers"]), text


def test_descent_stops_where_the_paper_did(nomina, install, tmp_path):
    install("2001")
    rows = [
        text.replace(" ", "\t") + f"\t{number}\n"
        for number in list(GROUPS)[:5]
        for text in GROUPS[number].split(", ")
    ]
    (tmp_path / "groups.tsv").write_text("".join(rows))
    nomina("descend", tmp_path / "groups.tsv", "-o", tmp_path / "rules.tsv")
    unseen = ["wrist vein", "hip inpatient", "hand nurse", "breast donor", "leg amputee"]
    results = nomina.json("interpret", "--relations", tmp_path / "rules.tsv", *unseen)
    assert [result["links"][0]["relation"] for result in results] == list(GROUPS)[:5]
    pairs = [result["links"][0]["category_pair"] for result in results]
    # Physicians and nurses are also under N02, where these examples are uniform a level higher.
    assert pairs == ["A01 A07", "A01 M01.643", "A01 N02", "A01 M01.898", "A01 M01.150.100"]


@pytest.mark.parametrize("year", ["2001", "2024"])
def test_shipped_rules_give_the_papers_examples_their_relations(nomina, install, year):
    install(year)
    lines = (SOURCES / "mesh-paper-examples.tsv").read_text().splitlines()[1:]
    rows = list(csv.DictReader(lines, delimiter="\t"))
    compounds = [f"{row['modifier']} {row['head']}" for row in rows]
    results = nomina.json("interpret", "--relations", "mesh", *compounds)
    assert [result["links"][0]["relation"] for result in results] == [row["label"] for row in rows]


def test_missing_mesh_says_how_to_get_it(nomina):
    stderr = nomina("interpret", "--relations", "mesh", "scalp artery", status=1).stderr
    assert "nomina data install mesh" in stderr
