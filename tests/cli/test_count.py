"""`nomina count`: merging and spilling change nothing."""

import random

import pytest


def clauses(seed, count):
    """CoNLL-U of made-up words, nearly every clause a new one."""
    chance = random.Random(seed)

    def word(longest):
        return "".join(chance.choices("abcdefghijkl", k=chance.randint(1, longest)))

    parts = [("NOUN", 2, "nsubj"), ("VERB", 0, "root"), ("NOUN", 2, "obj")]
    parts += [("ADP", 5, "case"), ("NOUN", 2, "obl")]
    lines = []
    for _ in range(count):
        for number, (tag, head, arc) in enumerate(parts, 1):
            lemma = word(5 if tag == "NOUN" else 2)
            lines.append(f"{number}\t{lemma}\t{lemma}\t{tag}\t_\t_\t{head}\t{arc}\t_\t_\n")
        lines.append("\n")
    return "".join(lines)


@pytest.fixture
def counted(nomina, tmp_path):
    def run(name, *arguments):
        nomina("count", *arguments, "-o", tmp_path / name)
        return (tmp_path / name).read_bytes()

    return run


@pytest.mark.parametrize("least", [1, 3])
def test_separate_runs_merge_to_the_bytes_of_one(counted, tmp_path, least):
    parts = [tmp_path / f"{seed}.conllu" for seed in range(18)]
    for seed, path in enumerate(parts):
        path.write_text(clauses(seed, 60))
        counted(f"{seed}.counts", path)
    files = [path.with_suffix(".counts") for path in parts]
    whole = counted("whole", *parts, "--min-count", least)
    assert counted("merged", *reversed(files), "--min-count", least) == whole
    assert counted("mixed", *files[:9], *parts[9:], "--min-count", least) == whole
    assert counted("fewer", *files[1:], "--min-count", least) != whole


def test_spilling_changes_nothing_and_leaves_nothing(nomina, counted, tmp_path):
    corpus = tmp_path / "corpus.conllu"
    corpus.write_text(clauses(1, 12000))
    assert counted("spilled", corpus, "--memory", 1, "--threads", 3) == counted("held", corpus)
    assert {path.name for path in tmp_path.iterdir()} == {"corpus.conllu", "spilled", "held"}


def test_a_spill_that_cannot_be_written_keeps_the_old_counts(nomina, counted, tmp_path):
    corpus = tmp_path / "corpus.conllu"
    corpus.write_text(clauses(1, 10))
    before = counted("out", corpus)
    missing = {"TMPDIR": str(tmp_path / "missing")}
    result = nomina("count", corpus, "-o", tmp_path / "out", env=missing, status=1)
    assert "missing" in result.stderr
    assert (tmp_path / "out").read_bytes() == before


def test_damaged_counts_are_refused(nomina, counted, tmp_path):
    (tmp_path / "corpus.conllu").write_text(clauses(1, 100))
    damaged = bytearray(counted("good", tmp_path / "corpus.conllu"))
    damaged[100] ^= 1
    (tmp_path / "bad").write_bytes(damaged)
    assert "damaged" in nomina("count", tmp_path / "bad", "-o", tmp_path / "out", status=1).stderr
    assert not (tmp_path / "out").exists()
