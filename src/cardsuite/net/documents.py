"""Dataclasses as JSON files that hold keys, with the type of every value checked as it is read."""

import json
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Any, Generic, Literal, TypeVar, cast, get_args, get_origin, get_type_hints

from cardsuite.api import _
from cardsuite.storage.store import MAX_BYTES, NewerError, Store

T = TypeVar("T")
_field_types = cache(get_type_hints)


class Document(Generic[T]):
    """Only its owner can read the file."""

    def __init__(self, store: Store, path: Path, build: Callable[[Any], T], version: int) -> None:
        """`build` gets the file's fields, and raises ValueError, TypeError or LookupError for bad ones."""
        self.store, self.path, self._build, self._version = store, path, build, version
        self._data = b""

    @property
    def trouble(self) -> str:
        return owed.trouble if (owed := self.store.owed.get(self.path)) else ""

    def read(self) -> T | None:
        """None if neither copy is sound. Raises OSError."""
        return self.store.read(self.path, self._parse, 16 * MAX_BYTES)

    def save(self, value: T) -> None:
        """It costs no write if nothing has changed."""
        data = json.dumps({"format": self._version, **vars(value)}, default=vars).encode()
        if data != self._data:
            self._data = data
            self.store.write(self.path, data, private=True)

    def _parse(self, data: bytes) -> T:
        if (fields := json.loads(data))["format"] > self._version:
            raise NewerError(_("a later version of cardsuite wrote it"))
        return self._build(fields)


def built(kind: type[T], data: object) -> T:
    """Raises ValueError or TypeError if `data` is no `kind`. Unknown keys are left out."""
    return cast(T, _built(kind, data))


def _built(kind: Any, data: object) -> object:
    if type(data) is kind or (kind is float and type(data) is int):
        return data
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:  # Always "X | None".
        return None if data is None else _built(parts[0], data)
    if origin is list and isinstance(data, list):
        return [_built(parts[0], each) for each in data]
    if origin is dict and isinstance(data, dict):
        return {parts[0](key): _built(parts[1], each) for key, each in data.items()}
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(data, dict):
        types = _field_types(kind)
        return kind(**{key: _built(types[key], each) for key, each in data.items() if key in types})
    if origin is Literal and data in parts:
        return data
    raise ValueError(_("a value in it is of the wrong kind"))  # Not quoted, since it may be a key.
