"""Plugins rely on these names. One may be added, with a new API_VERSION; none may be taken away."""

import importlib
import inspect
from dataclasses import fields, is_dataclass
from importlib.resources import files
from pathlib import Path

MODULES = ("api", "kit", "widgets", "testing")
PROMISED = Path(__file__).with_name("public_names.txt")


def parameters(function):
    names = [name for name in inspect.signature(function).parameters if name != "self"]
    return f"({', '.join(names)})"


def members(cls):
    """What the suite itself defines on a class, without what it inherits from Qt or Python."""
    found = {each.name: "" for each in fields(cls)} if is_dataclass(cls) else {}
    for name, member in vars(cls).items():
        constructor = name == "__init__" and not is_dataclass(cls) and not getattr(cls, "_is_protocol", False)
        overrides_qt = any(hasattr(base, name) for base in cls.__mro__ if "PySide6" in base.__module__)
        if constructor or not (name.startswith("_") or overrides_qt):
            found[name] = parameters(member) if inspect.isfunction(member) else ""
    return [name + signature for name, signature in found.items()]


def public_names():
    for module_name in MODULES:
        module = importlib.import_module(f"cardsuite.{module_name}")
        for name in module.__all__:
            thing = getattr(module, name)
            if inspect.isclass(thing) and thing.__module__.startswith("cardsuite."):
                yield f"{module_name}.{name}: {' '.join(members(thing))}".rstrip()
            else:
                yield f"{module_name}.{name}{parameters(thing) if inspect.isfunction(thing) else ''}"


def test_the_public_names_are_those_promised():
    assert list(public_names()) == PROMISED.read_text(encoding="utf-8").splitlines()


def test_the_package_is_marked_as_typed():
    assert files("cardsuite").joinpath("py.typed").is_file()


if __name__ == "__main__":  # After a deliberate addition: python tests/test_public_names.py
    PROMISED.write_text("".join(f"{line}\n" for line in public_names()), encoding="utf-8")
