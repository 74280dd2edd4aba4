"""Paraphrases. A dictionary fixes each relation, so that only the wording is under test."""

import pytest

MATERIAL = "SUBSTANCE-MATERIAL-INGREDIENT"
MAKES = "CREATE-PROVIDE-GENERATE-SELL"
PART = "WHOLE+PART_OR_MEMBER_OF"


@pytest.fixture
def interpret(nomina, tmp_path):
    def run(compound, terms, *options):
        path = tmp_path / "terms.tsv"
        path.write_text("".join(f"{term}\t{label}\n" for term, label in terms.items()))
        return nomina.json("interpret", "--dictionary", path, *options, compound)[0]

    return run


@pytest.mark.parametrize(
    ("compound", "relation", "expected"),
    [
        ("steel bridge", MATERIAL, "bridge made of steel"),
        ("Steel Bridges", MATERIAL, "bridges made of steel"),
        ("knife box", "CONTAIN", "box that contains knives"),
        ("knife boxes", "CONTAIN", "boxes that contain knives"),
        ("child toy", "USER_RECIPIENT", "toy for children"),
        ("battery charger", "PURPOSE", "charger for batteries"),
        ("woman pilot", "EQUATIVE", "pilot who is a woman"),
        ("woman pilots", "EQUATIVE", "pilots who are women"),
        ("umbrella handle", PART, "handle of an umbrella"),
        ("unicycle wheel", PART, "wheel of a unicycle"),
        ("hourglass neck", PART, "neck of an hourglass"),
        ("arms dealer", "OBJECTIVE", "dealer in arms"),
        ("farm worker", "LOCATION", "worker on a farm"),
        ("midnight raid", "TIME-OF1", "raid at midnight"),
        ("Paris hotel", "LOCATION", "hotel in Paris"),
        ("US hotel", "LOCATION", "hotel in the US"),
        ("DNA repair", "OBJECTIVE", "repair of DNA"),
        ("café roof", PART, "roof of a café"),
        ("zorblaxine tablet", MATERIAL, "tablet made of zorblaxine"),
        ("group A", PART, "group A"),
        ("General Grant", "PERSONAL_TITLE", "General Grant"),
        ("steel bridge", "my-own-label", "bridge related to steel"),
        ("steel bridge", "BUILT", "bridge related to steel"),
        ("steel bridge", "made_from", "bridge made from steel"),
        ("steel bridge", "WITH", "bridge with steel"),
    ],
)
def test_two_nouns(interpret, compound, relation, expected):
    assert interpret(compound, {compound: relation})["paraphrase"] == expected


@pytest.mark.parametrize(
    ("compound", "terms", "expected"),
    [
        (
            "steel bridge repair",
            {"steel bridge": MATERIAL, "steel bridge repair": "OBJECTIVE"},
            "repair of a bridge made of steel",
        ),
        (
            "steel bridge repair manual",
            {
                "steel bridge": MATERIAL,
                "steel bridge repair": "OBJECTIVE",
                "steel bridge repair manual": "USER_RECIPIENT",
            },
            "manual for the repair of a bridge made of steel",
        ),
        (
            "plastic juice bottle",
            {"juice bottle": "PURPOSE", "plastic juice bottle": MATERIAL},
            "bottle for juice, made of plastic",
        ),
        ("new steel bridge", {"steel bridge": MATERIAL}, "new bridge made of steel"),
        (
            "electric motor shaft",
            {"[electric motor] shaft": PART},
            "shaft of an electric motor",
        ),
        ("five-day drought", {"[five day] drought": "MEASURE"}, "drought lasting five days"),
    ],
)
def test_longer_compounds_follow_their_tree(interpret, compound, terms, expected):
    assert interpret(compound, terms)["paraphrase"] == expected


def test_the_number_one_keeps_its_noun_singular(interpret):
    result = interpret("one-day truce", {"[one day] truce": "MEASURE"})
    assert result["paraphrase"] in ("truce lasting one day", "truce of one day")


def test_the_role_chooses_the_preposition(nomina):
    results = nomina.json("interpret", "police investigation", "price increase", "car maker")
    assert [result["paraphrase"] for result in results] == [
        "investigation by police",
        "increase in prices",
        "maker of cars",
    ]


def test_every_word_of_the_longest_compound_is_kept_once(nomina):
    words = [f"zork{letter}{other}" for letter in "abcd" for other in "abcdefgh"]
    paraphrase = nomina.json("interpret", " ".join(words))[0]["paraphrase"].replace(",", "")
    assert sorted(word for word in paraphrase.split() if word.startswith("zork")) == words


def test_ranked_paraphrases_come_only_on_request(nomina):
    assert "paraphrases" not in nomina.json("interpret", "air filter")[0]
    result = nomina.json("interpret", "--paraphrases", "8", "air filter")[0]
    assert result["paraphrases"][0] == result["paraphrase"]
    assert len(set(result["paraphrases"])) == 8


def test_a_certain_relation_admits_no_other_reading(interpret):
    ranked = interpret("steel saw", {"steel saw": MATERIAL}, "--paraphrases", "50")["paraphrases"]
    assert {"saw made of steel", "saw that consists of steel"} <= set(ranked)
    assert "saw for steel" not in ranked


def test_results_do_not_depend_on_what_came_before(nomina):
    compounds = ["farm worker", "worker farm", "price increase", "farm price", "night farm worker"]
    forwards = nomina.json("interpret", "--paraphrases", "9", *compounds)
    backwards = nomina.json("interpret", "--paraphrases", "9", *reversed(compounds))
    assert [r["paraphrases"] for r in forwards] == [r["paraphrases"] for r in reversed(backwards)]
