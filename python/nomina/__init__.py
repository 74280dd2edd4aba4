"""Finds noun compounds in text and says what they mean.

>>> import nomina
>>> nomina.interpret("steel bridge repair").words[2].text
'repair'
"""

from nomina import data
from nomina._engine import Engine, Token, analyze, analyze_many, interpret, interpret_many
from nomina._errors import Error, FileError, InputError, InputWarning, ModelError, OptionError
from nomina._files import analyze_files, count, evaluate, interpret_files, terms, train
from nomina._library import lib as _lib
from nomina._library import to_python as _to_python
from nomina._results import Compound, Compounds, Evidence, Label, Link, Sense, Word, to_pandas
from nomina._similarity import Measure, nearest, similarity, similarity_many, similarity_matrix

__version__: str = _to_python(_lib.nomina_version())

__all__ = [
    "Compound",
    "Compounds",
    "Engine",
    "Error",
    "Evidence",
    "FileError",
    "InputError",
    "InputWarning",
    "Label",
    "Link",
    "Measure",
    "ModelError",
    "OptionError",
    "Sense",
    "Token",
    "Word",
    "analyze",
    "analyze_files",
    "analyze_many",
    "count",
    "data",
    "evaluate",
    "interpret",
    "interpret_files",
    "interpret_many",
    "nearest",
    "similarity",
    "similarity_many",
    "similarity_matrix",
    "terms",
    "to_pandas",
    "train",
]
