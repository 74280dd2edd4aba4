"""The library's failures as exceptions."""

from typing import NoReturn

from nomina._header import ffi


class Error(Exception):
    """A failure of the library, with its message."""


class OptionError(Error, ValueError):
    """An unknown name, or options that do not go together."""


class InputError(Error, ValueError):
    """Text or a table that cannot be read as what it should be."""


class ModelError(Error):
    """A missing, damaged or foreign model file."""


class FileError(Error, OSError):
    """A file that cannot be read or written."""


class InputWarning(UserWarning):
    """Something that did not stop the work, such as a bad row."""


_BY_STATUS: dict[str, type[Exception]] = {
    "NOMINA_BAD_OPTION": OptionError,
    "NOMINA_BAD_INPUT": InputError,
    "NOMINA_BAD_MODEL": ModelError,
    "NOMINA_IO_ERROR": FileError,
    "NOMINA_NO_MEMORY": MemoryError,
}


def fail(status: int, message: bytes) -> NoReturn:
    kind = _BY_STATUS.get(ffi.typeof("nomina_status").elements[status], Error)
    raise kind(message.decode(errors="replace"))
