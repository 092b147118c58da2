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


NEWER_SQL = re.compile(
    r"\b(iif|unixepoch|concat|string_agg|octet_length|unhex)\(|->>|FILTER \(|ON CONFLICT DO UPDATE"
    r"|\b(RETURNING|NULLS (FIRST|LAST)|DROP COLUMN|MATERIALIZED|(RIGHT|FULL) JOIN|VACUUM INTO)\b"
    r"|\b(STRICT|sqlite_schema)\b"
)


def test_the_stores_sql_has_no_word_that_is_newer_than_sqlite_3_25():
    sources = {path.name: path.read_text() for path in ROOT.glob("arcade/store/**/*.py")}
    assert [(name, new[0]) for name in sources if (new := NEWER_SQL.search(sources[name]))] == []
