"""The output formats, --fields, and what every command promises."""

import csv
import io
import json
import random
import subprocess

import pytest

TEXT = "The steel bridge repair is late. We like olive oil."


def test_json_line_has_the_documented_shape(nomina):
    compound = nomina.json("analyze", stdin=TEXT)[0]
    assert (compound["doc"], compound["start"], compound["end"]) == ("stdin", 4, 23)
    assert compound["bracketing"] == "[[steel bridge] repair]"
    assert [(link["modifier"], link["head"]) for link in compound["links"]] == [(0, 1), (1, 2)]
    assert compound["links"][0]["relation"] == "SUBSTANCE-MATERIAL-INGREDIENT"
    assert 0 < compound["links"][0]["confidence"] <= 1
    assert compound["paraphrase"] == "repair of a bridge made of steel"


@pytest.mark.parametrize(("name", "separator"), [("out.csv", ","), ("out.TSV", "\t")])
def test_table_has_a_row_for_each_link(nomina, tmp_path, name, separator):
    nomina("analyze", "-o", tmp_path / name, stdin=TEXT)
    rows = csv.DictReader(io.StringIO((tmp_path / name).read_text()), delimiter=separator)
    pairs = [(row["modifier"], row["head"]) for row in rows]
    assert pairs == [("steel", "bridge"), ("bridge", "repair"), ("olive", "oil")]


def test_cell_is_never_a_formula(nomina):
    record = json.dumps({"id": '=HYPERLINK("x", "y")', "text": TEXT})
    output = nomina("analyze", "--format", "csv", "--fields", "doc", stdin=record).stdout
    assert list(csv.reader(io.StringIO(output)))[1] == ['\'=HYPERLINK("x", "y")']


def test_conllu_output_reads_back(nomina):
    written = nomina("analyze", "--format", "conllu", stdin=TEXT).stdout
    again = nomina.json("analyze", "--input-format", "conllu", stdin=written)
    assert [compound["key"] for compound in again] == ["steel bridge repair", "olive oil"]


def test_text_draws_the_tree_in_plain_words(nomina):
    output = nomina("interpret", "--format", "text", "steel bridge repair").stdout
    assert "   └─ steel: bridge is made of" in output


def test_text_passes_no_control_character_to_the_terminal(nomina):
    record = json.dumps({"id": "\x1b[2J\x9b", "text": TEXT})
    output = nomina("analyze", "--format", "text", stdin=record).stdout
    assert "steel" in output
    assert not {"\x1b", "\x9b"} & set(output)


def test_only_the_chosen_fields_are_written(nomina):
    found = nomina.json("analyze", "--fields", "key,sentence", stdin=TEXT)
    assert found[1] == {"key": "olive oil", "sentence": "We like olive oil."}


def test_bad_row_keeps_its_place(nomina):
    rows = ["olive oil", "noun " * 33, "zzyzx qwrt"]
    result = nomina("interpret", stdin="\n".join(rows), status=1)
    found = [json.loads(line) for line in result.stdout.splitlines()]
    assert [compound["key"] for compound in found] == ["olive oil", None, "zzyzx qwrt"]
    assert "more than 32 words" in found[1]["error"]
    assert "stdin:2" in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ["frob"],
        ["analyze", "--frob"],
        ["analyze", "--format", "pdf"],
        ["analyze", "--fields", "x"],
        ["analyze", "--threads", "-1"],
        ["analyze", "--method", "x"],
        ["analyze", "--lang", "xx"],
    ],
)
def test_bad_usage_has_status_2(nomina, arguments):
    assert arguments[-1] in nomina(*arguments, status=2).stderr


def test_input_is_not_overwritten(nomina, tmp_path):
    path = tmp_path / "report.txt"
    path.write_text(TEXT)
    nomina("analyze", path, "-o", path, status=2)
    assert path.read_text() == TEXT


def test_full_disk_is_a_failure(nomina):
    assert "No space left" in nomina("analyze", "-o", "/dev/full", stdin=TEXT, status=1).stderr


@pytest.mark.parametrize("arguments", [["interpret"], ["analyze", "--lines"]])
def test_each_line_is_answered_before_the_next_is_sent(nomina, arguments):
    pipe = subprocess.PIPE
    with subprocess.Popen([nomina.path, *arguments], stdin=pipe, stdout=pipe, text=True) as child:
        for compound in ("olive oil", "steel bridge"):
            print(compound, file=child.stdin, flush=True)
            assert json.loads(child.stdout.readline())["key"] == compound


def test_any_thread_count_gives_the_same_output_and_true_offsets(nomina):
    words = ["the", "café", "of", "steel", "bridge", "repair", "is", "IL-2", "😀", "cell-cycle"]
    words += [",", "and", ".", "\n", "\r\n", "\n\n"]
    text = " ".join(random.Random(1).choices(words, k=60_000))
    outputs = [nomina("analyze", "--threads", n, stdin=text).stdout for n in (1, 3)]
    assert outputs[0] == outputs[1]
    found = [json.loads(line) for line in outputs[0].splitlines()]
    assert len(found) > 1000
    assert all(text[c["start"] : c["end"]] == c["text"] for c in found)
