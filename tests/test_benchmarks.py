from importlib import import_module
from pathlib import Path

import pytest

NAMES = sorted(path.stem for path in Path(__file__).with_name("benchmarks").glob("bench_*.py"))


@pytest.mark.parametrize("name", [name for name in NAMES if name != "bench_capture"])  # scipy
def test_a_benchmark_finds_all_that_it_imports(name):
    assert callable(import_module(f"tests.benchmarks.{name}").measure)
