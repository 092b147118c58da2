from itertools import pairwise

import pytest

from arcade.kit.letters import LONGEST_WORD
from arcade.widgets.tiles import rack


@pytest.mark.parametrize("count", range(1, LONGEST_WORD + 1))
def test_a_rack_is_centred_and_its_tiles_never_overlap(count):
    columns, width = rack(count, 78)
    assert len(columns) == count
    assert all(right - left >= width for left, right in pairwise(columns))
    assert columns[0] >= 0
    assert 78 - (columns[-1] + width) - columns[0] in (0, 1)
