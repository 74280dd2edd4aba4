# The module is made from include/nomina.h when the wheel is built.
from typing import Any

ffi: Any
