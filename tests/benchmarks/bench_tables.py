"""Large files must cost time and memory in step with their size, and too large ones hardly any."""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.figures import Figure, at_most
from tests.benchmarks.large_files import PROSE, package, sheet, text
from tests.tables.workbooks import text_cell

QUIZ, WORDS = ["quiz"], ["hangman", "--words"]
PAGE = text("<tr><td>q#</td><td>a#</td></tr>", "<html><table>", "</table>")
JSON = text('{"q": "q#", "a": "a#"},', "[", '{"q": "x", "a": "y"}]')
PAIR = text_cell("q#", "A#") + '<c r="B#"><v>#</v></c>'

# Each with its game, its writer and its count.
TOO_LARGE = {
    "101 MB of text": (QUIZ, text("a" * 2**20), 101),
    "5,000,000 tiny rows": (QUIZ, text("a,b\n"), 5_000_000),
    "21,000,000 cells": (QUIZ, text("a," * 29 + "b\n"), 700_000),
    "72 MB of prose as words": (WORDS, text(PROSE), 890_000),
    "15,000,000 words in JSON": (WORDS, text('"owl",', "[", '"fox"]'), 15_000_000),
    "1,200,000 objects in JSON": (QUIZ, JSON, 1_200_000),
    "a page of 1,200,000 rows": (QUIZ, PAGE, 1_200_000),
    "a sheet of 1,040,000 rows": (QUIZ, sheet(f'<row r="#">{PAIR}</row>'), 1_040_000),
    "a sheet that unpacks to 251 MB": (QUIZ, sheet(" " * 2**20), 251),
    "a package of 1,100,000 cards": (QUIZ, package, 1_100_000),
}
MOSTLY_EMPTY = {
    "a row numbered two billion": (QUIZ, sheet(f'<row r="2000000000">{PAIR}</row>'), 1),
    "1,000,000 formatted blank rows": (QUIZ, sheet('<row r="#"><c r="A#" s="1"/></row>'), 10**6),
    "2,000 rows with a blank in XFD": (QUIZ, sheet(f'<row r="#">{PAIR}<c r="XFD#"/></row>'), 2000),
}
GROWING = {
    "3 MB of prose as words": (WORDS, text(PROSE), 37_000),
    "10,000,000 carriage returns": (QUIZ, text("\r", "a,b", "c,d"), 10_000_000),
    "100,000 objects in JSON": (QUIZ, JSON, 100_000),
    "a page of 100,000 rows": (QUIZ, PAGE, 100_000),
    "a sheet of 100,000 rows": (QUIZ, sheet(f'<row r="#">{PAIR}</row>'), 100_000),
    "a package of 100,000 cards": (QUIZ, package, 100_000),
}
CAPPED = """
import re, resource, sys, time
resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
from arcade.cli.main import main
code = main(sys.argv[1:])
peak = re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1]
print(code, time.process_time(), peak, file=sys.stderr)
"""


class Run(NamedTuple):
    code: int
    seconds: float
    megabytes: float
    said: str


def check(game, write, count):
    """`--check` on such a file, as a process of its own under a cap of 1 GB."""
    with tempfile.TemporaryDirectory() as folder:
        write(path := Path(folder, "large"), count)
        command = [sys.executable, "-c", CAPPED, *game, path, "--check"]
        done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    *said, last = done.stderr.splitlines()
    code, seconds, peak = last.split()
    return Run(int(code), float(seconds), int(peak) / 1000, " ".join(said))


def promptly(label, run, is_right):
    found = f"{run.seconds:.1f} s, {run.megabytes:.0f} MB" if is_right else run.said or "read"
    return Figure(f"tables: {label}", found, "at most 5 s", is_right and run.seconds <= 5)


def measure():
    for name, case in TOO_LARGE.items():
        run = check(*case)
        yield promptly(f"refusing {name}", run, run.code == 2 and " than " in run.said)
    for name, case in MOSTLY_EMPTY.items():
        run = check(*case)
        yield promptly(f"reading {name}", run, run.code == 0)
    for name, (game, write, count) in GROWING.items():
        small, large = (check(game, write, n) for n in (count // 10, count))
        assert small.code == large.code == 0, large.said
        label = f"tables: {name}, against a tenth"
        yield at_most(label, large.seconds / small.seconds, 12, "times", f"{large.seconds:.1f} s")
        memory = large.megabytes / small.megabytes
        yield at_most(f"{label}, memory", memory, 12, "times", f"{large.megabytes:.0f} MB")
