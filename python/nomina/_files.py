"""Work on files, which the library reads, shares among threads and writes by itself."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from nomina._batches import as_text, several
from nomina._engine import Engine
from nomina._errors import OptionError
from nomina._library import Call, ffi, lib, shared, to_python

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from nomina.options import (
        CountOptions,
        EvaluateOptions,
        FileOptions,
        Path,
        Paths,
        TermOptions,
        TrainOptions,
    )

Totals = dict[str, int]


def _job(paths: Paths, output: Path | None, options: Mapping[str, Any], *others: str) -> Call:
    """The library would take the lack of a path for standard input or output."""
    call = Call({**options, "paths": paths, "output": output}, "nomina_job", *others)
    job = call.structs[0]
    if not job.path_count:
        raise OptionError("there are no input files")
    if not (job.output or job.output_folder):
        raise OptionError("name an output file")
    return call


def _run(
    call: Call, function: Callable[..., bool], *arguments: object, outcome: str = "nomina_totals"
) -> dict[str, Any]:
    struct = ffi.new(f"{outcome} *")
    call.run(function, *arguments, struct)
    copy: dict[str, Any] = to_python(struct[0])
    return copy


def _engine_of(call: Call, options: Mapping[str, Any]) -> Any:
    names = dict(ffi.typeof("nomina_options").fields)
    own = {name: value for name, value in options.items() if name in names}
    return call.keep(shared(Engine, own))._handle


def analyze_files(
    paths: Paths, output: Path | None = None, **options: Unpack[FileOptions]
) -> Totals:
    """As `nomina analyze`: files, folders or archives to a file of their compounds."""
    call = _job(paths, output, options, "nomina_options")
    return _run(call, lib.nomina_analyze_files, _engine_of(call, options), call.structs[0])


def interpret_files(paths: Paths, output: Path, **options: Unpack[FileOptions]) -> Totals:
    """As `nomina interpret --input`: lists of compounds to a file with a result for each."""
    call = _job(paths, output, options, "nomina_options")
    engine = _engine_of(call, options)
    return _run(call, lib.nomina_interpret_files, engine, ffi.NULL, 0, call.structs[0])


def count(paths: Paths, output: Path, **options: Unpack[CountOptions]) -> Totals:
    """As `nomina count`: a corpus to a file for the option `counts`. Such files among the paths
    are merged."""
    call = _job(paths, output, options, "nomina_count_options")
    return _run(call, lib.nomina_count_files, *call.structs)


@contextmanager
def _labelled_files(labelled: Any) -> Iterator[Paths]:
    """Rows in memory, or a DataFrame's, are written to a table for the library to read."""
    import csv
    import tempfile

    if hasattr(labelled, "itertuples"):
        named = all(isinstance(name, str) for name in labelled.columns)
        labelled = [*[labelled.columns] * named, *labelled.itertuples(index=False)]
    items: list[Any] = [labelled] if isinstance(labelled, str | os.PathLike) else list(labelled)
    if all(isinstance(item, str | os.PathLike) for item in items):
        yield items
        return
    with tempfile.TemporaryDirectory(prefix="nomina-") as folder:
        path = os.path.join(folder, "rows.csv")
        with open(path, "w", encoding="utf-8", newline="") as table:
            cells = (
                [cell if isinstance(cell, int) else as_text(cell) for cell in several(row)]
                for row in items
            )
            csv.writer(table).writerows(cells)
        yield path


def train(
    labelled: Paths | Iterable[Sequence[str]], output: Path, **options: Unpack[TrainOptions]
) -> dict[str, float]:
    """As `nomina train`: files or rows of labelled compounds to a model for the option
    `relations`. The scores are cross-validated."""
    with _labelled_files(labelled) as paths:
        call = _job(paths, output, options, "nomina_gold_options")
        return _run(call, lib.nomina_train, *call.structs, outcome="nomina_scores")


def evaluate(
    labelled: Paths | Iterable[Sequence[str]],
    report: Path = os.devnull,
    **options: Unpack[EvaluateOptions],
) -> dict[str, float]:
    """As `nomina eval`: the scores on files or rows of labelled compounds. The `report` adds those
    of each label, and the confusions."""
    with _labelled_files(labelled) as paths:
        call = _job(paths, report, options, "nomina_gold_options", "nomina_options")
        arguments = _engine_of(call, options), *call.structs[:2]
        return _run(call, lib.nomina_evaluate, *arguments, outcome="nomina_scores")


def terms(paths: Paths, output: Path, **options: Unpack[TermOptions]) -> Totals:
    """As `nomina terms`: a corpus to a ranked glossary of its compounds."""
    call = _job(paths, output, options, "nomina_options", "nomina_term_options")
    job, *chosen = call.structs
    return _run(call, lib.nomina_terms_files, *chosen, job)
