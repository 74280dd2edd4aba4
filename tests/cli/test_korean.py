"""Korean through the program. The expected sentences are the paper's, or plain Korean grammar."""

import csv
import unicodedata
from pathlib import Path

import pytest

EXAMPLE_LEXICON = Path(__file__).resolve().parents[2] / "examples" / "korean.lexicon"


@pytest.fixture
def interpret(nomina):
    return lambda compound, *options: nomina.json("interpret", "--lang", "ko", compound, *options)[
        0
    ]


@pytest.fixture
def find(nomina):
    """The words of each compound in a text."""
    return lambda text, *options: [
        [word["text"] for word in compound["words"]]
        for compound in nomina.json("analyze", "--lang", "ko", *options, stdin=text)
    ]


def gloss(result, index):
    return result["words"][index]["sense"]["gloss"]


@pytest.mark.parametrize(
    ("compound", "sentence"),
    [
        ("백화점 시식용 배", "백화점에서 시식하는 배이다"),
        ("제품 이름 소개", "제품의 이름을 소개하다"),
        ("가수 김수미 은퇴 선언", "가수인 김수미가 은퇴를 선언하다"),
        ("국회 연설 불허", "국회에서 연설하는 것을 불허하다"),
        ("연설 불허", "연설하는 것을 불허하다"),
    ],
)
def test_the_papers_sentences(interpret, compound, sentence):
    assert interpret(compound)["paraphrase"] == sentence


@pytest.mark.parametrize(
    ("compound", "index", "meaning", "method"),
    [
        ("백화점 시식용 배", 2, "pear", "profiles"),
        ("백화점 시식용 배", 2, "pear", "cpa"),
        ("경보 대회", 0, "race walking", "profiles"),
        ("경보 대회", 0, "race walking", "base+cca"),
        ("경보 대회", 0, "race walking", "base+cca+cpa"),
    ],
)
def test_the_papers_senses(interpret, compound, index, meaning, method):
    assert gloss(interpret(compound, "--method", method), index) == meaning


def test_base_ignores_the_context(interpret):
    assert interpret("경보 대회", "--method", "base")["words"][0]["origin"] == "警報"


def test_both_readings_of_the_papers_error_are_scored(interpret):
    readings = interpret("수도 개발")["words"][0]["readings"]
    assert {r["text"].split(" ", 1)[1] for r in readings[:2]} == {"water supply", "capital city"}
    assert readings[1]["score"] > 0.05
    assert sum(r["score"] for r in readings) == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize(
    ("compound", "sentence"),
    [
        ("배 침몰", "배가 침몰하다"),
        ("서울 도착", "서울에 도착하다"),
        ("신제품 공동 개발", "신제품을 공동으로 개발하다"),
        ("학생들의 의견 수렴", "학생들이 의견을 수렴하다"),
        ("학교 폭력 예방 대책 마련", "학교 폭력을 예방하는 대책을 마련하다"),
        ("대통령 부산 방문", "대통령이 부산을 방문하다"),
        ("경제적 가치", "경제적인 가치이다"),
        ("국제 대회", "국제 대회이다"),
        ("문 대통령", "문 대통령이다"),
        ("정현백 장관 발언", "정현백 장관이 발언하다"),
    ],
)
def test_cases_and_blocked_rules(interpret, compound, sentence):
    assert interpret(compound)["paraphrase"] == sentence


def test_links_carry_their_case_and_pattern(interpret):
    result = interpret("국회 연설 불허", "--explain")
    assert result["bracketing"] == "[[국회 연설] 불허]"
    assert [(link["case"], link["role"], link["verb"]) for link in result["links"]] == [
        ("locative", "PREP_OBJECT", "연설하다"),
        ("accusative", "OBJECT", "불허하다"),
    ]
    assert "!에서" in result["links"][0]["evidence"][0]["text"]


@pytest.mark.parametrize(
    ("compound", "lemmas"),
    [
        ("경보대회", ["경보", "대회"]),
        ("무료입장", ["무료", "입장"]),
        ("사과즙", ["사과", "즙"]),
        ("연습용 공을", ["연습", "공"]),
        ("재활용 센터", ["재활용", "센터"]),
        ("2020년 예산", ["2020년", "예산"]),
        ("競步 大會", ["경보", "대회"]),
        ("美 대통령", ["미국", "대통령"]),
    ],
)
def test_given_compounds_are_split(interpret, compound, lemmas):
    assert [word["lemma"] for word in interpret(compound)["words"]] == lemmas


def test_hanja_settle_the_sense(interpret):
    assert gloss(interpret("警報 대회"), 0) != gloss(interpret("競步 대회"), 0) == "race walking"


@pytest.mark.parametrize(
    ("text", "compounds"),
    [
        ("그는 경보대회에서 우승했다.", [["경보", "대회"]]),
        ("회사가 제품 소개하는 자리였다.", []),
        ("가수 김수미가 5G 서비스를 썼다.", [["가수", "김수미"], ["5G", "서비스"]]),
        ("코로나19 확산으로 우리나라 경제가 어렵다.", [["코로나19", "확산"], ["우리나라", "경제"]]),
        ("깊이 2.5m 구덩이를 팠다.", []),
        ("경제 정책\n\n환경 문제", [["경제", "정책"], ["환경", "문제"]]),
        ("the quick brown fox", []),
        ("2GB 요금제 출시", [["요금제", "출시"]]),
        ("사회당 총선 승리종합", [["사회당", "총선", "승리"]]),
    ],
)
def test_compounds_in_text(find, text, compounds):
    assert find(text) == compounds


def test_nfd_gives_what_nfc_gives(nomina):
    text = "오늘은 백화점 시식용 배를 먹었다."
    decomposed = unicodedata.normalize("NFD", text)
    [plain] = nomina.json("analyze", "--lang", "ko", stdin=text)
    [other] = nomina.json("analyze", "--lang", "ko", stdin=decomposed)
    assert (other["paraphrase"], other["key"]) == (plain["paraphrase"], plain["key"])
    assert decomposed[other["start"] : other["end"]] == unicodedata.normalize(
        "NFD", "백화점 시식용 배"
    )


def test_the_sentence_is_given_on_request(nomina):
    text = "비가 왔다. 그래도 경보 대회는 열렸다. 끝."
    [compound] = nomina.json("analyze", "--lang", "ko", "--fields", "sentence", stdin=text)
    assert compound["sentence"] == "그래도 경보 대회는 열렸다."


def test_too_many_nouns(nomina):
    text = "경제 " * 33
    assert "33 nouns" in nomina("interpret", "--lang", "ko", text, status=1).stderr
    assert nomina("analyze", "--lang", "ko", stdin=text).stdout == ""


def test_an_unknown_method_is_refused(nomina):
    assert "base+cca" in nomina("interpret", "--lang", "ko", "--method", "x", "배", status=2).stderr


def test_a_users_entries_and_patterns(interpret, find):
    option = ("--lexicon", EXAMPLE_LEXICON)
    assert (
        interpret("백화점 카메라 언박싱", *option)["paraphrase"] == "백화점에서 카메라를 언박싱하다"
    )
    assert gloss(interpret("샤인머스캣 시식", *option), 0) == "Shine Muscat"
    assert len(interpret("학교 건물", *option)["words"][0]["readings"]) == 3
    assert find("샤인머스캣농장에 갔다.", *option) == [["샤인머스캣", "농장"]]


def test_a_users_pattern_decides_the_sense(interpret, tmp_path):
    path = tmp_path / "own.lexicon"
    for code, meaning in [("vehicle", "ship"), ("food", "pear")]:
        path.write_text(f"랩핑-ha-1:\nA=human!ka B={code}!ul\n랩핑-ha!ta\n")
        assert gloss(interpret("배 랩핑", "--lexicon", path), 0) == meaning


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("배:\n{ (SEM frut) }", ':2: found "frut" where a semantic code'),
        ("배:\n{ (SEM fruit)", "the file ends"),
        ("배:\n0 7\n{ (SEM fruit) }", "four numbers"),
        ("시식하-1:\nA=food!부터\n시식하!다", ':2: found "부터"'),
        ("sisik-ha-1:\nA=food!ul\nsisik-ha!ta", "write it in Hangul"),
        ("배 fruit", "with a colon"),
    ],
)
def test_faults_in_a_users_lexicon_are_named(nomina, tmp_path, text, message):
    path = tmp_path / "own.lexicon"
    path.write_text(text)
    assert message in nomina("interpret", "--lang", "ko", "--lexicon", path, "배", status=1).stderr


def test_accuracy_on_the_development_set(nomina, corpora):
    with (corpora / "gold" / "senses-ko" / "dev.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    results = nomina.json("interpret", "--lang", "ko", stdin="\n".join(r["compound"] for r in rows))
    right = sum(
        result["words"][int(row["word"])]["sense"]["id"] == row["entry_id"]
        for row, result in zip(rows, results, strict=True)
    )
    assert right >= 0.85 * len(rows)


def test_a_dictionary_fixes_terms_and_trees(interpret, tmp_path):
    path = tmp_path / "terms.csv"
    path.write_text("term,action\n교통 안전,whole\n[국회 [연설 불허]],\n")
    assert interpret("교통 안전 교육", "--dictionary", path)["bracketing"] == "[교통_안전 교육]"
    assert interpret("국회 연설 불허", "--dictionary", path)["bracketing"] == "[국회 [연설 불허]]"
