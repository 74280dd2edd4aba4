"""How alike words and senses are."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from nomina import _core
from nomina._batches import as_text, several
from nomina._library import Shared, call, ffi, interruptible, lib, shared, to_python

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray
    from typing_extensions import Unpack

    from nomina.options import MeasureOptions


class _Terms:
    """An array of nomina_text, with the strings that it points into."""

    def __init__(self, terms: Iterable[Any]) -> None:
        self._strings = tuple([term if type(term) is str else as_text(term) for term in terms])
        self.array = ffi.from_buffer("nomina_text[]", _core.pack_texts(self._strings))
        self.count = len(self._strings)


class Measure(Shared):
    """One measure on one taxonomy. Any number of threads may use it. A term is a word or phrase
    ("hot dogs", "dog#v") or a sense ("dog.n.01")."""

    def __init__(self, **options: Unpack[MeasureOptions]) -> None:
        super().__init__("measure", "scorer", "nomina_measure_options", options)
        self._score = _core.bind_scorer(self._new_scratch())

    def _call(self, function: Callable[..., object], *arguments: object) -> None:
        self._with_scratch(lambda own: call(function, ffi.cast("nomina_scorer *", own), *arguments))

    def similarity(self, a: str, b: str) -> float | None:
        """None if a term is unknown, or if the two share no hierarchy."""
        return self._score(a, b)

    def similarity_many(self, pairs: Iterable[tuple[str, str]]) -> NDArray[numpy.float64]:
        """A score for each pair, with NaN where `similarity` gives None."""
        import numpy

        terms = _Terms([term for a, b in map(several, pairs) for term in (a, b)])
        scores = numpy.empty(terms.count // 2)
        for start in range(0, len(scores), 1024):
            part = ffi.from_buffer("double[]", scores[start : start + 1024])
            self._call(lib.nomina_score_pairs, terms.array + 2 * start, len(part), part)
        return scores

    def similarity_matrix(
        self, rows: Iterable[str], columns: Iterable[str] | None = None
    ) -> NDArray[numpy.float32]:
        """Every row against every column or, without columns, against every row."""
        import numpy

        down = _Terms(several(rows))
        across = down if columns is None else _Terms(several(columns))
        scores = numpy.empty((down.count, across.count), numpy.float32)

        def score_rows(start: int, end: int) -> None:
            part = ffi.from_buffer("float[]", scores[start:end])
            arguments = down.array + start, end - start, across.array, across.count, part
            interruptible(lambda: self._call(lib.nomina_score_matrix, *arguments))

        # Each call indexes the columns anew, so the parts are large; after Ctrl-C, one runs on.
        for start in range(0, down.count, 2048):
            score_rows(start, min(start + 2048, down.count))
        return scores

    def nearest(self, term: str, count: int = 10) -> list[tuple[str, float]]:
        """The other words that are most like `term`, best first; none if it is unknown."""
        terms = _Terms([term])
        words, found = ffi.new("nomina_scored_word[]", count), ffi.new("size_t *", count)
        interruptible(lambda: self._call(lib.nomina_nearest_words, terms.array[0], words, found))
        return [(to_python(word.word), word.score) for word in words[0 : found[0]]]


_default: Measure | None = None


def similarity(a: str, b: str, **options: Unpack[MeasureOptions]) -> float | None:
    """How alike two words or senses are; None if one is unknown."""
    global _default
    if options:
        return shared(Measure, options).similarity(a, b)
    if _default is None:
        _default = Measure()
    return _default._score(a, b)


def similarity_many(
    pairs: Iterable[tuple[str, str]], **options: Unpack[MeasureOptions]
) -> NDArray[numpy.float64]:
    """A score for each pair; NaN where a term is unknown."""
    return shared(Measure, options).similarity_many(pairs)


def similarity_matrix(
    rows: Iterable[str], columns: Iterable[str] | None = None, **options: Unpack[MeasureOptions]
) -> NDArray[numpy.float32]:
    """Every row against every column or, without columns, against every row; NaN where unknown."""
    return shared(Measure, options).similarity_matrix(rows, columns)


def nearest(
    term: str, count: int = 10, **options: Unpack[MeasureOptions]
) -> list[tuple[str, float]]:
    """The other words that are most like `term`, with their scores, best first."""
    return shared(Measure, options).nearest(term, count)
