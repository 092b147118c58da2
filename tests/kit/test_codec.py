import json
from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple

import pytest

from arcade.kit.codec import Misfit, decode, encode


class Side(Enum):
    HEADS = 1


class Point(NamedTuple):
    x: int
    y: float


@dataclass(frozen=True)
class State:
    side: Side | None
    points: tuple[Point, ...]
    seen: frozenset[str]
    counts: dict[int, list[bool]]
    rows: bytes
    phase: Literal["a", "b"] = "a"


STATE = State(Side.HEADS, (Point(1, 0.5),), frozenset("é日"), {3: [True]}, b"#\xff", "b")


def test_a_state_comes_back_from_json():
    assert decode(State, json.loads(json.dumps(encode(STATE)))) == STATE


def test_a_field_added_since_takes_its_default():
    data = encode(STATE)
    del data["phase"]
    assert decode(State, data).phase == "a"


@pytest.mark.parametrize(
    "damage",
    [
        {"side": "TAILS"},
        {"points": [{"x": True, "y": 1}]},
        {"seen": "ab"},
        {"phase": "c"},
        {"new": 1},
    ],
)
def test_data_of_another_shape_is_a_misfit(damage):
    with pytest.raises(Misfit):
        decode(State, encode(STATE) | damage)
