"""The `nomina` command: becomes the C program that the package carries."""

import os
import signal
import sys


def main() -> None:
    # Python ignores this signal, and the program would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execv(os.path.join(os.path.dirname(__file__), "nomina"), ["nomina", *sys.argv[1:]])


if __name__ == "__main__":
    main()
