"""Streams of texts, cut into batches that several threads work on."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, TypeVar

T = TypeVar("T")
Batch = tuple[str, ...]

# Enough to make a call's cost vanish, and little enough for Ctrl-C to be answered at once.
BATCH_CHARACTERS, BATCH_TEXTS = 1 << 15, 512


def as_text(value: Any) -> str:
    """A missing value of a table (None, NaN, NA) is an empty text."""
    if isinstance(value, str):
        return value
    if value is None or type(value).__name__ == "NAType" or value != value:
        return ""
    raise TypeError(f"expected a str, not {type(value).__name__}")


def several(values: Iterable[T]) -> Iterable[T]:
    if isinstance(values, str | bytes):
        raise TypeError("expected several strings, not one; put it in a list")
    return values


def readable(text: str) -> str:
    """The library takes no lone surrogate and no NUL. What stands in for them keeps the offsets."""
    return text.encode(errors="replace").decode().replace("\0", " ")


def batches(values: Iterable[Any], convert: Callable[[Any], str]) -> Iterator[Batch]:
    batch: list[str] = []
    size = 0
    for value in values:
        text = value if type(value) is str else convert(value)
        batch.append(text)
        size += len(text)
        if size >= BATCH_CHARACTERS or len(batch) == BATCH_TEXTS:
            yield tuple(batch)
            batch, size = [], 0
    if batch:
        yield tuple(batch)


def map_in_order(work: Callable[[Batch], T], batches: Iterator[Batch], threads: int) -> Iterator[T]:
    """Reads only a few batches ahead, so that the stream may be endless."""
    threads = threads or len(os.sched_getaffinity(0))
    first = list(islice(batches, 2))
    if threads == 1 or len(first) < 2:
        yield from map(work, chain(first, batches))
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    pool = ThreadPoolExecutor(threads)
    waiting: deque[Future[T]] = deque()
    try:
        for batch in chain(first, batches):
            waiting.append(pool.submit(work, batch))
            if len(waiting) > 2 * threads:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
