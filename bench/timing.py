"""Times a run of the program."""

import resource
import subprocess

from common import NOMINA


def cpu_seconds(*arguments: str) -> float:
    """User and system time, start-up included. The output is thrown away."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([NOMINA, *arguments], stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
