"""Nomina on Apache Spark. Each Python worker loads the models once and takes Arrow batches."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, chain
from typing import TYPE_CHECKING, Any, get_args, get_origin

import orjson
import pyarrow
import pyarrow.json
from pyspark import StorageLevel
from pyspark.sql import DataFrame, types
from pyspark.sql.pandas.types import to_arrow_schema

import nomina
from nomina._library import Call, shared
from nomina._results import Record

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from nomina.options import EngineOptions, Path

_PLAIN_TYPES = {
    str: types.StringType(),
    int: types.LongType(),
    float: types.DoubleType(),
    bool: types.BooleanType(),
}
# Of a partition's counts file in one row, and of text that is analysed before results are sent.
_PIECE_BYTES, _TEXT_BYTES = 1 << 24, 1 << 22


def _spark_type(kind: Any) -> types.DataType:
    """The type of a result's field, from its annotation."""
    inner = next(iter(get_args(kind)), kind)
    if get_origin(kind) is list:
        return types.ArrayType(_spark_type(inner))
    if not issubclass(inner, Record):
        return _PLAIN_TYPES[inner]
    fields = inner.__annotations__.items()
    return types.StructType([types.StructField(name, _spark_type(own)) for name, own in fields])


def _to_arrow(lines: list[bytes], kind: Any) -> Any:
    if not lines or pyarrow.types.is_string(kind):
        return pyarrow.array(lines, kind)
    json = b"\n".join(lines)
    table = pyarrow.json.read_json(
        pyarrow.BufferReader(json),
        pyarrow.json.ReadOptions(use_threads=False, block_size=len(json) + 1),
        pyarrow.json.ParseOptions(pyarrow.schema(kind), unexpected_field_behavior="ignore"),
    )
    return table.to_struct_array().combine_chunks()


def _small(batches: Iterable[Any]) -> Iterator[Any]:
    """Spark limits a batch's rows, but results are several times the size of their text."""
    for batch in batches:
        rows = max(1, batch.num_rows * _TEXT_BYTES // (batch.nbytes + 1))
        yield from (batch.slice(start, rows) for start in range(0, batch.num_rows, rows))


def _text_column(frame: DataFrame, column: str) -> int:
    if column not in frame.columns:
        raise ValueError(f'there is no column "{column}"; choose among {", ".join(frame.columns)}')
    if not isinstance(kind := frame.schema[column].dataType, types.StringType):
        raise TypeError(f'the column "{column}" holds {kind.simpleString()}, not strings')
    return int(frame.columns.index(column))


def _with_results(
    frame: DataFrame, column: str, name: str, given: bool, as_json: bool, options: Mapping[str, Any]
) -> DataFrame:
    Call(options, "nomina_options")  # a misspelt option fails here, and not in each task
    position = _text_column(frame, column)
    if name in frame.columns:
        raise ValueError(f'there is already a column "{name}"; choose another with output=')
    compound = _spark_type(str if as_json else nomina.Compound)
    added = types.StructField(name, compound if given else types.ArrayType(compound))
    arrow_type = to_arrow_schema(types.StructType([types.StructField(name, compound)]))[0].type

    def add_results(batches: Iterable[Any]) -> Iterator[Any]:
        engine = shared(nomina.Engine, options)
        for batch in _small(batches):
            lines = list(engine._stream(batch.column(position).to_pylist(), given, threads=1))
            results = _to_arrow(list(chain.from_iterable(lines)), arrow_type)
            if not given:
                ends = pyarrow.array(accumulate(map(len, lines), initial=0), pyarrow.int32())
                results = pyarrow.ListArray.from_arrays(ends, results)
            yield batch.append_column(name, results)

    return frame.mapInArrow(add_results, types.StructType([*frame.schema.fields, added]))


def analyze(
    frame: DataFrame,
    column: str = "text",
    *,
    output: str = "compounds",
    as_json: bool = False,
    **options: Unpack[EngineOptions],
) -> DataFrame:
    """Adds a column with the array of each row's compounds: structs or, with `as_json`, the
    command's JSON lines."""
    return _with_results(frame, column, output, False, as_json, options)


def interpret(
    frame: DataFrame,
    column: str = "text",
    *,
    output: str = "compound",
    as_json: bool = False,
    **options: Unpack[EngineOptions],
) -> DataFrame:
    """Adds a column with the analysis of the compound that each row gives."""
    return _with_results(frame, column, output, True, as_json, options)


def _count_partition(batches: Iterable[Any], megabytes: int) -> Iterator[Any]:
    """Counts a partition's text, and gives the counts file in pieces."""
    from pyspark import TaskContext

    task = TaskContext.get()
    assert task
    with tempfile.TemporaryDirectory(prefix="nomina-") as folder:
        texts, counts = os.path.join(folder, "texts.jsonl"), os.path.join(folder, "counts")
        with open(texts, "wb") as file:
            for batch in batches:
                file.writelines(orjson.dumps(row) + b"\n" for row in batch.to_pylist())
        if not os.path.getsize(texts):
            return
        nomina.count(texts, counts, threads=1, megabytes=megabytes)
        with open(counts, "rb") as pieces:
            while piece := pieces.read(_PIECE_BYTES):
                place = pieces.tell() - len(piece)
                row = {"part": task.partitionId(), "place": place, "piece": piece}
                yield pyarrow.RecordBatch.from_pylist([row])


def count(
    frame: DataFrame,
    output: Path,
    column: str = "text",
    *,
    min_count: int = 0,
    megabytes: int = 512,
) -> None:
    """Counts a column's text into a file on the driver, as `nomina count` would. Each task holds
    `megabytes` of counts in memory; the driver merges the partitions' files beside `output`."""
    position = _text_column(frame, column)
    texts = frame.select(frame[position].alias("text")).dropna()
    pieces = texts.mapInArrow(
        lambda batches: _count_partition(batches, megabytes), "part long, place long, piece binary"
    )
    with tempfile.TemporaryDirectory(dir=os.path.dirname(os.path.abspath(output))) as folder:
        try:
            # Fetching alone would run one partition at a time.
            if not pieces.persist(StorageLevel.DISK_ONLY).count():
                raise nomina.InputError(f'the column "{column}" holds no text')
            for part, place, piece in pieces.toLocalIterator():
                with open(os.path.join(folder, f"{part}.counts"), "ab" if place else "wb") as file:
                    file.write(piece)
        finally:
            pieces.unpersist()
        nomina.count(folder, output, min_count=min_count)
