"""Any game's state to plain JSON data and back, steered by its type annotations.

It knows dataclasses, named tuples, enums, tuples, lists, frozensets, dicts, `X | None`, literals,
bytes and JSON's own scalars. A field that a snapshot lacks takes its default, so a state can gain
fields without a migration.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")

_SCALARS = frozenset({NoneType, bool, int, float, str})


class Misfit(Exception):
    """Data that does not have the shape of the type asked for."""


def encode(value: Any) -> Any:
    if type(value) in _SCALARS:
        return value
    if type(value) in (tuple, list):
        return [encode(item) for item in value]
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, bytes):
        return value.decode("latin-1")
    if is_dataclass(value):
        return {field.name: encode(getattr(value, field.name)) for field in fields(value)}
    if hasattr(value, "_asdict"):
        return {name: encode(item) for name, item in value._asdict().items()}
    if isinstance(value, dict):
        return [[encode(key), encode(item)] for key, item in value.items()]
    if isinstance(value, frozenset):
        return sorted(map(encode, value), key=repr)
    raise TypeError(f"a state cannot hold a {type(value).__name__}")


def decode(kind: type[T], data: Any) -> T:
    try:
        return cast(T, _decode(kind, data))
    except (KeyError, TypeError, ValueError) as error:
        raise Misfit(f"{type(error).__name__}: {error}") from error


def _decode(kind: Any, data: Any) -> Any:
    if origin := get_origin(kind):
        return _GENERICS[origin](get_args(kind), data)
    if kind in (NoneType, bool, int, str):
        return _exactly(data, kind)
    if kind is float:
        return _exactly(data, float, int)
    if kind is bytes:
        return _exactly(data, str).encode("latin-1")
    if issubclass(kind, Enum):
        return kind[data]
    hints = _hints(kind)
    return kind(**{name: _decode(hints[name], item) for name, item in _exactly(data, dict).items()})


_hints = cache(get_type_hints)


def _exactly(data: Any, *kinds: type) -> Any:
    if type(data) not in kinds:
        raise TypeError(f"{type(data).__name__} in place of {kinds[0].__name__}")
    return data


def _items(kinds: tuple[Any, ...], data: Any) -> list[Any]:
    return [_decode(kinds[0], item) for item in _exactly(data, list)]


def _tuple(kinds: tuple[Any, ...], data: Any) -> tuple[Any, ...]:
    if kinds[-1] is ...:
        return tuple(_items(kinds, data))
    return tuple(_decode(*pair) for pair in zip(kinds, _exactly(data, list), strict=True))


def _union(kinds: tuple[Any, ...], data: Any) -> Any:
    for kind in kinds[:-1]:
        try:
            return decode(kind, data)
        except Misfit:
            continue
    return _decode(kinds[-1], data)


_GENERICS: dict[Any, Callable[[tuple[Any, ...], Any], Any]] = {
    tuple: _tuple,
    list: _items,
    frozenset: lambda kinds, data: frozenset(_items(kinds, data)),
    dict: lambda kinds, data: dict(_tuple(kinds, pair) for pair in _exactly(data, list)),
    Literal: lambda values, data: values[values.index(data)],
    Union: _union,
    UnionType: _union,
}
