"""Trees, and the dictionary's say in them."""

import pytest


def brackets(nomina, *arguments):
    return [compound["bracketing"] for compound in nomina.json("interpret", *arguments)]


def test_default_finds_both_branchings(nomina):
    assert brackets(nomina, "lung cancer screening", "plastic water bottle") == [
        "[[lung cancer] screening]",
        "[plastic [water bottle]]",
    ]


def test_hyphen_binds_first(nomina):
    assert brackets(nomina, "plastic-water bottle", "lung cancer-screening") == [
        "[[plastic water] bottle]",
        "[lung [cancer screening]]",
    ]


def test_lauers_models_compare_different_pairs(nomina, tmp_path):
    """P(oak | door) = 1/2 is less than P(door | frame) = 1, but more than P(oak | frame) = 0."""
    corpus = "".join(
        f"1\t{a}\t{a}\tNOUN\t_\t_\t2\tcompound\t_\t_\n2\t{b}\t{b}\tNOUN\t_\t_\t0\troot\t_\t_\n\n"
        for a, b in [("oak", "door"), ("car", "door"), ("door", "frame")]
    )
    counts = tmp_path / "own.counts"
    nomina("count", "--input-format", "conllu", "-o", counts, stdin=corpus)
    for method, tree in [("adjacency", "[oak [door frame]]"), ("dependency", "[[oak door] frame]")]:
        assert brackets(nomina, "--counts", counts, "--bracketing", method, "oak door frame") == [
            tree
        ]


@pytest.fixture
def dictionary(tmp_path):
    path = tmp_path / "terms.csv"
    path.write_text(
        "Our terms\n\nTerm;Action\nolive oil;whole\nkitchen table;Ignore\n"
        "[lung [cancer screening]];\nsteel bridge; purpose\n"
    )
    return path


def test_dictionary_keeps_a_term_whole(nomina, dictionary):
    found = brackets(nomina, "--dictionary", dictionary, "Olive Oils", "olive oil price")
    assert found == ["Olive_Oils", "[olive_oil price]"]


def test_dictionary_ignores_a_term(nomina, dictionary):
    text = "The kitchen tables hold a wine glass."
    assert [c["key"] for c in nomina.json("analyze", "--dictionary", dictionary, stdin=text)] == [
        "wine glass"
    ]


def test_dictionary_fixes_a_tree_inside_a_longer_compound(nomina, dictionary):
    found = brackets(nomina, "--dictionary", dictionary, "lung cancer screening program")
    assert found == ["[[lung [cancer screening]] program]"]


def test_dictionary_fixes_a_relation(nomina, dictionary):
    (compound,) = nomina.json("interpret", "--dictionary", dictionary, "steel bridge repair")
    assert (compound["links"][0]["relation"], compound["links"][0]["confidence"]) == ("PURPOSE", 1)


def test_unbalanced_bracket_in_a_dictionary_is_named(nomina, tmp_path):
    (tmp_path / "bad.txt").write_text("olive oil\n[lung cancer\n")
    result = nomina("interpret", "--dictionary", tmp_path / "bad.txt", "a b", status=1)
    assert "bad.txt:2" in result.stderr
