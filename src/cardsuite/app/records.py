"""Picking a round to review: from the person's own history, or from a record in a file."""

from functools import partial
from pathlib import Path

from cardsuite.api import Game, _
from cardsuite.app.content import Action, AskFile, Content, question
from cardsuite.app.navigator import Navigator
from cardsuite.app.sheets.history import History
from cardsuite.app.study import Study, practise
from cardsuite.runner import record_file
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, RecordError
from cardsuite.storage import rule_sets
from cardsuite.storage.games import Kind
from cardsuite.storage.saves import open_slot
from cardsuite.storage.statistics import FinishedRound


def choose_round(nav: Navigator, game: Game) -> History:
    slot = nav.saves.slot_of(game)

    def review(chosen: FinishedRound) -> None:
        try:
            record = slot.find_record(chosen.record_id)
            if len(Match.resume(game, record).record.rounds) <= chosen.round_index:
                raise RecordError(_("its record ends too early"))
        except RecordError as error:
            nav.say(_("That {round} cannot be reviewed").format(round=game.round_names[0]), str(error))
        else:
            _review(nav, game, record, chosen)

    return History(_("Review a {round}").format(round=game.round_names[0]), game, slot.statistics, review)


def choose_file(nav: Navigator) -> AskFile:
    return AskFile(_("Open Record"), _("Game records (*.json)"), partial(open_record, nav))


def open_record(nav: Navigator, path: Path) -> History | Content:
    try:
        record = record_file.read(path)
        if not (game := nav.catalogue.games.get(record.game)):
            raise RecordError(_("it is a game of {game!r}, which is not installed").format(game=record.game))
        match = Match.resume(game, record)
        if not match.over and _is_shared_game(nav, game, record):
            raise RecordError(_("it is your game with friends, whose cards stay hidden until it is over"))
    except RecordError as error:
        return question(_("That record cannot be opened"), f"{path.name}: {error}")
    record, title = match.record, rule_sets.title(game, match.record.rules, nav.store)
    rounds = [
        FinishedRound(
            record.id, at, each.ended, each.outcome, each.assisted, title, dict(each.measures), each.level
        )
        for at, each in enumerate(record.rounds)
    ]
    play = partial(practise, nav, game, record, 0, [Action(_("End Practice"), nav.go_back)])
    again = Action(_("Play the Same Cards"), play, left=True)
    return History(path.name, game, rounds, partial(_review, nav, game, record), [again])


def _review(nav: Navigator, game: Game, record: Record, chosen: FinishedRound) -> None:
    Study(nav, game, record, chosen.round_index, nav.go_back).review()


def _is_shared_game(nav: Navigator, game: Game, record: Record) -> bool:
    """By its id, so that a copy of the save is known too."""
    try:
        return open_slot(nav.store, game, Kind.SHARED).peek().id == record.id
    except RecordError:
        return False
