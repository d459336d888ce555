"""A person's first visit to a game: one question, then a lesson or the common rules at a fitting level."""

from collections.abc import Callable, Sequence
from functools import partial

from cardsuite.api import Game, Level, Preset, _
from cardsuite.app.content import Action, Content, Row, Rows, to_choose
from cardsuite.app.navigator import Navigator
from cardsuite.storage.games import Kind

_ASKED = "introduced"


def is_first_visit(nav: Navigator, game: Game) -> bool:
    """Not for someone who has played the game or chosen anything for it, whose settings must stand."""
    folders = nav.store.folders
    known = (
        nav.store.notes(game.id).get(_ASKED)
        or nav.settings.has_chosen(game)
        or nav.store.has(Kind.REAL.save_path(folders, game.id))
        or Kind.REAL.archive_path(folders, game.id).exists()
    )
    return bool(game.lessons or _levels(game)) and not known


def introduction(nav: Navigator, game: Game, learn: Callable[[], object]) -> Content:
    common, levels, start = common_rules(game), _levels(game), partial(play, nav, game)

    def begin(rank: int, then: Callable[[], object]) -> object:
        settle_in(nav, game, rank)
        return then()

    def answer(title: str, rank: int, then: Callable[[], object] = start) -> Row:
        detail = common.title if common else game.summary
        if levels:
            detail = _("{level} opponents").format(level=levels[rank].title)
            detail = f"{common.title}  ·  {detail}" if common else detail
        detail = detail if then is start else _("A short lesson at the table comes first")
        return Row(title, detail, partial(begin, rank, then), badge=str(rank + 1))

    def play_own_way() -> None:
        nav.store.notes(game.id).set(_ASKED, True)
        start()

    rows = [answer(_("No, it is new to me"), 0, learn if game.lessons else start)]
    rows.append(answer(_("I know the rules"), 1))
    rows += [answer(_("I play it well"), 2)] if levels[2:] else []
    actions = []
    if common and common is not game.presets[0]:
        actions.append(Action(_("Play {rules}").format(rules=game.presets[0].title), play_own_way, left=True))
    title = _("Do you know {game}?").format(game=game.title)
    return Content(title, [Rows(title, rows)], [*actions, *to_choose(_("Start"))], width=25)


def settle_in(nav: Navigator, game: Game, rank: int = 0) -> None:
    """Choose the common rules, and the level of that rank from the weakest."""
    nav.store.notes(game.id).set(_ASKED, True)
    if common := common_rules(game):
        nav.settings.remember_rules(game, common.id, nav.settings.rules_under(game, common.id))
    if levels := _levels(game):
        nav.settings.set(f"{game.id}/level", levels[rank].id)


def play(nav: Navigator, game: Game) -> None:
    """Go on with the game that has been begun, or else deal one under the rules in the settings."""
    nav.open_game(game.id, None if nav.saves.slot_of(game).in_progress() else nav.settings.rules(game))


def common_rules(game: Game) -> Preset | None:
    wanted = game.daily.preset if game.daily else ""
    return next((each for each in game.presets if each.id == wanted), next(iter(game.presets), None))


def _levels(game: Game) -> Sequence[Level]:
    """Those of opponents that there is a choice of."""
    return game.levels if game.opponents and game.levels[1:] else ()
