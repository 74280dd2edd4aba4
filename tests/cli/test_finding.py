"""Which words of running text make a compound."""

import textwrap
import unicodedata

import pytest


def keys(nomina, text, *options):
    return [compound["key"] for compound in nomina.json("analyze", *options, stdin=text)]


KINDS = {
    "questions": [
        ("Does this printer work?", []),
        ("Will the engine start?", []),
        ("Why did the bridge collapse?", []),
        ("Does the coffee machine work?", ["coffee machine"]),
    ],
    "openings without a comma": [
        ("After the storm workers cleared the road.", []),
        ("During the night thieves entered the museum.", []),
        ("Before the game fans filled the streets.", []),
    ],
    "headlines": [
        ("Harbor Bank Invests in Solar Panel Factory", ["harbor bank", "solar panel factory"]),
        ("City Council Approves Water Tax Increase", ["city council", "water tax increase"]),
    ],
    "lists": [("Add the flour, baking soda, and lemon juice.", ["baking soda", "lemon juice"])],
    "queries": [
        ("cheap leather office chair", ["leather office chair"]),
        ("best garden hose reel", ["garden hose reel"]),
    ],
    "chains": [
        ("coffee table book", ["coffee table book"]),
        ("lung cancer screening program budget", ["lung cancer screening program budget"]),
    ],
    "biomedical tokens": [
        ("CD4(+) T cell counts", ["cd4(+) t cell count"]),
        ("IL-2 receptor expression", ["il-2 receptor expression"]),
        ("We measured Ca2+ channel activity.", ["ca2+ channel activity"]),
    ],
    "single words in parts": [
        ("The follow-up was brief.", []),
        ("Her mother-in-law came.", []),
        ("It fell by ten per cent.", []),
        ("The follow-up visit was brief.", ["follow-up visit"]),
    ],
    "nouns that look like other words": [
        ("We bought olive oil.", ["olive oil"]),
        ("The company plans to cut costs.", []),
        ("There are many ethnic groups.", []),
    ],
    "quotes": [('Open the "edit" menu.', ["edit menu"])],
    "adjectives and names": [
        ("He is a high school teacher.", ["high school teacher"]),
        ("She bought a red car.", []),
        ("Ada Lovelace wrote to Charles Babbage.", []),
    ],
}


@pytest.mark.parametrize("kind", KINDS)
def test_kind_of_text(nomina, kind):
    texts = [text for text, _ in KINDS[kind]]
    found = nomina.json("analyze", "--lines", stdin="\n".join(texts))
    by_line = [[c["key"] for c in found if c["doc"] == f"stdin:{n + 1}"] for n in range(len(texts))]
    assert list(zip(texts, by_line, strict=True)) == KINDS[kind]


def test_coordinated_modifiers_share_their_head(nomina):
    first, second = nomina.json("analyze", stdin="She studies breast and lung cancer.")
    assert (first["key"], first["text"]) == ("breast cancer", "breast and lung cancer")
    assert first["shares_head"]
    assert second["text"] == "lung cancer"
    assert "shares_head" not in second


def test_adjective_belongs_inside_the_modifier(nomina):
    (compound,) = nomina.json("analyze", stdin="He is a high school teacher.")
    assert compound["bracketing"] == "[[high school] teacher]"
    assert [word["pos"] for word in compound["words"]] == ["ADJ", "NOUN", "NOUN"]


def test_lemmas(nomina):
    lemmas = {"boss": "boss", "gas": "gas", "species": "species", "years": "year", "mice": "mouse"}
    lemmas |= {"sales": "sale", "physics": "physics", "CPUs": "CPU", "cytokines": "cytokine"}
    lemmas |= {"DNA": "DNA", "Bridges": "bridge", "analysis": "analysis", "AIDS": "AIDS"}
    results = nomina.json("interpret", *(f"{word} report" for word in lemmas))
    assert [result["words"][0]["lemma"] for result in results] == list(lemmas.values())


def test_blank_line_ends_a_compound_and_a_line_break_does_not(nomina):
    assert keys(nomina, "We bought olive\noil.") == ["olive oil"]
    assert keys(nomina, "We bought olive\n \noil.") == []
    assert keys(nomina, "We bought olive\noil.", "--lines") == []


PROSE = (
    "The cafe owner's \"espresso machine\" isn't new. Her long-term care insurance pays for "
    "IL-2 receptor tests, and the steel bridge repair starts in May."
)
FORMS = {
    "wrapped": textwrap.fill(PROSE, 18),
    "CRLF": textwrap.fill(PROSE, 23).replace("\n", "\r\n"),
    "BOM": "\ufeff" + PROSE,
    "curly quotes": PROSE.replace("'", "’").replace('"e', "“e").replace('e"', "e”"),
    "accents": PROSE.replace("cafe", "café"),
    "decomposed accents": unicodedata.normalize("NFD", PROSE.replace("cafe", "café")),
    "no-break spaces": PROSE.replace(" ", "\u00a0"),
}


@pytest.mark.parametrize("form", FORMS)
def test_typography_changes_only_the_offsets(nomina, form):
    def meanings(compounds):
        return [
            (c["key"], [(k["modifier"], k["head"], k["relation"]) for k in c["links"]])
            for c in compounds
        ]

    text = FORMS[form]
    found = nomina.json("analyze", stdin=text)
    assert found[0]["key"] == "cafe owner"
    assert meanings(found) == meanings(nomina.json("analyze", stdin=PROSE))
    for part in found + [word for compound in found for word in compound["words"]]:
        assert text[part["start"] : part["end"]] == part["text"]


def test_long_run_of_nouns_is_skipped_and_counted(nomina):
    result = nomina("analyze", stdin="The " + "bridge repair " * 2000 + ". We like olive oil.")
    assert result.stdout.count("\n") == 1
    assert "skipped 1 run of more than 32 nouns" in result.stderr


def conllu(*rows):
    lines = [
        f"{n + 1}\t{form}\t_\t{tag}\t_\t_\t{head}\t{arc}\t_\t_"
        for n, (form, tag, head, arc) in enumerate(rows)
    ]
    return "\n".join(lines) + "\n\n"


def test_given_tags_are_used(nomina):
    def tagged(tag):
        return conllu(("The", "DET", "_", "_"), ("dogs", "NOUN", "_", "_"), ("bark", tag, "_", "_"))

    assert keys(nomina, tagged("NOUN")) == ["dog bark"]
    assert keys(nomina, tagged("VERB")) == []


def test_given_arcs_are_used(nomina):
    def parsed(head, arc):
        return conllu(
            ("Give", "VERB", 0, "root"), ("dogs", "NOUN", head, arc), ("food", "NOUN", 1, "obj")
        )

    assert keys(nomina, parsed(1, "iobj")) == []
    assert keys(nomina, parsed(3, "compound")) == ["dog food"]


def test_capitals_of_a_headline_make_no_names(nomina):
    found = nomina.json("analyze", stdin="Council Approves Steel Bridge Repair in New York Office")
    assert [[word["lemma"] for word in compound["words"]] for compound in found] == [
        ["steel", "bridge", "repair"],
        ["New", "York", "office"],
    ]
