"""Results, as views of the JSON that the library writes. A new field needs only its annotation;
until it has one, it can be read by key."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, get_args, get_origin

import orjson

from nomina._drawing import draw_tree

if TYPE_CHECKING:
    import pandas


def _field(name: str, kind: Any) -> property:
    """Reads a field. One that is absent is None, false or empty, where its type allows."""
    inner = next(iter(get_args(kind)), kind)
    many, optional = get_origin(kind) is list, type(None) in get_args(kind)
    nested = issubclass(inner, Record)

    def read(record: Record) -> Any:
        value = record.to_dict().get(name)
        if many:
            return [inner(item) for item in value or ()]
        if value is not None:
            return inner(value) if nested else value
        if optional or kind is bool:
            return None if optional else False
        raise AttributeError(f'"{name}" is not among the fields of this result')

    return property(read)


class Record(Mapping[str, Any]):
    """Has the same keys and values as the command's JSON, which is parsed on first use."""

    __slots__ = ("_json",)

    def __init__(self, json: bytes | dict[str, Any]) -> None:
        self._json = json

    def __init_subclass__(cls) -> None:
        for name, kind in cls.__annotations__.items():
            setattr(cls, name, _field(name, kind))

    def to_dict(self) -> dict[str, Any]:
        json = self._json
        if isinstance(json, dict):
            return json
        parsed: dict[str, Any] = orjson.loads(json)
        self._json = parsed
        return parsed

    def __getitem__(self, key: str) -> Any:
        return self.to_dict()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self.to_dict())

    def __len__(self) -> int:
        return len(self.to_dict())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._json,)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({_plain_fields(self)})"


class Sense(Record):
    __slots__ = ()
    id: str
    gloss: str | None


class Evidence(Record):
    __slots__ = ()
    kind: str
    text: str | None
    score: float | None


class Label(Record):
    __slots__ = ()
    relation: str
    confidence: float | None


class Word(Record):
    __slots__ = ()
    text: str
    lemma: str
    pos: str
    start: int
    end: int
    sense: Sense | None


class Link(Record):
    """A node of the tree. `modifier` and `head` are indexes into the compound's words."""

    __slots__ = ()
    modifier: int
    head: int
    relation: str | None
    confidence: float | None
    runners_up: list[Label]
    role: str | None
    verb: str | None
    preposition: str | None
    evidence: list[Evidence]


class Compound(Record):
    """`start` and `end` index the string that was analysed. Inner links come first."""

    __slots__ = ()
    start: int
    end: int
    text: str
    bracketing: str | None
    shares_head: bool
    words: list[Word]
    links: list[Link]
    paraphrase: str | None
    key: str | None
    evidence: list[Evidence]
    sentence: str | None
    error: str | None

    def __repr__(self) -> str:
        if self.error or not self.bracketing:
            return super().__repr__()
        return f"<Compound {self.bracketing}{': ' + self.paraphrase if self.paraphrase else ''}>"

    def _repr_svg_(self) -> str | None:
        return draw_tree(self)


class Compounds(list[Compound]):
    """The compounds of one text, in order of their start."""

    __slots__ = ()

    def to_pandas(self) -> "pandas.DataFrame":
        return to_pandas(self)

    def _repr_html_(self) -> str | None:
        most = 50
        trees = "".join(draw_tree(compound) or "" for compound in self[:most])
        rest = f"<p>and {len(self) - most} more</p>" if len(self) > most else ""
        return f"<div>{trees}{rest}</div>" if trees else None


def _plain_fields(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if not isinstance(value, list | dict)}


def _rows(compound: Compound, doc: int | None) -> Iterator[dict[str, Any]]:
    fields = compound.to_dict()
    own = {**fields, "doc": doc}
    words, links = own.pop("words", ()), own.pop("links", ())
    if doc is None:
        del own["doc"]
    for link in links or [{}]:
        row = own | link
        for side in ("modifier", "head") if link and words else ():
            word = words[link[side]]
            row[side] = word["text"]
            if "sense" in word:
                row[f"{side}_sense"] = word["sense"] and word["sense"]["id"]
        yield row


def to_pandas(results: Compound | Iterable[Compound | Iterable[Compound]]) -> "pandas.DataFrame":
    """A table with a row for each link; a compound without links has one row too. For the results
    of `analyze_many`, `doc` is the position of the text."""
    import pandas

    rows: list[dict[str, Any]] = []
    for position, result in enumerate([results] if isinstance(results, Compound) else results):
        if isinstance(result, Compound):
            rows += _rows(result, None)
        else:
            rows += (row for compound in result for row in _rows(compound, position))
    usual = ["doc", "start", "end", "text", "bracketing", "modifier", "head", "relation", "key"]
    return pandas.DataFrame(rows, columns=None if rows else usual)
