from collections.abc import Callable
from typing import TypeAlias

# Each text's JSON lines, and the number of runs of nouns that were too long.
_Lines: TypeAlias = tuple[list[list[bytes]], int]

def analyze(workspace: int, texts: tuple[str, ...], given: bool, /) -> _Lines: ...
def analyze_tokens(
    workspace: int, sentence: str, tokens: tuple[tuple[object, ...], ...], /
) -> _Lines: ...
def bind_scorer(scorer: int, /) -> Callable[[str, str], float | None]: ...
def pack_texts(texts: tuple[str, ...], /) -> bytes:
    """An array of nomina_text that points into `texts`."""
