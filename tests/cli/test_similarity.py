"""`nomina similarity`, as its users run it."""

import math
import subprocess

import pytest

# Dog and cat are four links apart, as are wolf and cat; dog and wolf are two.
PAIRS = "dog.n.01\tcat.n.01\t0.2\ndog.n.01\twolf.n.01\t0.333333333\n"


def path(nomina, *arguments, **options):
    return nomina("similarity", "--measure", "path", *arguments, **options)


def test_one_pair_is_scored_by_wup(nomina):
    assert nomina("similarity", "dog", "cat").stdout == "dog\tcat\t0.857142857\n"


@pytest.mark.parametrize(
    "table",
    [
        "dog.n.01\tcat.n.01\ndog.n.01\twolf.n.01",
        "\ufeffWord1,Word2,rating\r\ndog.n.01,cat.n.01,3\r\n\r\ndog.n.01,wolf.n.01,4\r\n",
        "My pairs\n\nid;word1;word2\n1;dog.n.01;cat.n.01\n2;dog.n.01;wolf.n.01\n",
        "dog.n.01 cat.n.01\ndog.n.01  wolf.n.01\n",
    ],
)
def test_pairs_are_read_as_people_save_them(nomina, table):
    assert path(nomina, stdin=table).stdout == PAIRS


def test_unknown_words_and_bad_rows_keep_their_places(nomina):
    result = path(nomina, stdin="qwzx\tdog\nhot dog\ncar\tautomobile\n=1+1\tdog\n", status=1)
    assert result.stdout == "qwzx\tdog\tNA\nhot dog\t\tNA\ncar\tautomobile\t1\n'=1+1\tdog\tNA\n"
    assert ':2: "hot dog" is not a pair' in result.stderr


def test_another_program_can_drive_it_line_by_line(nomina):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([nomina.path, "similarity"], text=True, **pipes) as process:
        for word in ["dog", "cat"]:
            print(word, word, sep="\t", file=process.stdin, flush=True)
            assert process.stdout.readline() == f"{word}\t{word}\t1\n"


def test_a_matrix_has_a_row_and_a_column_for_each_term(nomina, tmp_path):
    (tmp_path / "terms.txt").write_text("dog.n.01\nqwzx\ncat.n.01\n")
    assert path(nomina, "--matrix", tmp_path / "terms.txt").stdout.splitlines() == [
        "\tdog.n.01\tqwzx\tcat.n.01",
        "dog.n.01\t1\tNA\t0.2",
        "qwzx\tNA\tNA\tNA",
        "cat.n.01\t0.2\tNA\t1",
    ]


def test_nearest_words_start_with_the_synonyms(nomina):
    lines = path(nomina, "--nearest", 2, "violins", "qwzx").stdout.splitlines()
    assert [lines[0], lines[1][-4:], lines[2]] == ["violins\tfiddle\t1", "\t0.5", "qwzx\t\tNA"]


@pytest.fixture
def small_wordnet(tmp_path):
    """Nouns alone: thing above tool above saw and drill."""
    words = ["thing", "tool", "saw", "drill"]
    pointers = ["000", "001 @ 00000000 n 0000", *["001 @ 00000100 n 0000"] * 2]
    (tmp_path / "data.noun").write_text(
        "".join(f"{i * 100:08} 03 n 01 {w} 0 {pointers[i]} | a {w}\n" for i, w in enumerate(words))
    )
    (tmp_path / "index.noun").write_text(
        "".join(f"{w} n 1 0 1 0 {i * 100:08}\n" for i, w in enumerate(words))
    )
    return tmp_path


@pytest.mark.parametrize(
    "measure, expected",
    [("wup", 2 * 2 / (1 + 1 + 2 * 2)), ("res", math.log(4 / 3)), ("hso", 8 - 2 - 1), ("vector", 0)],
)
def test_a_wordnet_folder_is_a_taxonomy(nomina, small_wordnet, measure, expected):
    result = nomina("similarity", "--taxonomy", small_wordnet, "-m", measure, "saws", "drill#n#1")
    assert float(result.stdout.split("\t")[2]) == pytest.approx(expected)


def test_a_cycle_of_hypernyms_is_cut_at_its_earliest_synset(nomina, small_wordnet):
    data = small_wordnet / "data.noun"
    data.write_text(data.read_text().replace("thing 0 000", "thing 0 001 @ 00000200 n 0000"))
    assert path(nomina, "--taxonomy", small_wordnet, "thing", "saw").stdout.endswith(
        "0.333333333\n"
    )


def test_information_content_comes_from_a_counted_corpus(nomina, small_wordnet):
    corpus, counts = small_wordnet / "corpus.conllu", small_wordnet / "counts.nomina"
    nouns = ["thing"] * 6 + ["saw", "drill"]
    corpus.write_text("".join(f"1\t{w}\t{w}\tNOUN\tNN\t_\t0\troot\t_\t_\n\n" for w in nouns))
    nomina("count", corpus, "-o", counts)
    options = ["--taxonomy", small_wordnet, "--counts", counts, "--unsmoothed", "-m", "res"]
    score = nomina("similarity", *options, "saw", "drill").stdout.split("\t")[2]
    assert float(score) == pytest.approx(math.log(8 / 2))


@pytest.mark.parametrize(
    "arguments, words",
    [
        (["dog"], "give two terms"),
        (["--measure", "cosine", "a", "b"], "choose path, wup"),
        (["--pos", "adjective", "hot", "cold"], "use lesk, vector or hso"),
    ],
)
def test_bad_usage_says_what_to_do(nomina, arguments, words):
    assert words in nomina("similarity", *arguments, status=2).stderr
