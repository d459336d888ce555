"""Checks that need no play: slips in a game's parts that would otherwise pass in silence."""

from difflib import get_close_matches
from importlib.machinery import PathFinder
from sys import modules

from cardsuite.api import Engine, Game, Presenter, load
from cardsuite.testing.failures import BreachError

SUITE_KEYS = frozenset({"F1", "F2", "F11", *(f"CTRL+{key}" for key in "EGHIMNOPQRTYZ,")})


def check_parts(game: Game) -> None:
    keys = [*(dialog.key for dialog in game.dialogs), *(entry.key for entry in game.menu_moves)]
    taken = set(SUITE_KEYS)
    for key in filter(None, keys):
        if (plain := key.replace(" ", "").upper()) in taken:
            raise BreachError(f"game {game.id}: the shortcut {key} is already taken")
        taken.add(plain)
    for dialog in game.dialogs:
        if isinstance(dialog.build, str) and not _exists(module := dialog.build.partition(":")[0]):
            raise BreachError(f"game {game.id}: dialog {dialog.id} is in {module}, which does not exist")
    for lazy, base in ((game.engine, Engine), (game.presenter, Presenter)):
        try:
            part = load(lazy)
        except Exception:
            continue  # Play reports it, with its place.
        _check_spelling(part, base)


def _exists(module: str) -> bool:
    """Unlike `find_spec`, this imports no parent package, which for a dialog may need Qt."""
    path, name = None, ""
    for word in module.split("."):
        name = f"{name}.{word}" if name else word
        spec = modules[name].__spec__ if name in modules else PathFinder.find_spec(name, path)
        if spec is None:
            return False
        path = spec.submodule_search_locations or []
    return True


def _check_spelling(part: object, base: type) -> None:
    defaults = [name for name, member in vars(base).items() if getattr(part, name, None) is member]
    for name in dir(part):
        if not name.startswith("_") and not hasattr(base, name):
            for meant in get_close_matches(name, defaults, n=1, cutoff=0.88):
                raise BreachError(f"the suite never calls the method {name}: is {meant} meant?")
