import json
from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple

import pytest

from arcade.kit.codec import UnknownName, WrongShape, decode, encode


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
    ("damage", "error"),
    [
        ({"points": [{"x": True, "y": 1}]}, WrongShape),
        ({"seen": "ab"}, WrongShape),
        ({"side": "TAILS"}, UnknownName),
        ({"phase": "c"}, UnknownName),
        ({"new": 1}, UnknownName),
    ],
)
def test_data_of_another_shape_is_refused(damage, error):
    with pytest.raises(WrongShape) as raised:
        decode(State, encode(STATE) | damage)
    assert raised.type is error


@dataclass(frozen=True)
class Deal:
    bet: int = 0


@dataclass(frozen=True)
class DealerStep:
    pass


def test_each_class_of_a_union_comes_back_as_itself():
    kind, moves = tuple[Deal | DealerStep | None, ...], (DealerStep(), Deal(), None)
    assert encode(moves, kind) == [{"DealerStep": {}}, {"Deal": {"bet": 0}}, None]
    assert decode(kind, encode(moves, kind)) == moves


def test_a_tag_from_a_later_version_is_told_from_damage():
    with pytest.raises(UnknownName):
        decode(Deal | DealerStep, {"Fold": {}})
