"""Frozen dataclasses that cost nothing until they are used.

`@dataclass` compiles six methods as a module loads, a millisecond for each class, and a start uses few.
Three of the six need no compiling.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from threading import RLock
from typing import TYPE_CHECKING, Any, dataclass_transform

_making = RLock()


class _Generated:
    """Stands in for an attribute that `_make` sets, and has it set."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> Any:
        declared = next((each for each in owner.__mro__ if Frozen in each.__bases__), None)
        if declared is None:
            raise AttributeError(self._name)
        with _making:
            if "__dataclass_params__" not in vars(declared):
                _make(declared)
        made = vars(declared)[self._name]
        return made.__get__(instance, owner) if self._name == "__init__" else made


def _make(declared: Any) -> None:
    declared.__doc__ = declared.__doc__ or declared.__name__  # Or one is written, which is slow too.
    dataclass(frozen=True, eq=False, repr=False)(declared)
    compared = [each for each in fields(declared) if each.compare]
    declared._compared = attrgetter(*(each.name for each in compared))
    declared._hashed = attrgetter(*(each.name for each in compared if each.hash is not False))


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen:
    """A direct subclass becomes a `dataclass(frozen=True)` when it is first used."""

    if not TYPE_CHECKING:
        __init__, _compared, _hashed = (_Generated() for _each in range(3))
        __dataclass_fields__, __dataclass_params__, __match_args__ = (_Generated() for _each in range(3))

        def __eq__(self, other):
            if type(other) is not type(self):
                return NotImplemented
            return self._compared(self) == self._compared(other)

        def __hash__(self):
            return hash(self._hashed(self))

        def __repr__(self):
            shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
            return f"{type(self).__qualname__}({', '.join(shown)})"
