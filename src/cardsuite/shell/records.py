"""The menu's work with records: picking a round to review, exporting a record and opening one."""

from pathlib import Path

from cardsuite.api import Game, _
from cardsuite.runner import record_file
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, RecordError
from cardsuite.shell.sheets.file_dialog import ask_for_file
from cardsuite.shell.sheets.history import PAGE, HistorySheet
from cardsuite.shell.suite import Suite
from cardsuite.storage import rule_sets
from cardsuite.storage.files import reason, write_atomically
from cardsuite.storage.statistics import FinishedRound


def choose_round(suite: Suite) -> None:
    slot = suite.slot
    assert slot

    def page(offset: int) -> list[FinishedRound]:
        return slot.statistics.recent(slot.game.id, PAGE, offset)

    def review(chosen: FinishedRound) -> None:
        try:
            record = slot.find_record(chosen.record_id)
            if len(Match.resume(slot.game, record).record.rounds) <= chosen.round_index:
                raise RecordError(_("its record ends before that round does"))
        except RecordError as error:
            suite.stage.tell(_("That round cannot be reviewed"), str(error))
        else:
            suite.start_review(slot.game, record, chosen.round_index)

    suite.window.layer.open(HistorySheet(_("Review a round"), slot.game, page, review))


def export_record(suite: Suite, record: Record) -> None:
    def write(path: Path) -> None:
        try:
            write_atomically(path, record_file.dumps(record).encode())
        except OSError as error:
            suite.stage.tell(_("The record was not exported"), f"{path}: {reason(error)}")
        else:
            suite.table.say(_("The record is in {path}").format(path=path), tone="good")

    ask_for_file(
        suite.window,
        _("Export Record"),
        _("Game records (*.json)"),
        write,
        f"{record.game}-{record.id[:6]}.json",
    )


def choose_file(suite: Suite) -> None:
    ask_for_file(
        suite.window, _("Open Record"), _("Game records (*.json)"), lambda path: open_record(suite, path)
    )


def open_record(suite: Suite, path: Path) -> None:
    try:
        record = record_file.read(path)
        if record.game not in suite.registry.games:
            raise RecordError(_("it is a game of {game!r}, which is not installed").format(game=record.game))
        game = suite.registry.games[record.game]
        record = Match.resume(game, record).record
    except RecordError as error:
        suite.stage.tell(_("That record cannot be opened"), f"{path.name}: {error}")
    else:
        suite.window.layer.open(_record_sheet(suite, game, record, path.name))


def _record_sheet(suite: Suite, game: Game, record: Record, name: str) -> HistorySheet:
    title = rule_sets.title(game, record.rules)

    def page(offset: int) -> list[FinishedRound]:
        rounds = enumerate(record.rounds[offset : offset + PAGE], offset)
        return [
            FinishedRound(record.id, at, each.ended, each.outcome, each.assisted, title, dict(each.measures))
            for at, each in rounds
        ]

    sheet = HistorySheet(
        name, game, page, lambda chosen: suite.start_review(game, record, chosen.round_index)
    )
    sheet.add_button(_("Play the Same Cards"), lambda: suite.practise(game, record, 0), left=True)
    return sheet
