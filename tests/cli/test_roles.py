"""Roles: the thesis's methods on counts known by hand, and the default method."""

import pytest

ARCS = {"subject": "nsubj", "object": "obj"}
VERB_CLASS = """<VNCLASS ID="check-1"><MEMBERS><MEMBER name="inspect"/></MEMBERS><THEMROLES>
<THEMROLE type="Agent"><SELRESTRS><SELRESTR Value="+" type="human"/></SELRESTRS></THEMROLE>
<THEMROLE type="Theme"><SELRESTRS><SELRESTR Value="+" type="vehicle"/></SELRESTRS></THEMROLE>
</THEMROLES><FRAMES><FRAME><SYNTAX><NP value="Agent"/><VERB/><NP value="Theme"/></SYNTAX></FRAME>
</FRAMES></VNCLASS>"""


def clause(verb, **arguments):
    """Each keyword is "subject", "object" or a preposition."""
    rows = [(verb, "VERB", 0, "root")]
    for slot, noun in arguments.items():
        rows.append((noun, "NOUN", 1, ARCS.get(slot, "obl")))
        if slot not in ARCS:
            rows.append((slot, "ADP", len(rows), "case"))
    lines = (
        f"{i}\t{word}\t{word}\t{tag}\t_\t_\t{head}\t{arc}\t_\t_\n"
        for i, (word, tag, head, arc) in enumerate(rows, 1)
    )
    return "".join(lines) + "\n"


CORPUS = (
    clause("inspect", object="chimney") * 12
    + clause("inspect", subject="chimney") * 4
    + clause("inspect", subject="physician") * 3
    + clause("inspect", object="poodle") * 2
    + clause("walk", on="glacier") * 2
    + clause("organize", object="labor")
    + clause("drive", subject="truck") * 2
    + clause("contain", subject="bottle", object="wine") * 2
    + clause("bottle", object="wine") * 3
)


@pytest.fixture
def link(nomina, tmp_path):
    (tmp_path / "corpus.conllu").write_text(CORPUS)
    nomina("count", tmp_path / "corpus.conllu", "-o", tmp_path / "counts")

    def interpret(compound, *options):
        options = ("--counts", tmp_path / "counts", "--explain", *options)
        results = nomina.json("interpret", compound, *options, env={"NOMINA_DATA": str(tmp_path)})
        return results[0]["links"][0]

    return interpret


def notes(link, kind):
    return {n.get("text"): n.get("score") for n in link["evidence"] if n["kind"] == kind}


def test_basic_system_shows_its_counts_and_z_scores(link):
    found = link("chimney inspection", "--roles", "basic")
    assert (found["role"], found["verb"]) == ("OBJECT", "inspect")
    assert notes(found, "role count") == {"SUBJECT": 4, "OBJECT": 12, "PREP_OBJECT": 0}
    assert notes(found, "z-score") == {"SUBJECT": -2, "OBJECT": 2, "PREP_OBJECT": -2}


def test_ra_score_is_the_log_of_objects_over_subjects(link):
    found = link("chimney inspection", "--roles", "basic", "--role-score", "ra")
    assert notes(found, "RA score")[None] == pytest.approx(1.585, abs=0.001)


def test_two_way_decision_makes_an_object_of_a_prepositional_one(link):
    found = link("glacier walk", "--roles", "basic")
    assert (found["role"], found["preposition"]) == ("PREP_OBJECT", "on")
    assert link("glacier walk", "--roles", "basic", "--two-way")["role"] == "OBJECT"


def test_a_tie_is_smoothed_with_similar_nouns(link):
    found = link("nurse inspection", "--roles", "basic")
    assert found["role"] == "SUBJECT"
    assert next(iter(notes(found, "similar argument"))).startswith("physician")


def test_spellings_share_their_counts(link):
    found = link("labour organisation", "--roles", "attested")
    assert (found["role"], found["verb"]) == ("OBJECT", "organise")


def test_suffix_rule_overrides_the_counts(link):
    assert link("truck driver", "--roles", "basic")["role"] == "SUBJECT"
    assert link("truck driver", "--roles", "basic", "--suffix-rule")["role"] == "OBJECT"


@pytest.mark.parametrize(
    ("modifier", "too_narrow", "wide_enough", "role"),
    [
        ("medico", "attested", "synonyms", "SUBJECT"),
        ("canine", "synonyms", "hyponyms", "OBJECT"),
        ("corgi", "hyponyms", "distance --theta 0.2", "OBJECT"),
    ],
)
def test_each_widening_admits_more(link, modifier, too_narrow, wide_enough, role):
    assert link(f"{modifier} inspection", "--roles", too_narrow)["role"] is None
    assert link(f"{modifier} inspection", "--roles", *wide_enough.split())["role"] == role


def test_restrictions_judge_only_what_is_not_attested(nomina, link, tmp_path):
    assert "data install verbnet" in nomina("interpret", "--roles=verbnet", "a b", status=1).stderr
    (tmp_path / "class.xml").write_text(VERB_CLASS)
    install = ("data", "install", "verbnet", "--from", tmp_path / "class.xml")
    nomina(*install, env={"NOMINA_DATA": str(tmp_path)})
    expected = {"dentist": "SUBJECT", "sedan": "OBJECT", "happiness": None, "chimney": "OBJECT"}
    for modifier, role in expected.items():
        assert link(f"{modifier} inspection", "--roles", "verbnet")["role"] == role


def test_seed_verbs_are_a_relation_method(link):
    method = ("--method", "seed-verbs", "--relations", "barker")
    found = link("wine bottle", *method)
    assert found["relation"] == "CONTENT"
    assert notes(found, "connecting verb") == {"bottle contain wine": 2}
    assert link("winter coat", *method)["relation"] == "TIME"
    assert link("wine chimney", *method)["relation"] is None


def test_the_two_systems_combine_in_three_ways(link):
    """Wine is bottled three times, and held by a bottle twice."""
    assert link("wine bottle", "--roles", "seed-frequency")["role"] == "OBJECT"
    assert link("wine bottle", "--roles", "seed-z-score")["role"] == "OBJECT"
    assert link("wine bottle", "--roles", "seed-preferred")["role"] is None


@pytest.mark.parametrize(
    "options", ["--roles nearest", "--two-way", "--roles distance --theta 2", "--theta 0.5"]
)
def test_options_that_make_no_sense_are_refused(nomina, options):
    nomina("interpret", "wine bottle", *options.split(), status=2)


@pytest.mark.parametrize(
    ("compound", "expected"),
    [
        ("nurse resignation", ("SUBJECT", "resign", None)),
        ("chimney inspections", ("OBJECT", "inspect", None)),
        ("glacier walk", ("PREP_OBJECT", "walk", "on")),
        ("kitchen table", (None, None, None)),
    ],
)
def test_default_method_in_both_commands(nomina, compound, expected):
    given = nomina.json("interpret", compound)
    found = nomina.json("analyze", stdin=f"They talked about the {compound}.")
    for [result] in (given, found):
        assert tuple(map(result["links"][0].get, ("role", "verb", "preposition"))) == expected


def test_a_role_does_not_depend_on_what_came_before(nomina):
    words = ["price", "student", "air", "colour", "growth", "protest", "travel", "change", "user"]
    pairs = [f"{modifier} {head}" for modifier in words for head in words]
    forward = nomina.json("interpret", "--explain", *pairs)
    backward = nomina.json("interpret", "--explain", *reversed(pairs))
    assert [result["links"] for result in forward] == [r["links"] for r in reversed(backward)]


def test_place_is_not_an_object(nomina):
    found = nomina.json("interpret", "river bank", "door handle")
    assert [compound["links"][0]["role"] for compound in found] == [None, None]
