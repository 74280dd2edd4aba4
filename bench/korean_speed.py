"""Headlines a second of CPU time on one thread: Nomina's whole analysis beside Kiwi's morphemes.

usage: korean_speed.py NOMINA DATA_FOLDER
"""

import csv
import resource
import subprocess
import sys
import time
from pathlib import Path

from kiwipiepy import Kiwi

ROUNDS = 3


def nomina_seconds(nomina: str, headlines: list[str], *options: str) -> float:
    """Start-up and the writing of JSON are included."""
    command = [nomina, "analyze", "--lang", "ko", "--lines", "--threads", "1", *options]
    text = "\n".join(headlines).encode()
    times = []
    for _ in range(ROUNDS):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run(command, input=text, stdout=subprocess.DEVNULL, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return min(times)


def kiwi_seconds(headlines: list[str]) -> float:
    """Loading the model is left out."""
    kiwi = Kiwi(num_workers=1)
    kiwi.tokenize(headlines[0])
    start = time.process_time()
    for headline in headlines:
        kiwi.tokenize(headline)
    return time.process_time() - start


def main() -> None:
    nomina, path = sys.argv[1], Path(sys.argv[2]) / "korean" / "headlines.csv.zst"
    table = subprocess.check_output(["zstdcat", path], encoding="utf-8")
    headlines = [row["title"] for row in csv.DictReader(table.splitlines())]
    kiwi = kiwi_seconds(headlines)
    print(f"{len(headlines)} headlines")
    for name, seconds in {
        "Kiwi, morphemes only": kiwi,
        "Nomina": nomina_seconds(nomina, headlines),
        "Nomina, base+cca+cpa": nomina_seconds(nomina, headlines, "--method", "base+cca+cpa"),
        "Nomina, spans only": nomina_seconds(nomina, headlines, "--fields", "start,end"),
    }.items():
        print(f"{name:24}{len(headlines) / seconds:9,.0f} a second{kiwi / seconds:7.1f} x")
    print(f"Nomina, one headline: {1000 * nomina_seconds(nomina, headlines[:1]):.0f} ms\n")


if __name__ == "__main__":
    main()
