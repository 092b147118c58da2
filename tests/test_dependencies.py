import re
import tomllib

import pytest

from tests.drivers.pseudo_terminal import ROOT

REQUIREMENTS = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]


@pytest.mark.parametrize("requirement", [each for each in REQUIREMENTS if "win32" not in each])
def test_each_has_a_lower_bound_that_make_oldest_tries(requirement):
    name, bound, _ = requirement.partition(">=")
    mark = re.compile(rf'mark\.library\("{re.escape(name)}"\)')
    assert bound and any(mark.search(path.read_text()) for path in ROOT.glob("tests/**/*.py"))
