import pickle

import pytest
import spacy
from spacy.tokens import Doc, DocBin

import nomina


def pipeline(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("nomina", config=config)
    return nlp


def analyses(doc):
    return [span._.nomina for span in doc.spans["compounds"]]


def test_a_blank_pipeline_gives_the_commands_results(texts, command_results):
    docs = list(pipeline().pipe(texts))
    assert list(map(analyses, docs)) == command_results(texts)
    for span in (span for doc in docs for span in doc.spans["compounds"]):
        assert span.text == span._.nomina.text
        assert span.label_ == (span._.nomina.links[-1].relation or "COMPOUND")
    assert docs[0][0:1]._.nomina is None


def test_spans_grow_to_whole_tokens():
    nlp = pipeline()
    doc = nlp(Doc(nlp.vocab, ["The steel", "bridge", "fell", "."]))
    (span,) = doc.spans["compounds"]
    assert (span.text, span._.nomina.text, span._.nomina.start) == (
        "The steel bridge",
        "steel bridge",
        4,
    )


def test_tags_that_are_there_decide():
    nlp = pipeline(use_tags=True)
    words = ["Café", "owners", "left", "\n\n", "Dogs", "bark", "Dogs", "bark"]
    tags = ["NOUN", "NOUN", "VERB", "SPACE", "NOUN", "NOUN", "NOUN", "VERB"]
    starts = [True, False, False, False, False, False, True, False]
    doc = nlp(Doc(nlp.vocab, words, pos=tags, sent_starts=starts))
    assert [(span.start, span.end) for span in doc.spans["compounds"]] == [(0, 2), (4, 6)]
    assert [doc.text[w.start : w.end] for w in analyses(doc)[1].words] == ["Dogs", "bark"]


def test_analyses_survive_storing_and_joining(texts):
    nlp = pipeline()
    docs = list(nlp.pipe(texts[:2]))
    stored = DocBin().from_bytes(DocBin(store_user_data=True, docs=docs).to_bytes())
    for old, new in zip(docs, stored.get_docs(nlp.vocab), strict=True):
        assert [c.bracketing for c in analyses(new)] == [c.bracketing for c in analyses(old)]
        assert analyses(new)[0].words[0].start == analyses(old)[0].start
    joined = Doc.from_docs(docs)
    assert len(analyses(joined)) == 3
    assert all(joined.text[c.start : c.end] == c.text for c in analyses(joined))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_pipeline_is_saved_pickled_and_forked(tmp_path, texts):
    nlp = pipeline(options={"fields": "key"})
    nlp.to_disk(tmp_path)
    expected = [{"start": 4, "end": 23, "key": "steel bridge repair"}]
    assert analyses(spacy.load(tmp_path)(texts[0])) == expected
    assert analyses(pickle.loads(pickle.dumps(nlp))(texts[0])) == expected
    assert analyses(next(iter(list(nlp.pipe(texts, n_process=2))))) == expected


def test_another_language_is_refused():
    with pytest.raises(nomina.OptionError, match="de"):
        spacy.blank("de").add_pipe("nomina")
