"""Spares the window's process time and memory that Python, its libraries and the allocator would waste."""

import builtins
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec, module_from_spec

_PYTHONS_IMPORT = builtins.__import__
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # From glibc's malloc.h.
LARGE_BLOCK = 512 << 10
"""Bytes: more than a card's picture, and less than a table's."""


@contextmanager
def plain_imports() -> Iterator[None]:
    """PySide replaces `__import__` with one that reads every module's source, to look for its own name.

    That serves `from __feature__ import`, which a plugin may use. So this is for the suite's modules alone.
    """
    replacement, builtins.__import__ = builtins.__import__, _PYTHONS_IMPORT
    try:
        yield
    finally:
        builtins.__import__ = replacement


def defer(name: str) -> None:
    """Let `import name` run nothing until something of the module is used.

    importlib's LazyLoader would not do, since the import statement itself wakes its modules.
    """
    if name in sys.modules or not (spec := find_spec(name)) or not (loader := spec.loader):
        return
    module, waking, woken = module_from_spec(spec), threading.RLock(), threading.Event()

    def wake(attribute: str) -> object:
        with waking:
            # `inspect` and the import system try special names on every module.
            if not woken.is_set() and (attribute == "__all__" or not attribute.startswith("__")):
                woken.set()
                loader.exec_module(module)
        if attribute not in vars(module):
            raise AttributeError(f"module {name!r} has no attribute {attribute!r}")
        return vars(module)[attribute]

    vars(module)["__getattr__"], sys.modules[name] = wake, module
    package, _dot, own_name = name.rpartition(".")
    setattr(import_module(package), own_name, module)


def return_large_blocks() -> None:
    """Once glibc has freed one large picture it takes the next from its heap, which then never shrinks."""
    if sys.platform == "linux":
        import ctypes

        if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
            mallopt(_M_MMAP_THRESHOLD, LARGE_BLOCK)
            mallopt(_M_ARENA_MAX, 1)
