"""Category-pair rules over a small taxonomy: applying, learning and surveying."""

import csv
from xml.etree import ElementTree

import pytest

TREES = """Body Regions;A01
Arm;A01.1
Leg;A01.2
Scalp;A01.3
Eye;A01.4
Sense Organs;A09
Eye;A09.1
Retina;A09.1.1
Vessels;A07
Arteries;A07.1
Veins;A07.2
Diseases;C01
Renal Failure;C01.1
Tumor Necrosis Factor;D01
Persons;M01
Patients;M01.1
Inpatients;M01.1.1
Donors;M01.2
Pilots & <Crew>;M02
"""

LABELLED = """arm\tartery\tlocation
leg\tvein\tlocation
scalp\tartery\tlocation
arm\tpatient\tafflicted
leg\tinpatient\tafflicted
eye\tdonor\tgives
scalp\tdonor\tgives
"""


@pytest.fixture
def run(nomina, tmp_path, monkeypatch):
    monkeypatch.setenv("NOMINA_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mtrees.bin").write_text(TREES)
    nomina("data", "install", "mesh", "--from", "mtrees.bin")
    return nomina


@pytest.fixture
def apply(run, tmp_path):
    def links(rules, *compounds):
        (tmp_path / "rules.tsv").write_text(rules)
        results = run.json("interpret", "--relations", "rules.tsv", *compounds)
        return [link for result in results for link in result["links"]]

    return links


def relations(links):
    return [link["relation"] for link in links]


def read_rows(path, delimiter="\t"):
    with open(path, newline="") as file:
        return list(csv.DictReader((line for line in file if line[0] != "#"), delimiter=delimiter))


def test_most_specific_pair_wins(apply):
    rules = (
        "A\tPersons\twide\nA01\tpatients\tnarrow\nany\tPersons\twidest\nArm\tPatients only\tnone\n"
    )
    compounds = ["leg inpatients", "retina patient", "vein donor", "diseases donor", "arm patient"]
    assert relations(apply(rules, *compounds)) == ["narrow", "wide", "wide", "widest", None]


def test_relation_is_null_without_a_rule_or_a_known_word(apply):
    links = apply("any\tPersons\tx\n", "arm vein", "steel patient")
    assert relations(links) == [None, None]
    assert all("rule" not in link for link in links)


def test_clearly_more_reliable_rule_chooses_among_tree_numbers(apply):
    (link,) = apply("A01\tM01\tfirst\t2\t2\nA09\tM01\tsecond\t40\t40\n", "eye donor")
    assert (link["relation"], link["category_pair"]) == ("second", "A09 M01")
    assert link["confidence"] == pytest.approx(41 / 42, abs=1e-4)
    (link,) = apply("A01\tM01\tfirst\t4\t4\nA09\tM01\tsecond\t5\t5\n", "eye donor")
    assert link["relation"] is None and len(link["tied_rules"]) == 2


def test_multiword_heading_is_one_term(apply):
    links = apply("D01\tM01\tx\n", "tumor necrosis factor donors")
    assert [(link["modifier"], link["head"], link["relation"]) for link in links] == [(0, 1, "x")]


def test_compound_that_is_a_heading_is_named_and_still_taken_apart(run, tmp_path):
    (tmp_path / "rules.tsv").write_text("any\tany\tx\n")
    (compound,) = run.json("interpret", "--relations", "rules.tsv", "sense organ")
    assert (compound["tree_numbers"], len(compound["words"])) == (["A09"], 2)


def test_rule_that_no_longer_resolves_is_reported_and_kept(run, tmp_path):
    (tmp_path / "old.tsv").write_text("Arm [D1]\tVeins\tx\nTail [D2]\tVeins\ty\n")
    assert "1 rule(s)" in run("interpret", "--relations", "old.tsv", "arm vein").stderr
    assert (
        'old.tsv:2: "Tail [D2]"' in run("descend", "--relations", "old.tsv", "-o", "new.tsv").stderr
    )
    assert [row["modifier"] for row in read_rows("new.tsv")] == ["Arm", "Tail [D2]"]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("Arm\tVeins\tx\nArm\tVeins\ty\n", "bad.tsv:2: line 1"),
        ("Arm\tVeins\tx\nLeg\tVeins\n", "bad.tsv:2: a rule needs"),
        ("Arm\tVeins\tx\t3\t2\n", "whole numbers"),
        ("# taxonomy: absent\nArm\tVeins\tx\n", "nomina data install absent"),
    ],
)
def test_bad_rules_are_refused_by_line(run, tmp_path, rules, message):
    (tmp_path / "bad.tsv").write_text(rules)
    assert message in run("interpret", "--relations", "bad.tsv", "arm vein", status=1).stderr


def test_head_descends_only_where_the_pair_is_mixed(run, tmp_path):
    (tmp_path / "labelled.tsv").write_text(LABELLED)
    (tmp_path / "test.tsv").write_text(
        "leg\tartery\tlocation\narm\tvein\tlocation\nscalp\tvein\tlocation\n"
        "arm\tdonor\tother\nvein\tartery\tlocation\n"
    )
    report = run("descend", "labelled.tsv", "--test", "test.tsv", "-o", "rules.tsv").stdout
    assert [list(row.values())[:3] for row in read_rows("rules.tsv")] == [
        ["Body Regions", "Donors only", "gives"],
        ["Body Regions", "Patients", "afflicted"],
        ["Body Regions", "Vessels", "location"],
    ]
    for line in ("coverage\t80%", "accuracy over compounds\t75%", "accuracy over rules\t50%"):
        assert line in report.split("\n")


def test_test_compounds_are_not_learned_from(run, tmp_path):
    (tmp_path / "labelled.tsv").write_text(LABELLED)
    (tmp_path / "test.tsv").write_text("eye\tdonor\tgives\nscalp\tdonor\tgives\n")
    run("descend", "labelled.tsv", "--test", "test.tsv", "--exceptions", "-o", "rules.tsv")
    assert "gives" not in [row["relation"] for row in read_rows("rules.tsv")]


def test_papers_extraction_rule_wants_exactly_two_terms(run):
    text = "The leg veins, an arm artery donor and the eye of pilots. Scalp arteries"
    found = run.json("analyze", "--finder", "term-pairs", "--fields", "text", stdin=text)
    assert [compound["text"] for compound in found] == ["leg veins", "Scalp arteries"]


def test_pairs_are_listed_for_every_sense_and_drawn(run, tmp_path):
    (tmp_path / "list.txt").write_text("eye donor\neye donors\narm patient\n")
    run("descend", "--given", "list.txt", "--pairs", "pairs.tsv", "--map", "map.svg")
    pairs = [
        (row["modifier_category"], row["head_category"], row["pair_compounds"], row["pair_tokens"])
        for row in read_rows("pairs.tsv")
    ]
    assert pairs == [("A01", "M01", "2", "3"), ("A09", "M01", "1", "2")]
    radii = [float(c.get("r")) for c in ElementTree.parse("map.svg").findall(".//{*}circle")]
    assert (radii[0] / radii[1]) ** 2 == pytest.approx(2, abs=0.01)
    deeper = ["--modifier-under", "A09", "--modifier-level", 0, "--level", 1]
    run("descend", "--given", "list.txt", "--pairs", "pairs.tsv", *deeper)
    assert [row["head_category"] for row in read_rows("pairs.tsv")] == ["M01.2"]


def test_map_keeps_headings_as_text(run, tmp_path):
    (tmp_path / "list.tsv").write_text("modifier\thead\narm\tPilots & <Crew>\n")
    run("descend", "--given", "list.tsv", "--map", "map.svg")
    assert "M02 Pilots & <Crew>" in ElementTree.parse("map.svg").getroot().itertext()


def test_sheet_samples_a_fifth_and_is_read_back(run, tmp_path):
    modifiers, heads = ("arm", "leg", "scalp", "body regions"), ("artery", "vein", "vessel")
    rows = [f"{modifier}\t{head}\n" for modifier in modifiers for head in heads]
    (tmp_path / "list.tsv").write_text("modifier\thead\narm\tdonor\n" + "".join(rows))
    run("descend", "--given", "list.tsv", "--sheet", "sheet.csv")
    sheet = read_rows("sheet.csv", ",")
    assert [row["head_category"] for row in sheet] == ["A07", "A07", "A07", "M01"]
    with open("sheet.csv", "w", newline="") as file:
        writer = csv.DictWriter(file, sheet[0], delimiter=";")
        writer.writeheader()
        writer.writerows([{**row, "label": "location"} for row in sheet[:3]] + sheet[3:])
    run("descend", "sheet.csv", "-o", "rules.tsv")
    assert [row["relation"] for row in read_rows("rules.tsv")] == ["location"]


def test_abbreviation_and_adjective_reach_their_heading(run, tmp_path):
    (tmp_path / "rules.tsv").write_text("D01\tM01\tgives\nC01\tM01\thas\n")
    text = "Tumor necrosis factor (TNF) fell. The TNF donors met the renal failure patients."
    found = run.json("analyze", "--relations", "rules.tsv", stdin=text)
    assert [c["links"][-1]["relation"] for c in found[-2:]] == ["gives", "has"]


def test_general_relation_stands_beside_a_missing_rule(run, tmp_path):
    (tmp_path / "labelled.tsv").write_text(LABELLED)
    run("descend", "labelled.tsv", "-o", "own.rules")
    (link,) = run.json("interpret", "--relations", "own.rules", "steel bridge")[0]["links"]
    assert (link["relation"], link["general_relation"]) == (None, "SUBSTANCE-MATERIAL-INGREDIENT")
