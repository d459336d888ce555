"""A plugin written for a release works in every later one: names and parameters may only be added."""

import ast
import importlib
import inspect
import sys
from importlib.resources import files
from pathlib import Path

import pytest

RELEASED = Path(__file__).with_name("released_names.txt")
MODULES = ("api", "kit", "widgets", "testing")


def signature(function):
    """Without annotations, and with `...` for a default that is no literal."""

    def plain(parameter):
        default = parameter.default
        if default is not parameter.empty and not is_literal(default):
            default = ...
        return parameter.replace(annotation=parameter.empty, default=default)

    return str(inspect.Signature([plain(each) for each in inspect.signature(function).parameters.values()]))


def is_literal(value):
    try:
        return ast.literal_eval(repr(value)) == value
    except (ValueError, SyntaxError):
        return False


def members(cls):
    """What the suite itself defines on a class or its bases, without what comes from Qt or Python."""
    foreign = [base for base in cls.__mro__ if not base.__module__.startswith("cardsuite.")]
    for name in sorted({*dir(cls), *getattr(cls, "__dataclass_fields__", ())}):
        if not name.startswith("_") and not any(hasattr(base, name) for base in foreign):
            member = getattr(cls, name, None)
            abstract = " abstract" * getattr(member, "__isabstractmethod__", False)
            yield name, (signature(member) if inspect.isfunction(member) else "") + abstract


def public_names():
    """Each name with its signature, or with its value if it is a constant."""
    for module_name in MODULES:
        module = importlib.import_module(f"cardsuite.{module_name}")
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module_name}.{name}"
            if inspect.isclass(thing) and thing.__module__.startswith("cardsuite."):
                made_by = thing.__new__ if issubclass(thing, tuple) else thing.__init__
                yield path, signature(made_by) if inspect.isfunction(made_by) else ""
                yield from ((f"{path}.{member}", shape) for member, shape in members(thing))
            elif inspect.ismodule(thing):
                yield from (
                    (f"{path}.{each}", "") for each in vars(thing) if each.isupper() and each != "RESOURCES"
                )
            elif name.isupper() and name != "API_VERSION":
                yield path, f"= {thing!r}"
            else:
                yield path, signature(thing) if inspect.isfunction(thing) else ""


def parameters(shape):
    """The names that may be given by position, and every parameter's default (None if it has none)."""
    found = ast.parse(f"def f{shape.removesuffix(' abstract')}: pass").body[0].args
    placed = [each.arg for each in found.args]
    defaults = [None] * (len(placed) - len(found.defaults)) + found.defaults + found.kw_defaults
    names = placed + [each.arg for each in found.kwonlyargs]
    return placed, {name: each and ast.unparse(each) for name, each in zip(names, defaults, strict=True)}


def keeps(released, now):
    """Whether every call that the released signature took still means the same."""
    if not released.startswith("(") or not now.startswith("("):
        return released in (now, "")
    (old_places, old), (places, new) = parameters(released), parameters(now)
    return (
        places[: len(old_places)] == old_places
        and all(name in new and default in (new[name], None) for name, default in old.items())
        and all(default for name, default in new.items() if name not in old)
    )


def test_every_released_name_keeps_its_signature():
    now = dict(public_names())
    released = dict(line.partition(" ")[::2] for line in RELEASED.read_text(encoding="utf-8").splitlines())
    broken = [name for name, shape in released.items() if name not in now or not keeps(shape, now[name])]
    assert {name: now.get(name, "gone") for name in broken} == {}
    # A released subclass could not be made if its base had one more method that it must define.
    abstract = [
        name for name in now if now[name].endswith("abstract") and name.rpartition(".")[0] in released
    ]
    assert [name for name in abstract if not released.get(name, "").endswith("abstract")] == []


@pytest.mark.parametrize(
    ("now", "kept"),
    [
        ("(a, b=1, d=0, *, c=2, e=0)", True),
        ("(a=0, b=1, c=2)", True),
        ("(a, d=0, b=1, *, c=2)", False),
        ("(a, *, b=1, c=2)", False),
        ("(a, b=3, *, c=2)", False),
        ("(a, b=1, *, c=2, e)", False),
        ("(a, b=1)", False),
    ],
)
def test_what_counts_as_an_addition(now, kept):
    assert keeps("(a, b=1, *, c=2)", now) == kept


def test_the_package_is_marked_as_typed():
    assert files("cardsuite").joinpath("py.typed").is_file()


# An addition needs no change to the list. It is written anew only once a release has been made.
if __name__ == "__main__" and sys.argv[1:] == ["--release"]:
    lines = (f"{name} {shape}".rstrip() + "\n" for name, shape in public_names())
    RELEASED.write_text("".join(lines), encoding="utf-8")
