"""The keyword options, for type checkers and editors. They are the members of the structs in
nomina.h, which describes them; one that is missing here works all the same."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import TypedDict

Path = str | os.PathLike[str]
Paths = Path | Iterable[Path]
Names = str | Sequence[str]


class RoleOptions(TypedDict, total=False):
    method: str
    score: str
    theta: float
    two_way: bool
    suffix_rule: bool


class EngineOptions(TypedDict, total=False):
    language: str
    relations: Path
    taxonomy: Path
    finder: str
    method: str
    min_confidence: float
    examples: Path
    measure: str
    alpha: float
    k: int
    bracketing: str
    counts: Path
    dictionary: Path
    encoding: str
    fields: Names
    explain: bool
    paraphrases: int
    lexicon: Path
    roles: RoleOptions


class MeasureOptions(TypedDict, total=False):
    measure: str
    taxonomy: Path
    counts: Path
    part_of_speech: str
    mean: bool
    unsmoothed: bool
    seed: int


class JobOptions(TypedDict, total=False):
    input_format: str
    encoding: str
    text_field: Names
    id_field: str
    language: str
    all_versions: bool
    lines: bool
    format: str
    threads: int
    # Called with the task, the amount done and the total, which is 0 where it is not known.
    progress: Callable[[str, int, int], object]


class FileOptions(EngineOptions, JobOptions, total=False):
    output_folder: Path
    resume: bool


class CountOptions(JobOptions, total=False):
    min_count: int
    megabytes: int


class TrainOptions(JobOptions, total=False):
    exclude: Paths
    seed: int


class EvaluateOptions(EngineOptions, TrainOptions, total=False):
    pass


class TermOptions(EngineOptions, JobOptions, total=False):
    adjectives: bool
    rank: str
    top: int
    min_frequency: int
    min_words: int
    max_words: int
    head: Names
    modifier: Names
    relation: Names
    termbases: Paths
