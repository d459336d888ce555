"""`cardsuite plugin check`."""

import os
import shlex
from argparse import Namespace

from cardsuite.api import Progress, UsageError
from cardsuite.cli.arguments import find_game, plugins
from cardsuite.cli.display import import_qt, start_qt
from cardsuite.cli.output import CommandError, complain
from cardsuite.testing import ConformanceError, check_game
from cardsuite.testing.conformance import GAMES, presets_to_check


def check_plugin(arguments: Namespace) -> int:
    # An author who has mended a hang has not raised the version, so the plugin gets a new chance here.
    registry = plugins(arguments, retry=arguments.game)
    for plugin in registry.plugins:
        if plugin.name == arguments.game and plugin.fault and plugin.name not in registry.games:
            raise CommandError(f"the plugin {plugin.name} could not be loaded: {plugin.fault}")
    game, changes = find_game(registry, arguments.game), dict(arguments.changes)
    games, presets = arguments.games or GAMES, presets_to_check(game, arguments.preset, changes)
    if arguments.record and not arguments.record.is_file():
        raise UsageError(f"{arguments.record}: there is no such file")
    dialogs = bool(game.dialogs) and _can_open_dialogs()
    try:
        with Progress(games * len(presets) + bool(arguments.record), "games") as progress:
            report = check_game(
                game,
                games=games,
                seed=arguments.seed or 0,
                preset=arguments.preset,
                changes=changes,
                progress=lambda so_far: progress.show(so_far.games),
                record=arguments.record,
                dialogs=dialogs,
            )
    except ConformanceError as error:
        rules = ["--preset", error.preset] if error.preset else []
        rules += [word for key, value in changes.items() for word in ("--set", f"{key}={value}")]
        rules += ["--record", str(arguments.record)] if arguments.record else []
        again = ["cardsuite", "plugin", "check", game.id, *rules, "--seed", str(error.seed), "--games", "1"]
        raise CommandError(str(error), f"To repeat it: {shlex.join(again)}") from error
    print(f"{game.id} passed: games {report.games:,}, rounds {report.rounds:,}, moves {report.moves:,}.")
    if game.seats == 1 and not report.wins:
        print("No round was won, so a win is unchecked. To check one, give a won game with --record FILE.")
    return 0


def _can_open_dialogs() -> bool:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    try:
        import_qt("QtWidgets")
    except CommandError as error:
        complain("the dialogs are not checked.", *error.args)
        return False
    start_qt()
    return True
