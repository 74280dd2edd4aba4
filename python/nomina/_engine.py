"""Finding and interpreting compounds in strings."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from nomina import _core
from nomina._batches import Batch, as_text, batches, map_in_order, readable, several
from nomina._errors import InputError, InputWarning
from nomina._library import Shared, interruptible, shared
from nomina._results import Compound, Compounds

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from nomina.options import EngineOptions

LONG_TEXT = 1 << 19


class Token(NamedTuple):
    """A token from another tool. `pos` and `dependency` are those of Universal Dependencies, and
    `head` counts from 1, with 0 for the root."""

    start: int
    end: int
    pos: str | None = None
    lemma: str | None = None
    dependency: str | None = None
    head: int = 0


def _as_compound(value: Any) -> str:
    return "\t".join(map(as_text, value)) if isinstance(value, list | tuple) else as_text(value)


def _note_skipped(lines: list[list[bytes]], skipped: int) -> list[list[bytes]]:
    if skipped:
        message = f"runs of nouns that are too long to be compounds were skipped: {skipped}"
        warnings.warn(message, InputWarning, stacklevel=2)
    return lines


class Engine(Shared):
    """The models and methods for one set of options. Any number of threads may use it."""

    def __init__(self, **options: Unpack[EngineOptions]) -> None:
        super().__init__("engine", "workspace", "nomina_options", options)

    def _lines(self, texts: Batch, given: bool = False) -> list[list[bytes]]:
        def run() -> list[list[bytes]]:
            return _note_skipped(*self._with_scratch(_core.analyze, texts, given))

        try:
            # Only a batch's last text can be long.
            return interruptible(run) if len(texts[-1]) > LONG_TEXT else run()
        except (UnicodeEncodeError, InputError):
            texts = tuple(map(readable, texts))
            return run()

    def _stream(self, values: Iterable[Any], given: bool, threads: int) -> Iterator[list[bytes]]:
        """The JSON lines of each value."""
        texts = batches(several(values), _as_compound if given else as_text)
        return chain.from_iterable(map_in_order(lambda t: self._lines(t, given), texts, threads))

    def analyze(self, text: str) -> Compounds:
        """The compounds of running text."""
        return Compounds(map(Compound, self._lines((as_text(text),))[0]))

    def analyze_many(self, texts: Iterable[str | None], *, threads: int = 0) -> Iterator[Compounds]:
        """The compounds of each text, in order. By default there is a thread for each core."""
        return (Compounds(map(Compound, lines)) for lines in self._stream(texts, False, threads))

    def analyze_tokens(self, sentence: str, tokens: Iterable[Token | tuple[Any, ...]]) -> Compounds:
        """The compounds of one sentence that another tool has split, and perhaps tagged."""
        result = self._with_scratch(
            _core.analyze_tokens, readable(sentence), tuple(map(tuple, tokens))
        )
        return Compounds(map(Compound, _note_skipped(*result)[0]))

    def interpret(self, compound: str | Sequence[str]) -> Compound:
        """One given compound: a string, or a list or tuple of its words, which may hold spaces."""
        line = self._lines((_as_compound(compound),), True)[0][0]
        result = Compound(line)
        if b'"error":' in line and result.error:
            raise InputError(result.error)
        return result

    def interpret_many(
        self, compounds: Iterable[str | Sequence[str] | None], *, threads: int = 0
    ) -> Iterator[Compound]:
        """One result for each compound, in order. One that is refused has its `error` set."""
        return map(Compound, chain.from_iterable(self._stream(compounds, True, threads)))


def analyze(text: str, **options: Unpack[EngineOptions]) -> Compounds:
    """The compounds of running text."""
    return shared(Engine, options).analyze(text)


def analyze_many(
    texts: Iterable[str | None], *, threads: int = 0, **options: Unpack[EngineOptions]
) -> Iterator[Compounds]:
    """The compounds of each text, in order. A missing value has none."""
    return shared(Engine, options).analyze_many(texts, threads=threads)


def interpret(compound: str | Sequence[str], **options: Unpack[EngineOptions]) -> Compound:
    """The structure and meaning of one given compound."""
    return shared(Engine, options).interpret(compound)


def interpret_many(
    compounds: Iterable[str | Sequence[str] | None],
    *,
    threads: int = 0,
    **options: Unpack[EngineOptions],
) -> Iterator[Compound]:
    """One result for each compound, in order. One that is refused has its `error` set."""
    return shared(Engine, options).interpret_many(compounds, threads=threads)
