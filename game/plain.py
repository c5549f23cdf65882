"""Dataclasses to JSON values and back, checked against their annotations on the way in.

Field names are the save format. A class with a `kind` is written with it, which tells the members of a union apart.
"""

from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, TypeVar, Union, cast, get_args, get_origin, get_type_hints

Plain: TypeAlias = "bool | int | str | list[Plain] | dict[str, Plain] | None"
T = TypeVar("T")

SHARED = {"shared": True}  # field metadata: left out when writing, and handed to `from_plain` when reading


class ShapeError(ValueError):
    """JSON that does not have the shape of the value that it should hold."""


def to_plain(value: object) -> Plain:
    if value is None or isinstance(value, bool | int | str):
        return value
    if isinstance(value, list | tuple):
        return [to_plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): to_plain(item) for key, item in value.items()}
    cls: type = type(value)
    tag: dict[str, Plain] = {"kind": cls.kind} if hasattr(cls, "kind") else {}
    return tag | {name: to_plain(getattr(value, name)) for name, _, _ in _stored_fields(cls)}


def from_plain(shape: type[T], data: object, **shared: object) -> T:
    return cast(T, _read_record(shape, data, shape.__name__.lower(), shared))


def read(shape: Any, data: object, where: str) -> Any:
    """Read any annotation, such as `tuple[int, ...]`. `where` names the value in an error."""
    origin, parts = get_origin(shape), get_args(shape)
    if is_dataclass(shape):
        return _read_record(shape, data, where, {})
    if origin in (Union, UnionType):
        return _read_union(parts, data, where)
    if origin in (list, tuple) and isinstance(data, list):
        shapes = parts if origin is tuple and parts[-1] is not ... else parts[:1] * len(data)
        if len(shapes) == len(data):
            return origin(read(shapes[i], item, f"{where}[{i}]") for i, item in enumerate(data))
    elif origin is dict and isinstance(data, dict):
        return {_read_key(parts[0], key, where): read(parts[1], item, f"{where}.{key}") for key, item in data.items()}
    elif type(data) is shape or (origin is Literal and data in parts):
        return data
    raise ShapeError(f"{where} cannot be {data!r:.40}")


@cache
def _stored_fields(cls: Any) -> tuple[tuple[str, Any, bool], ...]:
    """The name and annotation of each stored field, and whether it must be present."""
    hints = get_type_hints(cls)
    return tuple(
        (f.name, hints[f.name], f.default is MISSING and f.default_factory is MISSING)
        for f in fields(cls)
        if f.metadata != SHARED
    )


def _read_record(cls: Any, data: object, where: str, shared: dict[str, object]) -> Any:
    if not isinstance(data, dict):
        raise ShapeError(f"{where} cannot be {data!r:.40}")
    values = dict(shared)
    for name, shape, required in _stored_fields(cls):
        if name in data:
            values[name] = read(shape, data[name], f"{where}.{name}")
        elif required:
            raise ShapeError(f"{where} has no {name}")
    return cls(**values)


def _read_union(members: tuple[Any, ...], data: object, where: str) -> Any:
    if data is None and NoneType in members:
        return None
    kind = data.get("kind") if isinstance(data, dict) else None
    for member in members:
        if member is not NoneType and getattr(member, "kind", None) == kind:
            return read(member, data, where)
    raise ShapeError(f"{where} cannot be {data!r:.40}")


def _read_key(shape: Any, key: str, where: str) -> Any:
    return read(shape, int(key) if shape is int and key.isdecimal() else key, where)
