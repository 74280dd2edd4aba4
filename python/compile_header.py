"""compile_header.py HEADER OUTPUT: turns nomina.h into the module by which cffi calls it."""

import re
import sys
from pathlib import Path

from cffi import FFI

# cffi reads plain declarations, without a preprocessor.
NOT_PLAIN = re.compile(r"^#ifdef __cplusplus$.*?^#endif$|^#[^\n]*|NOMINA_API", re.M | re.S)

if __name__ == "__main__":
    builder = FFI()
    builder.cdef(NOT_PLAIN.sub("", Path(sys.argv[1]).read_text(encoding="utf-8")))
    builder.set_source("nomina._header", None)
    builder.emit_python_code(sys.argv[2])
