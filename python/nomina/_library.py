"""Calling the C library: keywords to its structs, its monitor, and the life of its handles."""

from __future__ import annotations

import os
import threading
import warnings
import weakref
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from nomina import _core
from nomina._errors import InputWarning, OptionError, fail
from nomina._header import ffi as ffi

T = TypeVar("T")
lib = ffi.dlopen(_core.__file__)


def call(function: Callable[..., T], *arguments: object) -> T:
    """Calls, without the GIL, a function whose last parameter is its error."""
    error = ffi.new("nomina_error *")
    result = function(*arguments, error)
    if not result:
        fail(error.status, ffi.string(error.message))
    return result


def address(pointer: Any) -> int:
    return int(ffi.cast("uintptr_t", pointer))


def to_python(value: Any) -> Any:
    """A copy of a C value; a struct becomes a dict."""
    if not isinstance(value, ffi.CData):
        return value
    ctype = ffi.typeof(value)
    if ctype is ffi.typeof("nomina_text"):
        return ffi.unpack(value.data, value.length).decode(errors="replace") if value.data else None
    if ctype.kind == "struct":
        return {name: to_python(getattr(value, name)) for name, _ in ctype.fields}
    return os.fsdecode(ffi.string(value)) if value else None


def interruptible(work: Callable[[], T], stop: Callable[[], None] | None = None) -> T:
    """Python handles Ctrl-C only between C calls, so a long one is made on another thread. Work
    that can be told to `stop` gets a moment to remove its partial files."""
    results: list[T] = []
    errors: list[BaseException] = []
    finished = threading.Event()

    def run() -> None:
        try:
            results.append(work())
        except BaseException as error:
            errors.append(error)
        finished.set()

    try:
        threading.Thread(target=run, daemon=True).start()
        finished.wait()
    except BaseException:
        if stop:
            stop()
            finished.wait(5)
        raise
    if errors:
        raise errors.pop()
    return results.pop()


class Call:
    """The structs of one call, filled in by name. Their members are read from nomina.h, so a new
    one needs no code here. A name that two of the structs have sets both."""

    MOST_WARNINGS = 200

    def __init__(self, options: Mapping[str, Any], *struct_names: str) -> None:
        self._kept: list[object] = []
        self._warnings: list[str] = []
        self._failure: BaseException | None = None
        self._stopped = False
        self._monitor = self.keep(ffi.new("nomina_monitor *"))
        self._monitor.progress, self._monitor.warning = _on_progress, _on_warning
        self._monitor.context = self.keep(ffi.new_handle(weakref.proxy(self)))
        values = dict(options)
        self._progress = values.pop("progress", None)
        self.structs = [ffi.new(f"{name} *") for name in struct_names]
        self._fill([struct[0] for struct in self.structs], values)

    def keep(self, memory: T) -> T:
        """Holds what the call points to, for as long as it runs."""
        self._kept.append(memory)
        return memory

    def string(self, value: Any) -> Any:
        """A path or a name as a C string; several names are joined by commas."""
        whole = isinstance(value, str | bytes | os.PathLike)
        encoded = os.fsencode(value if whole else ",".join(value))
        if b"\0" in encoded:
            raise ValueError("it holds a NUL")
        return self.keep(ffi.new("char[]", encoded))

    def _fill(self, structs: list[Any], values: Mapping[str, Any]) -> None:
        members = [_members(ffi.typeof(struct)) for struct in structs]
        known = {name for own in members for name in own} - {"monitor"}
        for name in values.keys() - known:
            raise OptionError(f'unknown option "{name}"; choose among {", ".join(sorted(known))}')
        for struct, own in zip(structs, members, strict=True):
            if "monitor" in own:
                by_pointer = own["monitor"][0].kind == "pointer"
                struct.monitor = self._monitor if by_pointer else self._monitor[0]
            for name in own.keys() & values.keys():
                try:
                    if values[name] is not None:
                        self._set(struct, name, values[name], *own[name])
                except (TypeError, ValueError, OverflowError) as error:
                    raise OptionError(f"{name} cannot be {values[name]!r}: {error}") from None

    def _set(self, struct: Any, name: str, value: Any, ctype: Any, count_name: str | None) -> None:
        if ctype.kind == "struct":
            self._fill([getattr(struct, name)], dict(value))
        elif ctype.cname == "char *":
            setattr(struct, name, self.string(value))
        elif ctype.kind in ("pointer", "array"):
            several = isinstance(value, Iterable) and not isinstance(value, str | bytes)
            items = list(value) if several else [value]
            if ctype.item.cname == "char *":
                items = [self.string(item) for item in items]
            if ctype.kind == "array":
                setattr(struct, name, items)
            else:
                setattr(struct, name, self.keep(ffi.new(ffi.getctype(ctype.item, "[]"), items)))
            if count_name:
                setattr(struct, count_name, len(items))
        else:
            setattr(struct, name, value)

    def on_warning(self, message: str) -> None:
        if len(self._warnings) < self.MOST_WARNINGS:
            self._warnings.append(message)
        elif len(self._warnings) == self.MOST_WARNINGS:
            self._warnings.append("there are more warnings, which are not shown")

    def on_progress(self, task: str, done: int, total: int) -> bool:
        try:
            if self._progress:
                self._progress(task, done, total)
        except BaseException as error:
            self._failure, self._stopped = error, True
        return not self._stopped

    def _stop(self) -> None:
        self._stopped = True

    def run(self, function: Callable[..., T], *arguments: object) -> T:
        """Makes the call, which answers Ctrl-C, and passes on its warnings."""
        try:
            return interruptible(lambda: call(function, *self.keep(arguments)), self._stop)
        finally:
            for message in self._warnings:
                warnings.warn(message, InputWarning, stacklevel=4)
            if self._failure:
                raise self._failure from None


def _members(struct: Any) -> dict[str, tuple[Any, str | None]]:
    """Each member's type and, for an array such as `paths`, the member that counts it."""
    members: dict[str, tuple[Any, str | None]] = {}
    previous = ""
    for name, field in struct.fields:
        if name.endswith("_count") and previous.startswith(name.removesuffix("_count")):
            members[previous] = (members[previous][0], name)
        else:
            members[name] = (field.type, None)
        previous = name
    return members


_on_progress = ffi.callback(
    "bool(void *, char *, uint64_t, uint64_t)",
    lambda own, task, done, total: ffi.from_handle(own).on_progress(to_python(task), done, total),
)
_on_warning = ffi.callback(
    "void(void *, char *)", lambda own, message: ffi.from_handle(own).on_warning(to_python(message))
)


def _destroy(kind: str, handle: Any, scratch_kind: str, scratch: list[Any]) -> None:
    for own in scratch:
        getattr(lib, f"nomina_{scratch_kind}_destroy")(own)
    getattr(lib, f"nomina_{kind}_destroy")(handle)


class Shared:
    """A read-only C object, with scratch space for each thread that is using it at the moment. It
    takes no lock, so it is safe across a fork. A pickle holds only its options."""

    def __init__(self, kind: str, scratch_kind: str, struct: str, options: Mapping[str, Any]):
        self.options = dict(options)
        self._making = Call(options, struct)  # kept, since the object may hold on to its monitor
        self._handle = self._making.run(getattr(lib, f"nomina_{kind}_new"), *self._making.structs)
        self._make_scratch = getattr(lib, f"nomina_{scratch_kind}_new")
        self._scratch: list[Any] = []
        self._idle: list[int] = []
        weakref.finalize(
            self, _destroy, kind, self._handle, scratch_kind, self._scratch
        ).atexit = False

    def _new_scratch(self) -> int:
        scratch = call(self._make_scratch, self._handle)
        self._scratch.append(scratch)
        return address(scratch)

    def _with_scratch(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            scratch = self._idle.pop()
        except IndexError:
            scratch = self._new_scratch()
        try:
            return work(scratch, *arguments)
        finally:
            self._idle.append(scratch)

    def __reduce__(self) -> tuple[Any, ...]:
        return shared, (type(self), self.options)

    def __repr__(self) -> str:
        options = ", ".join(f"{name}={value!r}" for name, value in self.options.items())
        return f"{type(self).__name__}({options})"


S = TypeVar("S", bound=Shared)
_recent: dict[tuple[type, str], tuple[list[object], Any]] = {}
_MOST_RECENT = 16


def _version(value: object) -> object:
    """Changes when the file that `value` may name is written again."""
    try:
        status = os.stat(value) if isinstance(value, str | os.PathLike) else None
    except (OSError, ValueError):
        return None
    return status and (status.st_ino, status.st_mtime_ns, status.st_size)


def shared(kind: type[S], options: Mapping[str, Any]) -> S:
    """The process's own object for these options, made on first use."""
    key, versions = (kind, repr(options)), [_version(value) for value in options.values()]
    entry = _recent.get(key)
    if entry is None or entry[0] != versions:
        make: Callable[..., S] = kind
        entry = _recent[key] = (versions, make(**options))
        for oldest in list(_recent)[:-_MOST_RECENT]:
            _recent.pop(oldest, None)
    found: S = entry[1]
    return found


def forget_shared() -> None:
    """After a change to the installed resources, which options name without a path."""
    _recent.clear()
