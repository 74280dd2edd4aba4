"""Training, scoring and using relation models."""

import itertools

import pytest

KINDS = {
    "made of": "steel wood glass plastic copper stone leather brass",
    "When": "morning winter evening summer weekend autumn night spring",
    "where/at": "city mountain kitchen village desert harbour forest island",
}
HEADS = ["table", "bridge", "box", "door"]
ROWS = [
    (modifier, head, label)
    for label, modifiers in KINDS.items()
    for modifier, head in itertools.product(modifiers.split(), HEADS)
]


def write(path, rows, separator="\t"):
    path.write_text("".join(separator.join(row) + "\n" for row in rows))
    return path


def links(nomina, *arguments, **options):
    return [result["links"][-1] for result in nomina.json("interpret", *arguments, **options)]


def relations(nomina, *arguments):
    return [link["relation"] for link in links(nomina, *arguments)]


def test_the_shipped_inventories_label_plain_cases(nomina):
    compounds = ["granite bench", "evening lecture"]
    assert relations(nomina, *compounds) == ["SUBSTANCE-MATERIAL-INGREDIENT", "TIME-OF1"]
    assert relations(nomina, "--relations", "barker", "weather report") == ["TOPIC"]


def test_a_descriptive_adjective_describes_and_a_year_dates(nomina):
    assert relations(nomina, "tall building", "1987 crash") == ["ADJ-LIKE_NOUN", "TIME-OF1"]
    assert relations(nomina, "--relations", "barker", "tall building") == ["PROPERTY"]
    assert relations(nomina, "dental clinic") != ["ADJ-LIKE_NOUN"]


def test_case_and_a_plural_head_change_nothing(nomina):
    plain, *others = links(nomina, "budget meeting", "Budget Meetings", "BUDGET MEETING")
    assert [other["confidence"] for other in others] == [plain["confidence"]] * 2


@pytest.mark.parametrize(
    ("word", "source"),
    [
        ("zorbatinib", "its ending"),
        ("moonwear", "its last part"),
        ("QX7Z", "its shape, a symbol"),
        ("Vrzhenko", "its shape, a name"),
        ("copper-nickel-zinc", "its parts"),
        ("ice cream", "its WordNet relatives and its form"),
    ],
)
def test_an_unlisted_word_gets_a_reasoned_answer(nomina, word, source):
    (link,) = links(nomina, "--explain", f"{word}\tfactory")
    assert link["relation"]
    assert source in str(link["evidence"])


def test_an_unsure_relation_is_withheld_and_leads_the_runners_up(nomina):
    (link,) = links(nomina, "paper tiger")
    assert link["confidence"] >= link["runners_up"][0]["confidence"] > 0
    (withheld,) = links(nomina, "--min-confidence", link["confidence"] + 0.001, "paper tiger")
    assert withheld["relation"] is None
    assert withheld["runners_up"][0]["relation"] == link["relation"]
    assert "0 to 1" in nomina("interpret", "--min-confidence", 80, "paper tiger", status=2).stderr


def test_answers_do_not_depend_on_what_came_before(nomina):
    compounds = [f"x{number}on\tvalve{number % 7}\n" for number in range(10000)]
    options = ["--threads", 1, "--fields", "relation,confidence"]
    forwards = links(nomina, *options, stdin="".join(compounds))
    assert links(nomina, *options, stdin="".join(reversed(compounds))) == forwards[::-1]


def test_a_trained_model_carries_the_users_labels_to_new_words(nomina, tmp_path):
    model = tmp_path / "mine.model"
    rows = [("Modifier", "Head", "Relation"), *ROWS, ("tin", "cup", "")]
    result = nomina("train", write(tmp_path / "rows.csv", rows, ";"), "-o", model, status=1)
    assert "rows.csv:98" in result.stderr
    assert "96 compounds with 3 labels" in result.stdout
    assert "cross-validated accuracy" in result.stdout
    unseen = ["bronze chair", "afternoon train", "valley road"]
    assert relations(nomina, "--relations", model, *unseen) == list(KINDS)


def test_training_is_repeatable_and_never_sees_excluded_rows(nomina, tmp_path):
    first, second = tmp_path / "first.model", tmp_path / "second.model"
    kept = ROWS[::6]
    excluded = write(tmp_path / "test.txt", [("Tin Cups",)])
    nomina("train", write(tmp_path / "a.tsv", kept), "--threads", 1, "-o", first)
    more = write(tmp_path / "b.tsv", [("tin", "cup", "secret"), *kept])
    nomina("train", more, "--exclude", excluded, "--threads", 3, "-o", second)
    assert first.read_bytes() == second.read_bytes()


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "no labelled compounds"),
        (ROWS[:3], "too few"),
        (ROWS[:20], "same label"),
        ([(str(number), *row) for number, row in enumerate(ROWS)], "header"),
        ([("1", f"{modifier} {head}", label) for modifier, head, label in ROWS], "whole compounds"),
    ],
)
def test_unusable_training_data_is_refused(nomina, tmp_path, rows, cause):
    model = tmp_path / "mine.model"
    result = nomina("train", write(tmp_path / "rows.tsv", rows), "-o", model, status=1)
    assert cause in result.stderr
    assert not model.exists()


def test_a_label_that_occurs_once_is_questioned(nomina, tmp_path):
    rows = write(tmp_path / "rows.tsv", [*ROWS[::8], ("tin", "cup", "maid of")])
    assert '"maid of"' in nomina("train", rows, "-o", tmp_path / "mine.model").stderr


def test_eval_accepts_any_of_a_rows_labels(nomina, tmp_path):
    rows = [("granite bench", "purpose/substance-material-ingredient"), ("evening class", "topic")]
    (scores,) = nomina.json("eval", "--format", "jsonl", write(tmp_path / "gold.tsv", rows))
    assert (scores["right"], scores["total"]) == (1, 2)
    assert scores["confusions"] == [{"gold": "topic", "answer": "TIME-OF1", "count": 1}]


def test_eval_scores_bracketing(nomina, tmp_path):
    rows = [("lung cancer screening", "left"), ("lung cancer screening", "right")]
    (scores,) = nomina.json("eval", "--format", "jsonl", write(tmp_path / "gold.tsv", rows))
    assert (scores["right"], scores["answered"]) == (1, 2)


def test_the_shipped_model_is_accurate_and_calibrated(nomina, corpora):
    gold = corpora / "gold/relations/tratz/fine-random/test.tsv"
    (scores,) = nomina.json("eval", "--format", "jsonl", gold)
    assert scores["accuracy"] >= 0.77
    assert scores["calibration_error"] <= 0.04
