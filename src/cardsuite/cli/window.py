"""`cardsuite` and `cardsuite play`: the two commands that open the window."""

import gc
import zlib
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from cardsuite.cli import footprint
from cardsuite.cli.arguments import find_game
from cardsuite.cli.config import read_settings
from cardsuite.cli.display import import_qt, start_qt
from cardsuite.paths import Folders
from cardsuite.registry import Registry

if TYPE_CHECKING:
    from cardsuite.storage.settings import Settings

_TOLD_MEMO = "plugin_notices"


@contextmanager
def _collector_off() -> Iterator[None]:
    """Nearly all that is made at the start stays. The window turns the collector on again once it is up."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_collector_off()
def open_suite(arguments: Namespace) -> int:
    return _run(*prepare(arguments))


@_collector_off()
def play(arguments: Namespace) -> int:
    folders, settings, registry = prepare(arguments)
    game = find_game(registry, arguments.game)
    asked = arguments.preset, dict(arguments.changes)
    rules = settings.rules_asked_for(game, *asked) if any(asked) else None
    return _run(
        folders,
        settings,
        registry,
        game_id=game.id,
        rules=rules,
        seed=arguments.seed,
        autoplay=arguments.autoplay,
    )


def prepare(arguments: Namespace) -> "tuple[Folders, Settings, Registry]":
    footprint.return_large_blocks()
    footprint.defer("urllib.request")  # The sound library imports it, for internet radio.
    import_qt("QtWidgets")
    with footprint.plain_imports():
        from cardsuite.shell.language import install_language

    folders = Folders.of_user()
    install_language(folders)
    return folders, *read_settings(folders, safe_mode=arguments.safe_mode)


def _run(folders: Folders, settings: "Settings", registry: Registry, **launch: Any) -> int:
    start_qt()
    if not registry.safe_mode:
        _drop_old_news(registry, settings)
    with footprint.plain_imports():
        from cardsuite.shell.app import Launch, run

    return run(folders, settings, registry, Launch(**launch))


def _drop_old_news(registry: Registry, settings: "Settings") -> None:
    """A fault is announced once, rather than at every start. It stays listed under Plugins."""
    news = "".join(registry.notices).encode(errors="replace")
    digest = f"{zlib.crc32(news):08x}" if news else ""
    if digest == settings.memo(_TOLD_MEMO):
        registry.notices.clear()
    settings.set_memo(_TOLD_MEMO, digest)
