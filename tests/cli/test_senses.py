"""English senses and listed compounds. The expected senses are read off WordNet's glosses."""

import pytest


def sense_ids(compound):
    return [word["sense"] and word["sense"]["id"] for word in compound["words"]]


@pytest.mark.parametrize(
    ("compound", "index", "expected"),
    [
        ("river bank", 1, "bank.n.01"),
        ("bank loan", 0, "depository_financial_institution.n.01"),
        ("mouse click", 0, "mouse.n.04"),
        ("mouse gene", 0, "mouse.n.01"),
        ("steel plant", 1, "plant.n.01"),
        ("desert plant", 1, "plant.n.02"),
        ("lifetime savings", 1, "savings.n.01"),
        ("steel bridges", 1, "bridge.n.01"),
    ],
)
def test_the_partner_chooses_the_sense(nomina, compound, index, expected):
    assert sense_ids(nomina.json("interpret", compound)[0])[index] == expected


def test_a_gloss_has_no_examples(nomina):
    sense = nomina.json("interpret", "river bank")[0]["words"][1]["sense"]
    assert sense["gloss"] == "sloping land (especially the slope beside a body of water)"


def test_unknown_words_adjectives_and_strangers_have_no_sense(nomina):
    results = nomina.json("interpret", "zorblaxine tablet", "new bridge", "Johnson report")
    assert [sense_ids(result)[0] for result in results] == [None, None, None]


def test_a_fixed_expression_is_glossed_and_not_taken_apart(nomina):
    alone, inside = nomina.json("interpret", "think tank", "think tank report")
    assert alone["links"][0]["lexicalised"] == "think_tank.n.01"
    assert sense_ids(alone) == ["think_tank.n.01"] * 2
    assert alone["paraphrase"].startswith("a company that does research")
    assert "think tank" in inside["paraphrase"]


def test_a_hot_dog_is_food(nomina):
    assert nomina.json("interpret", "hot dog")[0]["links"][0]["lexicalised"] in (
        "hotdog.n.02",
        "frank.n.02",
    )


def test_a_listed_compound_with_a_plain_meaning_is_still_taken_apart(nomina):
    result = nomina.json("interpret", "apple juice")[0]
    assert result["links"][0]["listed"] == "apple_juice.n.01"
    assert "lexicalised" not in result["links"][0]
    assert result["paraphrase"].startswith("juice ")


def test_a_name_is_listed_only_with_its_capitals(nomina):
    name, plain = nomina.json("interpret", "White House", "white house")
    assert "gloss" in name["links"][0]
    assert "gloss" not in plain["links"][0]


def test_the_paraphrase_does_not_depend_on_the_other_fields(nomina):
    compounds = ["think tank", "guinea pig cage", "river bank erosion"]
    alone = nomina.json("interpret", "--fields", "paraphrase", *compounds)
    whole = nomina.json("interpret", *compounds)
    assert [r["paraphrase"] for r in alone] == [r["paraphrase"] for r in whole]
