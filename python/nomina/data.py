"""Optional resources, as with `nomina data`."""

from typing import Any

from nomina._library import Call, ffi, forget_shared, lib, to_python
from nomina.options import Paths


def resources() -> list[dict[str, Any]]:
    """Those that Nomina can fetch, then the user's own."""
    found: list[dict[str, Any]] = []
    visit = ffi.callback(
        "nomina_resource_visitor *", lambda _, own: found.append(to_python(own[0]))
    )
    Call({}).run(lib.nomina_data_list, visit, ffi.NULL)
    return found


def install(
    name: str, sources: Paths | None = None, *, mirror: str | None = None, timeout: int = 0
) -> None:
    """From the publisher, or from `sources`. A name that is not listed installs a taxonomy."""
    options = {"sources": sources, "mirror": mirror, "timeout": timeout}
    call = Call(options, "nomina_install_options")
    if sources is not None and not call.structs[0].source_count:
        raise ValueError("there are no sources")
    call.run(lib.nomina_data_install, call.string(name), *call.structs)
    forget_shared()


def remove(name: str) -> None:
    call = Call({})
    call.run(lib.nomina_data_remove, call.string(name))
    forget_shared()
