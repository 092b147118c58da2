"""Any game's state or move to plain JSON data and back, steered by its type annotations.

It knows dataclasses, named tuples, enums, tuples, lists, frozensets, dicts, literals, bytes and
JSON's own scalars. A union is `X | None`, or of classes; one of those is stored under its class's
name, as in {"Deal": {"bet": 10}}. A field that the data lacks takes its default, so a class can
gain fields without a migration.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

T = TypeVar("T")


class WrongShape(Exception):
    """Data that does not have the shape of the type asked for."""


class UnknownName(WrongShape):
    """Data with a field, a tag or a choice that the type lacks, as a later version may write."""


def encode(value: Any, kind: Any = None) -> Any:
    """The value as JSON data. `kind` is needed where its own class does not say what is in it."""
    return _codec(cast(Any, kind or type(value))).write(value)


def decode(kind: type[T], data: Any) -> T:
    """The value that `encode` made this data from. Raises WrongShape."""
    with _checking_shape():
        return cast(T, _codec(cast(Any, kind)).read(data))


def encode_tagged(value: Any) -> dict[str, Any]:
    """The value under the name of its class."""
    return {type(value).__name__: encode(value)}


def decode_tagged(union: Any, data: Any) -> Any:
    """The value that `encode_tagged` made this data from, of one of the union's classes."""
    with _checking_shape():
        ((tag, content),) = _exactly(data, dict).items()
        return _codec(_known(_classes_by_name(union), tag)).read(content)


class _Codec(NamedTuple):
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


@cache
def _codec(kind: Any) -> _Codec:
    if origin := get_origin(kind):
        return _GENERICS[origin](kind, *get_args(kind))
    if kind in _SCALARS:
        return _SCALARS[kind]
    if issubclass(kind, Enum):
        return _Codec(lambda member: member.name, partial(_known, kind.__members__))
    if not (is_dataclass(kind) or hasattr(kind, "_fields")):
        raise TypeError(f"cannot store a {kind.__name__}")
    return _class(kind)


def _class(kind: Any) -> _Codec:
    hints = get_type_hints(kind)
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
    parts = {name: _codec(hints[name]) for name in names}
    return _Codec(
        lambda value: {name: part.write(getattr(value, name)) for name, part in parts.items()},
        lambda data: kind(**{k: _known(parts, k).read(v) for k, v in _exactly(data, dict).items()}),
    )


def _sequence(kind: Any, item_kind: Any) -> _Codec:
    make, item = get_origin(kind), _codec(item_kind)
    order = partial(sorted, key=repr) if make is frozenset else list
    return _Codec(
        lambda value: order(map(item.write, value)),
        lambda data: make(map(item.read, _exactly(data, list))),
    )


def _tuple(kind: Any, *item_kinds: Any) -> _Codec:
    if item_kinds[-1] is ...:
        return _sequence(kind, item_kinds[0])
    items = [*map(_codec, item_kinds)]
    return _Codec(
        lambda value: [item.write(v) for item, v in zip(items, value, strict=True)],
        lambda data: tuple(i.read(v) for i, v in zip(items, _exactly(data, list), strict=True)),
    )


def _dict(_kind: Any, *key_and_value: Any) -> _Codec:
    pair = _tuple(tuple, *key_and_value)
    return _Codec(
        lambda value: [*map(pair.write, value.items())],
        lambda data: dict(map(pair.read, _exactly(data, list))),
    )


def _literal(_kind: Any, *values: Any) -> _Codec:
    return _Codec(_same, partial(_known, {value: value for value in values}))


def _union(kind: Any, *members: Any) -> _Codec:
    first, *others = (member for member in members if member is not NoneType)
    inner = _Codec(encode_tagged, partial(decode_tagged, kind)) if others else _codec(first)
    if NoneType not in members:
        return inner
    return _Codec(
        lambda value: None if value is None else inner.write(value),
        lambda data: None if data is None else inner.read(data),
    )


@cache
def _classes_by_name(union: Any) -> dict[str, Any]:
    return {member.__name__: member for member in get_args(union) or [union]}


def _same(value: T) -> T:
    return value


def _exactly(data: Any, *kinds: type) -> Any:
    if type(data) not in kinds:
        raise TypeError(f"{type(data).__name__} in place of {kinds[0].__name__}")
    return data


def _known(table: Any, name: Any) -> Any:
    if name not in table:
        raise UnknownName(name)
    return table[name]


@contextmanager
def _checking_shape() -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError) as error:
        raise WrongShape(str(error)) from error


_SCALARS = {
    bool: _Codec(_same, lambda data: _exactly(data, bool)),
    int: _Codec(_same, lambda data: _exactly(data, int)),
    float: _Codec(_same, lambda data: _exactly(data, float, int)),
    str: _Codec(_same, lambda data: _exactly(data, str)),
    bytes: _Codec(lambda b: b.decode("latin-1"), lambda d: _exactly(d, str).encode("latin-1")),
}
_GENERICS: dict[Any, Callable[..., _Codec]] = {
    tuple: _tuple,
    list: _sequence,
    frozenset: _sequence,
    dict: _dict,
    Literal: _literal,
    Union: _union,
    UnionType: _union,
}
