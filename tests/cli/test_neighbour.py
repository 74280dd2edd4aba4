"""The methods that go by examples, and bracketing by agreement."""

from pathlib import Path

import pytest

BANK = Path(__file__).resolve().parents[2] / "models" / "examples.tsv"


@pytest.fixture
def interpret(nomina, tmp_path):
    def run(examples, compound, *options):
        (tmp_path / "examples.tsv").write_text(examples)
        options = ["--examples", tmp_path / "examples.tsv", "--explain", *options]
        return nomina.json("interpret", *options, compound)[0]

    return run


@pytest.fixture
def relation(interpret):
    return lambda *arguments: interpret(*arguments)["links"][-1]["relation"]


def similarity(nomina, a, b):
    return float(nomina("similarity", a, b).stdout.split("\t")[2])


FIGURE_1 = "apple juice\tMATERIAL\nmorning milk\tTIME\n"


def test_the_papers_example_is_scored_by_equation_1(nomina, interpret):
    link = interpret(FIGURE_1, "chocolate milk", "--alpha", 0.6)["links"][0]
    modifiers, heads = similarity(nomina, "apple", "chocolate"), similarity(nomina, "juice", "milk")
    assert link["relation"] == "MATERIAL"
    assert link["evidence"][0]["text"].startswith("apple juice: MATERIAL")
    assert link["evidence"][0]["score"] == pytest.approx(0.6 * modifiers + 0.4 * heads, abs=1e-4)


def test_with_alpha_zero_the_head_decides(relation):
    assert relation(FIGURE_1, "chocolate milk", "--alpha", 0) == "TIME"


def test_k_neighbours_outvote_the_nearest(relation):
    examples = "oak table\tA\npine desk\tB\nmaple bench\tB\ntax law\tA\n"
    assert [relation(examples, "oak tables", "--k", k) for k in (1, 3)] == ["A", "B"]


def test_tied_neighbours_all_vote_but_the_compound_itself_wins(relation):
    examples = "car door\tA\nauto door\tB\nautomobile door\tB\n"
    assert relation(examples, "motorcar door") == "B"
    assert relation(examples, "Car door") == "A"


def test_of_a_rows_two_labels_the_commoner_wins(interpret):
    link = interpret("oak table\tA/B\ntax law\tB\n", "pine table")["links"][0]
    assert [link["relation"], link["runners_up"][0]["relation"]] == ["B", "A"]


def test_unknown_words_match_only_themselves(relation):
    examples = "qwzx zxqw\tA\ntax law\tB\n"
    assert relation(examples, "qwzx wzxq") == "A"
    assert relation(examples, "wzxq statute") == "B"
    assert relation(examples, "wzxq xqwz") is None


def test_three_words_are_compared_whole_or_by_their_outer_pair(relation):
    examples = "juice carton\tPAIR\napple juice bottle\tTRIPLE\ntax law reform\tOTHER\n"
    assert relation(examples, "orange juice carton", "--method", "neighbour") == "PAIR"
    assert relation(examples, "orange juice carton", "--method", "neighbour-triples") == "TRIPLE"


@pytest.mark.parametrize(
    "label, bracketing",
    [("TOPIC", "[physics [winter school]]"), ("TIME", "[[physics winter] school]")],
)
def test_the_pair_that_agrees_with_the_whole_is_the_outer_link(interpret, label, bracketing):
    examples = f"chemistry school\tTOPIC\nsummer school\tTIME\nchemistry summer school\t{label}\n"
    result = interpret(examples, "physics winter school", "--bracketing", "agreement")
    assert (result["bracketing"], result["bracketed_by"]) == (bracketing, "agreement")


@pytest.mark.parametrize(
    "model, decider, left",
    [
        ("adjacency", "counts", True),
        ("dependency", "agreement", False),
        ("right-dependency", "counts", True),
    ],
)
def test_agreement_decides_where_counts_tie(nomina, interpret, tmp_path, model, decider, left):
    tokens = ["1 the the DET DT _ 3 det", "2 physics physics NOUN NN _ 3 compound"]
    sentence = "".join(f"{token} _ _\n" for token in [*tokens, "3 {0} {0} NOUN NN _ 0 root"]) + "\n"
    corpus = 3 * (sentence.format("winter") + sentence.format("school"))
    (tmp_path / "corpus.conllu").write_text(corpus.replace(" ", "\t"))
    nomina("count", tmp_path / "corpus.conllu", "-o", tmp_path / "counts")
    examples = "chemistry school\tTOPIC\nsummer school\tTIME\nchemistry summer school\tTOPIC\n"
    options = ["--bracketing", f"{model}+agreement", "--counts", tmp_path / "counts"]
    result = interpret(examples, "physics winter school", *options)
    assert (result["bracketed_by"], result["bracketing"].startswith("[[")) == (decider, left)


@pytest.mark.parametrize("method", ["scattering", "hypernyms"])
def test_the_rivals_go_by_the_sense_that_is_named(relation, method):
    examples = "shore\tpath\tLOCATION\nfirm\tpath\tPOSSESSOR\n"
    assert relation(examples, "bank#n#1\tpath", "--method", method) == "LOCATION"
    assert relation(examples, "bank#n#2\tpath", "--method", method) == "POSSESSOR"


@pytest.mark.parametrize(
    "relations, label", [("barker", "MATERIAL"), ("tratz", "SUBSTANCE-MATERIAL-INGREDIENT")]
)
def test_it_works_without_examples_of_ones_own(nomina, relations, label):
    results = nomina.json("interpret", "--method=neighbour", "--relations", relations, "leek soup")
    assert results[0]["links"][0]["relation"] == label


@pytest.mark.parametrize("option, words", [("--alpha=2", "from 0 to 1"), ("--k=5000", "at most")])
def test_settings_out_of_range_are_refused(nomina, option, words):
    assert words in nomina("interpret", option, "leek soup", status=2).stderr


def test_the_bank_is_large_and_in_no_test_set(nomina, corpora, tmp_path):
    rows = [line.rsplit("\t", 1)[0] for line in BANK.read_text().splitlines()[1:]]
    (tmp_path / "bank.tsv").write_text("\n".join(rows))
    gold = corpora / "gold"
    tests = [*gold.glob("relations/*/test"), *gold.glob("relations/tratz/*/test.tsv")]
    tests += [*gold.glob("nominalisation/*/*.xml"), *gold.glob("brackets/*.tsv")]
    options = ["--format=jsonl", "--method=neighbour", "--relations=barker"]
    options += [f"--exclude={path}" for path in tests]
    assert sum(row.count(" ") == 1 for row in rows) >= 2000
    assert nomina.json("eval", *options, tmp_path / "bank.tsv")[0]["total"] == len(rows)
