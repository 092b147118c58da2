"""`make bench`, or `make bench ONLY="xonix quiz"`."""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

names = [path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")]
missed = 0
for name in sys.argv[1:] or sorted(names):
    print(name)
    with tempfile.TemporaryDirectory() as os.environ["ARCADE_HOME"]:
        for figure in import_module(f"tests.benchmarks.bench_{name}").measure():
            verdict = "ok" if figure.met else "MISSED"
            print(f"  {verdict:<7}{figure.measure}: {figure.found}; {figure.target}", flush=True)
            missed += not figure.met
sys.exit(1 if missed else 0)
