"""`nomina terms`: variants, nesting, ranking, filters and formats."""

import csv
import io
import math
from xml.etree import ElementTree

import pytest

MANUAL = """We checked the fuel pump.
Fuel pumps are sold here. The fuel-pump was old.
They replaced the fuel pump housing and cleaned the oil filter.
The hydraulic pump is next to the other pump. We saw the hydraulic pump.
The steel frame holds the water tank.
"""


@pytest.fixture
def terms(nomina):
    def run(*options, text=MANUAL):
        found = nomina.json("terms", "--lines", *options, stdin=text)
        return {term["text"]: term for term in found}

    return run


def test_variants_and_nested_uses_count_as_one_term(terms):
    found = terms()
    assert next(iter(found)) == "fuel pump"
    pump = found["fuel pump"]
    assert (pump["frequency"], pump["documents"]) == (4, 3)
    assert sorted(pump["variants"]) == ["Fuel pumps", "fuel pump", "fuel-pump"]
    assert (pump["example"], pump["doc"]) == ("We checked the fuel pump.", "stdin:1")
    assert set(found) == {
        "fuel pump",
        "fuel pump housing",
        "oil filter",
        "steel frame",
        "water tank",
    }


def test_c_value_is_frantzi_and_colleagues(terms):
    found = terms()
    assert found["fuel pump"]["c_value"] == 4 - 1
    assert found["fuel pump housing"]["c_value"] == pytest.approx(math.log2(3), abs=1e-4)


def test_closed_spelling_is_a_variant_unless_it_is_a_word_of_its_own(terms):
    found = terms(text="We pay for health care.\nThey pay for healthcare.\n")["health care"]
    assert (found["frequency"], found["documents"]) == (2, 2)
    found = terms(text="We saw the car pet.\n" + "We cleaned the carpet.\n" * 21)["car pet"]
    assert found["variants"] == ["car pet"]


def test_piece_of_a_longer_term_ranks_below_it(terms):
    text = "We used the polymerase chain reaction.\n" * 9 + "We saw a chain reaction.\n"
    assert list(terms(text=text)) == ["polymerase chain reaction", "chain reaction"]


def test_term_that_is_always_modified_ranks_below_one_that_is_not(terms):
    text = "".join(
        f"We saw the {size} water tank.\n" * 3 for size in ("big", "small", "old", "new")
    )
    assert list(terms(text=text + "We saw the fuel pump.\n" * 10)) == ["fuel pump", "water tank"]


def test_frequency_still_ranks_where_every_line_is_a_document(terms):
    text = "We saw the fuel tank cover plate.\n" + "We saw the fuel pump.\n" * 4
    assert list(terms(text=text)) == ["fuel pump", "fuel tank cover plate"]


def test_capitals_of_a_warning_do_not_spell_the_term(terms):
    text = "Drain the ENGINE OIL.\n" * 3 + "We drained the engine oil.\n"
    assert terms(text=text)["engine oil"]["frequency"] == 4


def test_common_term_that_is_never_singular_stays_plural(terms):
    assert list(terms(text="We counted the side effects.\n" * 10)) == ["side effects"]


def test_citation_form_is_singular_with_its_own_capitals(terms):
    text = "Brake pads are sold here.\nWe cleaned the café tables.\nWe counted the DNA samples.\n"
    assert set(terms(text=text)) == {"brake pad", "café table", "DNA sample"}


def test_adjectives_only_on_request_and_none_that_just_points(terms):
    assert set(terms("--adjectives")) - set(terms()) == {"hydraulic pump"}


@pytest.mark.parametrize(
    ("pair", "tree"),
    [("turbine seal", "[[turbine seal] bracket]"), ("seal bracket", "[turbine [seal bracket]]")],
)
def test_corpus_decides_the_bracketing(terms, pair, tree):
    text = "We fitted the turbine seal bracket.\n" + f"We checked the {pair}.\n" * 60
    assert terms(text=text)["turbine seal bracket"]["bracketing"] == tree


def test_filters(terms, tmp_path):
    assert set(terms("--head", "Pumps,tank")) == {"fuel pump", "water tank"}
    assert set(terms("--modifier", "fuel pump")) == {"fuel pump housing"}
    assert set(terms("--min-words", 3)) == {"fuel pump housing"}
    assert "fuel pump housing" not in terms("--max-words", 2)
    assert set(terms("--min-frequency", 2)) == set(terms("--top", 1)) == {"fuel pump"}
    dictionary = tmp_path / "dictionary.tsv"
    dictionary.write_text("steel frame\tSUBSTANCE-MATERIAL-INGREDIENT\nwater tank\tignore\n")
    assert "water tank" not in terms("--dictionary", dictionary)
    made_of = ["--dictionary", dictionary, "--relation", "material", "--modifier"]
    assert set(terms(*made_of, "steel")) == {"steel frame"}
    assert not terms("--dictionary", dictionary, "--relation", "mat")


def test_termbases_are_subtracted(nomina, terms, tmp_path):
    table = tmp_path / "known.csv"
    table.write_text("German;English\nÖlfilter;Oil Filters\nTank;water-tank\n")
    tbx = tmp_path / "known.tbx"
    nomina("terms", "--top", 1, "-o", tbx, stdin=MANUAL)
    assert set(terms("--exclude", table, "--exclude", tbx)) == {"fuel pump housing", "steel frame"}
    assert "an input" in nomina("terms", "--exclude", tbx, "-o", tbx, stdin=MANUAL, status=2).stderr


def test_csv_is_safe_in_a_spreadsheet(nomina):
    output = nomina(
        "terms", "--format", "csv", stdin='=1+1 is on the "café table", we think.'
    ).stdout
    assert output.startswith("\ufeff")
    (row,) = csv.DictReader(io.StringIO(output[1:]))
    assert row["text"] == "café table"
    assert row["example"] == '\'=1+1 is on the "café table", we think.'


def test_tbx_is_well_formed_and_holds_the_variants(nomina):
    text = "We saw the fuel pump \x01 & a <b> \uffff. The fuel-pump was old."
    root = ElementTree.fromstring(nomina("terms", "--format", "tbx", stdin=text).stdout)
    assert root.get("type") == "TBX-Basic"
    assert [term.text for term in root.iterfind(".//tig/term")] == ["fuel pump", "fuel-pump"]
    assert "& a <b>" in root.findtext(".//descrip[@type='context']")


def test_synonyms_give_spellings_and_a_phrase(nomina, tmp_path):
    dictionary = tmp_path / "dictionary.tsv"
    dictionary.write_text("engine repair\tOBJECTIVE\n")
    text = "We paid for the engine repair. The engine-repair was slow."
    nomina("terms", "--dictionary", dictionary, "-o", tmp_path / "synonyms.txt", stdin=text)
    synonyms = (tmp_path / "synonyms.txt").read_text().rstrip("\n").split(", ")
    assert synonyms[:2] == ["engine repair", "engine-repair"]
    assert synonyms[2].startswith("repair ") and " an engine" not in synonyms[2]


def test_output_is_the_same_for_any_number_of_threads(nomina, tmp_path):
    nouns = ["pump", "valve", "tank", "filter", "frame", "door", "seal", "wheel", "hose", "gear"]
    lines = [
        f"We checked the {a} {b} {c} today, as the manual for this machine says that one should."
        for a in nouns
        for b in nouns
        for c in nouns
    ]
    (tmp_path / "lines.txt").write_text("\n".join(lines))
    one, three = (
        nomina(
            "terms", "--lines", "--threads", threads, "--top", 700, tmp_path / "lines.txt"
        ).stdout
        for threads in (1, 3)
    )
    assert one == three
    assert one.count("\n") == 700


def test_no_terms_is_no_error(nomina):
    assert nomina("terms", stdin="").stdout == ""
    assert "passes the filters" in nomina("terms", "--head", "zebra", stdin=MANUAL).stderr
