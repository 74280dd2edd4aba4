"""Abbreviations that a text defines are spelled out in its later compounds."""

import json

import pytest


def expansions(nomina, text, *options):
    return [
        word["expansion"]
        for compound in nomina.json("analyze", *options, stdin=text)
        for word in compound["words"]
        if "expansion" in word
    ]


@pytest.mark.parametrize(
    ("definition", "short", "expected"),
    [
        ("We gave tumor necrosis\nfactor (TNF).", "TNF", ["tumor necrosis factor"]),
        ("We gave TNF (tumor necrosis factor).", "TNF", ["tumor necrosis factor"]),
        ("We gave interleukin-2 (IL-2; n = 5).", "IL-2", ["interleukin-2"]),
        ("We saw red blood cells (RBCs).", "RBC", ["red blood cells"]),
        (
            "By surface-enhanced Raman spectroscopy (SERS).",
            "SERS",
            ["surface-enhanced Raman spectroscopy"],
        ),
        ("We gave a drug (TNF).", "TNF", []),
        ("Take a cat test (CT), then computed tomography (CT).", "CT", ["computed tomography"]),
    ],
)
def test_definitions_are_recognised(nomina, definition, short, expected):
    assert expansions(nomina, f"{definition} The {short} levels rose.") == expected


def test_definition_holds_only_later_in_its_own_document(nomina):
    use, definition = "The TNF levels rose.", "We gave tumor necrosis factor (TNF)."
    assert expansions(nomina, f"{use} {definition}") == []
    records = "".join(json.dumps({"text": text}) + "\n" for text in (definition, use))
    assert expansions(nomina, records, "--input-format", "jsonl") == []


def test_reach_does_not_depend_on_where_plain_text_is_cut(nomina):
    filler = "It is so.\n\n" * 5000
    block = f"We gave tumor necrosis factor (TNF).\n\n{filler}The TNF levels rose.\n\n"
    text = block * 5 + filler + "The TNF levels rose."
    assert len(expansions(nomina, text, "--threads", 2)) == 5
