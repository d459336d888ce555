"""`cardsuite plugin screenshot`: a game's table as a picture, with no display."""

import os
import re
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from cardsuite.api import Game, UsageError
from cardsuite.cli.arguments import find_game, plugins
from cardsuite.cli.display import import_qt, start_qt
from cardsuite.cli.output import CommandError
from cardsuite.registry import describe
from cardsuite.runner import record_file
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, RecordError
from cardsuite.testing import ScriptedDeal, StandInHost


def take_screenshot(arguments: Namespace) -> int:
    game = find_game(plugins(arguments), arguments.game)
    if arguments.dialog not in ("", *(known := [dialog.id for dialog in game.dialogs])):
        raise UsageError(
            f"{game.id} has no dialog {arguments.dialog!r} (it has: {', '.join(known) or 'none'})"
        )
    if arguments.file.suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise UsageError(f"the name {arguments.file.name!r} must end in .png or .jpg")
    changes, size = dict(arguments.changes), _size(arguments.size)
    game.choose_rules(arguments.preset, changes)
    record = _read(arguments.record, game) if arguments.record else None
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    import_qt("QtWidgets")
    start_qt()
    from cardsuite.shell.snapshot import Snapshot

    try:
        if record:
            steps = record.steps[: arguments.moves]
            rounds = record.rounds if steps == record.steps else []
            deal = ScriptedDeal._resumed(game, replace(record, steps=steps, rounds=rounds))
        else:
            deal = ScriptedDeal(game, preset=arguments.preset, changes=changes, seed=arguments.seed or 0)
            deal.play_out(moves=game.picture_moves if arguments.moves is None else arguments.moves)
        snapshot = Snapshot(*size)
        deal.context = replace(deal.context, aspect=snapshot.aspect)
        host = StandInHost(deal)
        context = host.context
        snapshot.show_table(host.table, context.legal, context.optional)
        if arguments.dialog:
            snapshot.show_sheet(host.open(arguments.dialog))
            host.finish_jobs()
    except (Exception, SystemExit) as error:
        raise CommandError(f"{game.id} failed: {describe(error)}") from error
    if not snapshot.save(arguments.file):
        raise CommandError(f"cannot write {arguments.file}")
    return 0


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{3,4}) ?[x\N{MULTIPLICATION SIGN}] ?(\d{3,4})", text.strip().lower())
    if not found or not all(240 <= int(side) <= 4000 for side in found.groups()):
        raise UsageError(f"--size must be WIDTHxHEIGHT, each from 240 to 4000, not {text!r}")
    return int(found[1]), int(found[2])


def _read(path: Path, game: Game) -> Record:
    if not path.is_file():
        raise UsageError(f"{path}: there is no such file")
    try:
        return Match.resume(game, record_file.read(path)).record
    except RecordError as error:
        raise CommandError(f"{path}: {error}") from error
