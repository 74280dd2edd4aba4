"""Runs over many files: going past a bad one, an output for each, and resuming."""

import gzip
import json
from xml.etree import ElementTree

import pytest


def write_citations(path, titles, deleted=()):
    records = "".join(
        f"<PubmedArticle><MedlineCitation><PMID>{pmid}</PMID><Article><ArticleTitle>We studied "
        f"the {title}.</ArticleTitle></Article></MedlineCitation></PubmedArticle>"
        for pmid, title in titles.items()
    )
    records += "".join(f"<DeleteCitation><PMID>{pmid}</PMID></DeleteCitation>" for pmid in deleted)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(gzip.compress(f"<PubmedArticleSet>{records}</PubmedArticleSet>".encode()))


def results(folder):
    return {
        str(path.relative_to(folder)): [json.loads(line)["text"] for line in path.open()]
        for path in folder.rglob("*")
        if path.is_file() and ".done" not in path.parts
    }


@pytest.fixture
def corpus(tmp_path):
    write_citations(tmp_path / "in" / "1.xml.gz", {1: "skin graft", 2: "bone marrow"})
    write_citations(tmp_path / "in" / "2.xml.gz", {3: "lung cancer"})
    write_citations(tmp_path / "in" / "more" / "3.xml.gz", {4: "heart valve"})
    return tmp_path / "in"


def test_bad_file_costs_only_itself_and_is_done_on_resuming(nomina, corpus, tmp_path):
    whole = (corpus / "2.xml.gz").read_bytes()
    (corpus / "2.xml.gz").write_bytes(whole[:-30])
    assert [found["doc"] for found in nomina.json("analyze", corpus, status=1)] == ["1", "2", "4"]
    out = tmp_path / "out"
    assert "2.xml.gz is damaged" in nomina("analyze", corpus, "--output-dir", out, status=1).stderr
    done = {"1.xml.jsonl": ["skin graft", "bone marrow"], "more/3.xml.jsonl": ["heart valve"]}
    assert results(out) == done

    (corpus / "2.xml.gz").write_bytes(whole)
    (out / "2.xml.jsonl.123-0.tmp").write_text("left by a run that was killed")
    untouched = (out / "1.xml.jsonl").stat().st_ino
    assert "already done: 2" in nomina("analyze", corpus, "--output-dir", out, "--resume").stderr
    assert results(out) == {**done, "2.xml.jsonl": ["lung cancer"]}
    assert (out / "1.xml.jsonl").stat().st_ino == untouched


def test_resuming_redoes_what_an_update_or_an_option_changes(nomina, corpus, tmp_path):
    command = ["analyze", corpus, "--output-dir", tmp_path / "out", "--resume"]
    nomina(*command)
    write_citations(corpus / "update.xml.gz", {1: "skin donor"}, deleted=[3])
    assert "already done: 1" in nomina(*command).stderr
    assert results(tmp_path / "out") == {
        "1.xml.jsonl": ["bone marrow"],
        "2.xml.jsonl": [],
        "more/3.xml.jsonl": ["heart valve"],
        "update.xml.jsonl": ["skin donor"],
    }
    assert "already done" not in nomina(*command, "--fields", "text").stderr


def test_outputs_never_replace_each_other_or_an_input(nomina, corpus, tmp_path):
    write_citations(corpus / "more" / "1.xml.gz", {5: "blood cell"})
    twins = [corpus / "1.xml.gz", corpus / "more" / "1.xml.gz"]
    assert "both be written" in nomina("analyze", *twins, "--output-dir", tmp_path, status=2).stderr
    (corpus / "2.xml.jsonl").write_text('{"text": "mine"}\n')
    assert "an input" in nomina("analyze", corpus, "--output-dir", corpus, status=2).stderr


def test_pipe_keeps_the_first_version_and_says_so(nomina):
    export = "PMID- 1\nTI  - We studied the skin graft.\n\nPMID- 1\nTI  - We saw the bone graft.\n"
    result = nomina("analyze", "--fields", "text", stdin=export)
    assert [json.loads(line) for line in result.stdout.splitlines()] == [{"text": "skin graft"}]
    assert "PMID 1 is revised" in result.stderr


def test_offsets_point_into_the_fields_of_real_citations(nomina, corpora):
    path = corpora / "formats" / "pubmed" / "medline16n0902.xml.gz"
    fields = {}
    for citation in ElementTree.fromstring(gzip.decompress(path.read_bytes())).iterfind(
        "MedlineCitation"
    ):
        texts = fields[citation.findtext("PMID")] = {}
        texts["title"] = "".join(citation.find("Article/ArticleTitle").itertext())
        for part in citation.iterfind("Article/Abstract/AbstractText"):
            section = "abstract" + (f":{part.get('Label')}" if part.get("Label") else "")
            texts[f"{section}:{len(texts)}" if section in texts else section] = part.text
    compounds = nomina.json("analyze", path, "--fields", "doc,section,start,end,text")
    assert len({found["doc"] for found in compounds}) > 0.9 * len(fields)
    for found in compounds:
        assert (
            fields[found["doc"]][found["section"]][found["start"] : found["end"]] == found["text"]
        )
