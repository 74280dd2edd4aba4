"""A spaCy component: `nlp.add_pipe("nomina")` fills `doc.spans["compounds"]`, and each of those
spans has its analysis as `span._.nomina`."""

from collections.abc import Iterator
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

from nomina import Compound, Engine


# Analyses are kept as plain dicts where spaCy keeps extension values, so that they go through
# DocBin, Doc.from_docs and n_process.
def _data_key(span: Span) -> Any:
    return "._.", "nomina_data", span.start_char, span.end_char


def _analysis(span: Span) -> Compound | None:
    fields = span.doc.user_data.get(_data_key(span))
    return None if fields is None else Compound(_moved(fields, span.start_char))


def _moved(fields: dict[str, Any], distance: int) -> dict[str, Any]:
    moved = {**fields, "start": fields["start"] + distance, "end": fields["end"] + distance}
    if "words" in fields:
        moved["words"] = [_moved(w, distance) if "start" in w else w for w in fields["words"]]
    return moved


class _Names(dict[int, str | None]):
    """spaCy's strings by their hashes, with None for what is not set."""

    def __init__(self, doc: Doc) -> None:
        self._strings = doc.vocab.strings

    def __missing__(self, key: int) -> str | None:
        name = self[key] = self._strings[key] or None
        return name


class Component:
    def __init__(self, engine: Engine, spans_key: str, use_tags: bool) -> None:
        self.engine, self.spans_key, self.use_tags = engine, spans_key, use_tags

    def _from_tags(self, doc: Doc, text: str) -> Iterator[tuple[Compound, int]]:
        """Each compound, with the place in the text from which its offsets count."""
        names = _Names(doc)
        columns: list[int | str] = ["IDX", "LENGTH", "POS", "IS_SPACE", "SENT_START"]
        tokens: list[tuple[int, int, str | None]] = []
        base = end = 0
        for start, length, pos, is_space, starts in [
            *doc.to_array(columns).tolist(),
            [0, 0, 0, 1, 1],
        ]:
            ends_paragraph = is_space and text.count("\n", start, start + length) > 1
            if tokens and (starts == 1 or ends_paragraph):
                for compound in self.engine.analyze_tokens(text[base:end], tokens):
                    yield compound, base
                tokens = []
            if not is_space:
                base, end = base if tokens else start, start + length
                tokens.append((start - base, end - base, names[pos]))

    def __call__(self, doc: Doc) -> Doc:
        text = doc.text
        if self.use_tags and doc.has_annotation("POS"):
            found = list(self._from_tags(doc, text))
        else:
            found = [(compound, 0) for compound in self.engine.analyze(text)]
        spans = []
        for compound, base in found:
            fields = compound.to_dict()
            label = (fields.get("links") or [{}])[-1].get("relation") or "COMPOUND"
            start, end = base + fields["start"], base + fields["end"]
            span = doc.char_span(start, end, label, alignment_mode="expand")
            if span is not None:
                doc.user_data[_data_key(span)] = _moved(fields, base - span.start_char)
                spans.append(span)
        doc.spans[self.spans_key] = spans
        return doc


def make_component(
    nlp: Language, name: str, spans_key: str, use_tags: bool, options: dict[str, Any]
) -> Component:
    chosen: dict[str, Any] = {"language": "en" if nlp.lang == "xx" else nlp.lang, **options}
    if fields := chosen.get("fields"):
        chosen["fields"] = ["start", "end", *([fields] if isinstance(fields, str) else fields)]
    return Component(Engine(**chosen), spans_key, use_tags)


Language.factory(
    "nomina",
    default_config={"spans_key": "compounds", "use_tags": False, "options": {}},
    assigns=["doc.spans"],
    func=make_component,
)
Span.set_extension("nomina", getter=_analysis, force=True)
