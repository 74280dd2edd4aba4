import gzip
import itertools
import json
import math
import pickle
import typing
from xml.etree import ElementTree

import pandas
import pytest

import nomina
from nomina import options
from nomina._library import ffi


def test_results_are_the_commands(texts, command_results):
    assert [nomina.analyze(text) for text in texts] == command_results(texts)
    explained = [nomina.analyze(text, explain=True) for text in texts]
    assert explained == command_results(texts, "--explain")


@pytest.mark.parametrize(
    ("compound", "name", "flag", "value"),
    [
        ("경찰 수사", "language", "--lang", "ko"),
        ("olive oil", "relations", "--relations", "barker"),
        ("olive oil", "paraphrases", "--paraphrases", 3),
        ("olive oil", "min_confidence", "--min-confidence", 1.0),
    ],
)
def test_options_mean_what_the_commands_do(command, compound, name, flag, value):
    expected = json.loads(command("interpret", f"{flag}={value}", compound))
    assert nomina.interpret(compound, **{name: value}) == expected != nomina.interpret(compound)


@pytest.mark.parametrize("threads", [1, 3])
def test_batches_keep_their_order(texts, threads):
    many = [f"{'a ' * (i % 7)}{text}" for i, text in enumerate(texts * 400)]
    assert list(nomina.analyze_many(many, threads=threads)) == list(map(nomina.analyze, many))


def test_an_endless_stream_is_read_as_needed():
    results = nomina.interpret_many(itertools.repeat("olive oil"))
    assert [c.text for c in itertools.islice(results, 3)] == ["olive oil"] * 3


@pytest.mark.parametrize("before", ["", "🙂 é ", "\ud800 ", "\0 ", "\ufeff", "a\r\n\r\n"])
def test_offsets_index_the_string(before):
    text = before + "The steel bridge fell."
    (compound,) = nomina.analyze(text)
    assert text[compound.start : compound.end] == compound.text == "steel bridge"
    assert [text[word.start : word.end] for word in compound.words] == ["steel", "bridge"]


def test_missing_values_and_refusals_keep_their_place():
    column = ["olive oil", None, math.nan, pandas.NA, "...", ("ice cream", "cone")]
    results = list(nomina.interpret_many(column))
    assert [bool(result.error) for result in results] == [False, True, True, True, True, False]
    assert [word.text for word in results[-1].words] == ["ice cream", "cone"]
    assert [len(found) for found in nomina.analyze_many([None, "The steel bridge fell."])] == [0, 1]


@pytest.mark.parametrize("odd", ["\0", "\udc80", "\uffff"])
def test_an_odd_character_spoils_no_batch(odd):
    results = nomina.interpret_many(["olive oil", f"steel {odd} bridge", "oil lamp"])
    assert [result.words[-1].text for result in results] == ["oil", "bridge", "lamp"]


def test_what_is_not_text_is_refused():
    with pytest.raises(TypeError, match="put it in a list"):
        nomina.analyze_many("one text")
    with pytest.raises(TypeError, match="not bytes"):
        nomina.analyze(b"steel bridge")
    with pytest.raises(TypeError):
        nomina.similarity("dog", None)


def test_errors_carry_the_librarys_message(tmp_path):
    with pytest.raises(nomina.InputError, match="more than 32 words"):
        nomina.interpret("oil " * 33)
    with pytest.raises(nomina.OptionError, match='unknown field "colour"'):
        nomina.Engine(fields=["text", "colour"])
    with pytest.raises(nomina.OptionError, match='unknown option "lang"; choose among .*language'):
        nomina.analyze("text", lang="en")
    with pytest.raises(nomina.OptionError, match="explain cannot be"):
        nomina.Engine(explain="no")
    with pytest.raises(OSError, match="absent.txt"):
        nomina.analyze_files(tmp_path / "absent.txt", tmp_path / "out.jsonl")
    with pytest.raises(nomina.OptionError, match="no input files"):
        nomina.count(tmp_path.glob("*.txt"), tmp_path / "counts")
    (tmp_path / "foreign").write_text("not a model" * 100)
    with pytest.raises(nomina.ModelError, match="foreign"):
        nomina.Engine(counts=tmp_path / "foreign")


def test_a_skipped_run_is_a_warning():
    with pytest.warns(nomina.InputWarning, match="skipped: 1"):
        nomina.analyze("The " + "steel bridge " * 40 + "fell.")


def test_a_field_that_was_left_out_says_so():
    compound = nomina.interpret("olive oil", fields="key")
    assert compound == {"key": "olive oil"}
    with pytest.raises(AttributeError, match="not among the fields"):
        _ = compound.start


def test_a_rewritten_dictionary_is_read_again(tmp_path):
    path = tmp_path / "terms.tsv"
    for tree in ["[[steel bridge] repair]", "[steel [bridge repair]]"]:
        path.unlink(missing_ok=True)
        path.write_text(f"term\tbracketing\nsteel bridge repair\t{tree}\n" + "\n" * tree.find("]"))
        assert nomina.interpret("steel bridge repair", dictionary=path).bracketing == tree


def test_given_tags_decide():
    sentence = "é dogs bark"
    spans = [(0, 1, "X"), (2, 6, "NOUN")]
    engine = nomina.Engine()
    assert engine.analyze_tokens(sentence, [*spans, nomina.Token(7, 11, "VERB")]) == []
    (compound,) = engine.analyze_tokens(sentence, [*spans, nomina.Token(7, 11, "NOUN")])
    assert (compound.start, compound.text) == (2, "dogs bark")
    with pytest.raises(nomina.InputError, match="token 2"):
        engine.analyze_tokens(sentence, [*spans, (7, 12)])


def test_tables_have_a_row_for_each_link(texts):
    table = nomina.to_pandas(nomina.analyze_many(["Nothing.", texts[0]]))
    assert list(table["doc"]) == [1, 1]
    assert sorted(table["modifier"]) == ["bridge", "steel"]
    assert len(nomina.analyze(texts[0]).to_pandas()) == 2
    assert list(nomina.to_pandas(nomina.interpret_many(["oil", "olive oil"]))["text"]) == [
        "oil",
        "olive oil",
    ]
    assert nomina.analyze("").to_pandas()["relation"].empty
    assert list(pandas.DataFrame(nomina.analyze(texts[0]))["text"]) == ["steel bridge repair"]


def test_a_drawing_keeps_words_as_text():
    drawing = ElementTree.fromstring(nomina.interpret(["<b>&\x01", "tag", "name"])._repr_svg_())
    assert {"<b>& ", "tag", "name"} <= {element.text for element in drawing}
    assert sum(element.tag.endswith("path") for element in drawing) == 2
    assert nomina.analyze("The steel bridge fell.")._repr_html_().count("<svg") == 1


def test_results_survive_pickling(texts):
    found = nomina.analyze(texts[0])
    copy = pickle.loads(pickle.dumps(found))
    assert copy == found and type(copy) is nomina.Compounds and copy[0].words[0].text == "steel"


def test_similarity_counts_the_path():
    # dog - canine - carnivore - feline - cat
    assert nomina.similarity("dog.n.01", "cat.n.01", measure="path") == pytest.approx(1 / 5)
    assert nomina.similarity("dog", "dog") == 1
    assert nomina.similarity("dog", "xqzzy") is None


def test_arrays_agree_with_single_calls():
    words = ["dog", "cat", "xqzzy", "hot dogs", "violin"]
    pairs = list(itertools.product(words, words))
    expected = [nomina.similarity(a, b) or math.nan for a, b in pairs]
    many = nomina.similarity_many(pairs * 50)
    assert list(many) == pytest.approx(expected * 50, nan_ok=True)
    assert list(nomina.similarity_matrix(words).flat) == pytest.approx(expected, nan_ok=True)
    tall = nomina.similarity_matrix(words * 500, words[:2])
    assert tall.shape == (2500, 2) and list(tall[-1]) == pytest.approx(expected[20:22])
    assert nomina.similarity_matrix([]).shape == (0, 0)
    assert nomina.similarity_matrix(words, []).shape == (5, 0)


def test_nearest_words_are_the_commands(command):
    rows = [
        line.split("\t") for line in command("similarity", "--nearest=3", "violin").splitlines()
    ]
    assert [word for word, _ in nomina.nearest("violin", 3)] == [row[1] for row in rows]
    assert nomina.nearest("xqzzy") == []


def test_files_are_written_as_by_the_command(tmp_path, texts, command):
    source = tmp_path / "in.txt.gz"
    source.write_bytes(gzip.compress("\n\n".join(texts).encode()))
    tasks = []
    totals = nomina.analyze_files(source, tmp_path / "a.csv", progress=lambda *a: tasks.append(a))
    assert (tmp_path / "a.csv").read_text() == command("analyze", source, "--format=csv")
    assert totals["documents"] == 1 and tasks
    nomina.count([source], tmp_path / "ours")
    command("count", source, "-o", tmp_path / "theirs")
    assert (tmp_path / "ours").read_bytes() == (tmp_path / "theirs").read_bytes()
    (tmp_path / "list.txt").write_text("olive oil\n")
    nomina.interpret_files(tmp_path / "list.txt", tmp_path / "list.jsonl", fields="key")
    assert json.loads((tmp_path / "list.jsonl").read_text()) == {"key": "olive oil"}


def test_rows_and_tables_are_scored_as_files_are(tmp_path, command):
    label = nomina.interpret("steel bridge").links[0].relation or "NONE"
    rows = [("steel", "bridge", label), ("olive", "oil", "NO SUCH LABEL")]
    (tmp_path / "gold.tsv").write_text("".join("\t".join(row) + "\n" for row in rows))
    table = pandas.DataFrame(rows, columns=["modifier", "head", "label"])
    for labelled in [tmp_path / "gold.tsv", rows, table, pandas.DataFrame(rows)]:
        scores = nomina.evaluate(labelled)
        assert (scores["total"], scores["right"]) == (2, 1)


def test_a_trained_model_is_used(tmp_path):
    rows = [(m, h, "MADE OF") for m in ["steel", "iron", "wood", "glass"] for h in ["door", "box"]]
    rows += [
        (m, h, "WHEN") for m in ["winter", "night", "summer", "June"] for h in ["trip", "rain"]
    ]
    assert nomina.train(rows, tmp_path / "model")["label_count"] == 2
    results = nomina.interpret_many(["copper box", "autumn trip"], relations=tmp_path / "model")
    assert [result.links[0].relation for result in results] == ["MADE OF", "WHEN"]


def test_a_glossary_is_the_commands(tmp_path, texts, command):
    (tmp_path / "in.txt").write_text("\n\n".join(texts * 2))
    totals = nomina.terms(tmp_path / "in.txt", tmp_path / "terms.csv", head=["oil", "table"])
    theirs = command("terms", tmp_path / "in.txt", "--head=oil,table", "--format=csv")
    assert (tmp_path / "terms.csv").read_text() == theirs and totals["compounds"]


def test_a_bad_record_is_a_warning(tmp_path):
    (tmp_path / "in.jsonl").write_text('{"text": "a"}\n{broken\n')
    with pytest.warns(nomina.InputWarning, match="in.jsonl:2"):
        assert nomina.analyze_files(tmp_path / "in.jsonl", tmp_path / "out")["bad_records"] == 1


def test_a_failing_progress_function_ends_the_work(tmp_path):
    (tmp_path / "in.txt").write_text("The steel bridge fell.\n")
    with pytest.raises(ZeroDivisionError):
        nomina.count(tmp_path / "in.txt", tmp_path / "counts", progress=lambda *_: 1 / 0)
    assert [path.name for path in tmp_path.iterdir()] == ["in.txt"]


def test_a_taxonomy_is_installed_used_and_removed(tmp_path, monkeypatch):
    monkeypatch.setenv("NOMINA_DATA", str(tmp_path / "data"))
    (tmp_path / "tools.obo").write_text(
        "format-version: 1.2\n\n[Term]\nid: T:1\nname: tool\n\n"
        "[Term]\nid: T:2\nname: awl\nis_a: T:1\n"
    )
    nomina.data.install("tools", tmp_path / "tools.obo")
    assert [own["name"] for own in nomina.data.resources() if own["installed"]] == ["tools"]
    assert nomina.similarity("tool", "awl", taxonomy="tools", measure="path") == 1 / 2
    nomina.data.remove("tools")
    with pytest.raises(nomina.Error, match="tools"):
        nomina.similarity("tool", "awl", taxonomy="tools", measure="path")


@pytest.mark.parametrize(
    ("typed", "structs"),
    [
        (options.RoleOptions, ["nomina_role_options"]),
        (options.MeasureOptions, ["nomina_measure_options"]),
        (options.FileOptions, ["nomina_options", "nomina_job"]),
        (options.CountOptions, ["nomina_count_options", "nomina_job"]),
        (options.EvaluateOptions, ["nomina_gold_options", "nomina_options", "nomina_job"]),
        (options.TermOptions, ["nomina_term_options", "nomina_options", "nomina_job"]),
    ],
)
def test_every_typed_option_is_in_the_header(typed, structs):
    members = {name for struct in structs for name, _ in ffi.typeof(struct).fields}
    assert set(typing.get_type_hints(typed)) - members <= {"progress"}
