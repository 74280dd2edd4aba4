"""What the benchmarks of readers and glossaries share: MEDLINE's rows, and timed runs."""

import resource
import subprocess
import time
from pathlib import Path

from common import DATA, NOMINA, unpack


def medline_rows(every: int) -> list[str]:
    paths = sorted((DATA / "text" / "medline").iterdir())
    return [row for path in paths for row in unpack(path).decode().split("\n")[:-1]][::every]


def time_run(*arguments: str | Path) -> tuple[float, float]:
    """The least CPU and wall-clock seconds of three runs."""
    times = []
    for _ in range(3):
        before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
        subprocess.run([NOMINA, *arguments], stdout=subprocess.DEVNULL, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        times.append((cpu, time.monotonic() - start))
    return min(cpu for cpu, _ in times), min(wall for _, wall in times)
