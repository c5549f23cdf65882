"""Dataclasses to JSON values and back, checked against their annotations on the way in.

Field names are the save format. A class with a `kind` is written with it, which tells the members of a union apart.
"""

import json
import re
from collections.abc import Callable, Container, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, TypeVar, Union, cast, get_args, get_origin, get_type_hints

Plain: TypeAlias = "bool | int | str | list[Plain] | dict[str, Plain] | None"
T = TypeVar("T")

SHARED = {"shared": True}  # field metadata: left out when writing, and handed to `from_plain` when reading

SMALL = range(100)  # what `check_values` allows a number to be, unless it is told otherwise
_SCALARS = frozenset((str, int, bool, NoneType))
_TEXT = re.compile(r"[^\x00-\x09\x0b-\x1f\ud800-\udfff]{0,500}")

_Reader = Callable[[Any], Any]


class ShapeError(ValueError):
    """JSON that does not have the shape of the value that it should hold, or a value that makes no sense."""


class _MisfitError(Exception):
    """Each enclosing reader adds its part of the path as this propagates, so a good value builds no text."""

    def __init__(self, complaint: str) -> None:
        self.complaint = complaint

    def inside(self, place: str) -> "_MisfitError":
        self.complaint = place + self.complaint
        return self


def to_plain(value: object) -> Plain:
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, (tuple, list)):
        return [item if type(item) in _SCALARS else to_plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): to_plain(item) for key, item in value.items()}
    cls: type = type(value)
    found: dict[str, Plain] = {"kind": cls.kind} if hasattr(cls, "kind") else {}
    for name, _, _ in _stored_fields(cls):
        item = getattr(value, name)
        found[name] = item if type(item) in _SCALARS else to_plain(item)
    return found


def from_plain(shape: type[T], data: object, **shared: object) -> T:
    return cast(T, _run(_record_reader(shape, shared), data, shape.__name__.lower()))


def from_plain_strictly(shape: type[T], data: object) -> T:
    """For content. A save may hold keys that mean nothing here, but in a table such a key is a mistake."""
    value = from_plain(shape, data)
    _refuse_unknown_keys(data, to_plain(value))
    return value


def _refuse_unknown_keys(given: object, kept: Any, path: str = "") -> None:
    if isinstance(given, dict):
        for key, item in given.items():
            if str(key) not in kept:
                place = f" ({path.removeprefix('.')})" if path else ""
                raise ShapeError(f"{key!r} is not a key here{place}; the keys are: {', '.join(kept)}")
            _refuse_unknown_keys(item, kept[str(key)], f"{path}.{key}")
    elif isinstance(given, list):
        for index, (item, kept_item) in enumerate(zip(given, kept, strict=True)):
            _refuse_unknown_keys(item, kept_item, f"{path}[{index}]")


def read(shape: Any, data: object, where: str) -> Any:
    """Read any annotation, such as `tuple[int, ...]`. `where` names the value in an error."""
    return _run(_reader(shape), data, where)


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise ShapeError(complaint)


def is_text(text: str) -> bool:
    """Whether a font can draw it, and in a reasonable time."""
    return bool(_TEXT.fullmatch(text))


def check_values(value: object, where: str, allowed: Mapping[str, Container[Any]]) -> None:
    """Check every number and text inside a value against what is allowed for the name of the field that holds it.

    A key may be "field", or "Class.field" for one class alone. Where there is none, a number must be SMALL and a
    text drawable. None, truth values and the keys of a dict are left to the caller.
    """
    plans: dict[type, list[tuple[str, Container[Any] | None]]] = {}

    def check(item: Any, among: Container[Any] | None) -> None:
        cls: type = type(item)
        if cls is int or cls is str:
            if not (item in among if among is not None else item in SMALL if cls is int else is_text(item)):
                raise _cannot_be(item)
        elif cls is tuple or cls is list or cls is dict:
            for member in item.values() if cls is dict else item:
                check(member, among)
        elif item is not None and cls is not bool:
            if cls not in plans:
                names = (name for name, _, _ in _stored_fields(cls))
                plans[cls] = [(name, allowed.get(f"{cls.__name__}.{name}", allowed.get(name))) for name in names]
            for name, values in plans[cls]:
                try:
                    check(getattr(item, name), values)
                except _MisfitError as misfit:
                    raise misfit.inside(f".{name}") from None

    _run(lambda whole: check(whole, None), value, where)


def _run(reader: _Reader, data: object, where: str) -> Any:
    try:
        return reader(data)
    except _MisfitError as misfit:
        raise ShapeError(where + misfit.complaint) from None


def _cannot_be(data: object) -> _MisfitError:
    """The value is spelt as JSON, which is what a player sees in the file."""
    spelt = json.dumps(data) if isinstance(data, list | dict | bool | None) else repr(data)
    return _MisfitError(f" cannot be {spelt:.40}")


@cache
def _stored_fields(cls: Any) -> tuple[tuple[str, Any, bool], ...]:
    """The name and annotation of each stored field, and whether it must be present."""
    hints = get_type_hints(cls)
    return tuple(
        (f.name, hints[f.name], f.default is MISSING and f.default_factory is MISSING)
        for f in fields(cls)
        if f.metadata != SHARED
    )


@cache
def _reader(shape: Any) -> _Reader:
    """An annotation is taken apart once, and not for each of a save's thousands of events."""
    origin, parts = get_origin(shape), get_args(shape)
    if is_dataclass(shape):
        return _record_reader(shape, {})
    if origin in (Union, UnionType):
        return _union_reader(parts)
    if origin in (list, tuple):
        return _sequence_reader(origin, parts)
    if origin is dict:
        return _dict_reader(*parts)
    choices = parts if origin is Literal else ()

    def read_simple(data: Any) -> Any:
        if type(data) is shape or data in choices:
            return data
        raise _cannot_be(data)

    return read_simple


def _record_reader(cls: Any, shared: dict[str, object]) -> _Reader:
    plan = [(name, shape, _reader(shape), required) for name, shape, required in _stored_fields(cls)]

    def read_record(data: Any) -> Any:
        if type(data) is not dict:
            raise _cannot_be(data)
        values = shared.copy()
        for name, shape, reader, required in plan:
            if name in data:
                value = data[name]
                try:
                    values[name] = value if type(value) is shape else reader(value)
                except _MisfitError as misfit:
                    raise misfit.inside(f".{name}") from None
            elif required:
                raise _MisfitError(f" has no {name}")
        return cls(**values)

    return read_record


def _union_reader(members: tuple[Any, ...]) -> _Reader:
    by_kind = {getattr(member, "kind", None): _reader(member) for member in members[::-1] if member is not NoneType}

    def read_union(data: Any) -> Any:
        if data is None and NoneType in members:
            return None
        kind = data.get("kind") if type(data) is dict else None
        if (kind is None or type(kind) is str) and kind in by_kind:
            return by_kind[kind](data)
        raise _cannot_be(data)

    return read_union


def _sequence_reader(build: Any, parts: tuple[Any, ...]) -> _Reader:
    fixed = build is tuple and parts[-1] is not ...
    readers = [_reader(part) for part in (parts if fixed else parts[:1])]

    def read_sequence(data: Any) -> Any:
        if type(data) is not list or (fixed and len(data) != len(readers)):
            raise _cannot_be(data)
        items: list[Any] = []
        try:
            for item in data:
                items.append(readers[len(items) if fixed else 0](item))
        except _MisfitError as misfit:
            raise misfit.inside(f"[{len(items)}]") from None
        return build(items)

    return read_sequence


def _dict_reader(key_shape: Any, value_shape: Any) -> _Reader:
    read_key, read_value = _reader(key_shape), _reader(value_shape)

    def read_dict(data: Any) -> Any:
        if type(data) is not dict:
            raise _cannot_be(data)
        values = {}
        for text, item in data.items():
            key = read_key(int(text) if key_shape is int and text.isdecimal() else text)
            try:
                values[key] = read_value(item)
            except _MisfitError as misfit:
                raise misfit.inside(f".{repr(text)[1:-1]:.40}") from None
        return values

    return read_dict
