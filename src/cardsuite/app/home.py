"""What the home screen offers: games to go on with, today's things to do, and every game by its kind."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import partial

from cardsuite.api import Game, Table, _
from cardsuite.api.frozen import Frozen
from cardsuite.app.client import Activity
from cardsuite.app.content import Action, Content, Row, Rows, question, to_choose
from cardsuite.app.first_game import is_first_visit
from cardsuite.app.navigator import Navigator
from cardsuite.app.prompts import Shortcut
from cardsuite.app.sample import frame_of, sample_match
from cardsuite.app.shelves import shelves
from cardsuite.cache import cached, put_in_cache
from cardsuite.play.frames import Frame
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, RecordError
from cardsuite.storage import rule_sets
from cardsuite.storage.rule_sets import Variant
from cardsuite.storage.saves import open_slot

LAST_PLAYED_MEMO = "last_played"
PICTURE_ASPECT = 1.5
UNFINISHED_SHOWN = 3


class GameEntry(Frozen):
    game: Game
    play: Action
    variant: str
    """The rules that `play` leads to."""
    ways: Sequence[Action]
    """Each preset and named rule set, and then the New Game sheet."""
    in_progress: bool


class HomePage(Frozen):
    greeting: str
    unfinished: Sequence[Shortcut]
    shortcuts: Sequence[Shortcut]
    shelves: Sequence[tuple[str, Sequence[GameEntry]]]
    """Each kind of game under its heading."""


class Home(Activity):
    """It runs a game's code only for a picture or a score that is not in the cache."""

    def __init__(self, nav: Navigator, shortcuts: Callable[[], Sequence[Shortcut]]) -> None:
        self._nav, self._shortcuts = nav, shortcuts
        self._day: date | None = None
        self._saved: dict[str, Record | None] = {}

    @property
    def out_of_date(self) -> bool:
        """Whether the day has changed since the last `page`. A client asks now and then."""
        return self._day != self._nav.today()

    def page(self) -> HomePage:
        nav = self._nav
        self._day, self._saved = nav.today(), {}
        for game in nav.catalogue.games.values():
            self._saved[game.id] = nav.saves.slot_of(game).in_progress()
        tiles = [
            (kind, list(map(self._tile, games))) for kind, games in shelves(nav.catalogue.games.values())
        ]
        greeting = _("What shall we play?") if tiles else _("No games are installed or turned on")
        if tiles and (name := nav.settings["player/name"]) and name != _("You"):
            greeting = _("What shall we play, {name}?").format(name=name)
        return HomePage(greeting, self._unfinished(), self._shortcuts(), tiles)

    def draw_picture(self, game: Game, draw: Callable[[Frame], object]) -> None:
        """Of the saved game as it stands, or else of a sample."""
        with self._contained(game):
            saved, usual = self._saved.get(game.id), self._nav.settings.rules(game)
            draw(self._frame(Match.resume(game, saved) if saved else sample_match(game, usual)))

    def picture_key(self, game: Game, record: Record | None = None) -> object:
        """All that the game's picture depends on, or that of one of its records."""
        record = record or self._saved.get(game.id)
        rules = record.rules if record else self._nav.settings.rules(game)
        context, language = self._nav.client(game, rules).context(), _("What shall we play?")
        return (
            game.maker,
            language,
            rules,
            record and (record.carry, record.steps),
            replace(context, aspect=0),
        )

    def _tile(self, game: Game) -> GameEntry:
        nav, saved = self._nav, self._saved.get(game.id)
        variants = rule_sets.variants(nav.store, game)
        ways = [Action(each.title, partial(self._play, game, each)) for each in variants]
        ways.append(Action(_("More…"), partial(nav.choose_rules, game)))
        named = rule_sets.variant_of(nav.store, game, saved.rules if saved else nav.settings.rules(game))
        variant = named.title if named else _("House rules")
        if not saved and is_first_visit(nav, game):
            variant = _("Variants")
        return GameEntry(game, Action(game.title, partial(nav.visit, game)), variant, ways, saved is not None)

    def _play(self, game: Game, variant: Variant) -> Content | None:
        """Continue the saved game if it is played that way, and otherwise begin one."""
        nav = self._nav
        match = nav.saves.peek(game) if self._saved.get(game.id) else None
        rules = nav.settings.rules_of(game, variant)

        def start() -> None:
            nav.settings.choose(game, variant)
            nav.new_game(game, rules)

        if not match:
            start()
        elif all(rule.move or match.rules[rule.key] == rules[rule.key] for rule in game.rules):
            nav.open_game(game.id)
        else:
            from cardsuite.app.sheets.new_game import abandon

            return abandon(match, start)
        return None

    def _unfinished(self) -> list[Shortcut]:
        """The last played comes first, and those that were left for another come last."""
        nav, last = self._nav, self._nav.settings.memo(LAST_PLAYED_MEMO)
        games = sorted(nav.catalogue.games.values(), key=lambda game: game.id != last)
        saved = [(game, record, True) for game in games if (record := self._saved.get(game.id))]
        left = [(game, record, False) for game in games for record in open_slot(nav.store, game).unfinished()]
        entries = [*saved, *sorted(left, key=lambda each: -each[1].started)]
        shown = [self._entry(*each) for each in entries[:UNFINISHED_SHOWN]]
        shown += nav.display.unfinished()
        count = len(shown) + len(entries[UNFINISHED_SHOWN:])
        if count > UNFINISHED_SHOWN:
            more = _("{count} more").format(count=count - UNFINISHED_SHOWN + 1)
            rest = Shortcut(_("Unfinished Games"), more, "continue", partial(self._list, entries))
            shown[UNFINISHED_SHOWN - 1 :] = [rest]
        return [each._replace(primary=each is shown[0]) for each in shown]

    def _list(self, entries: Sequence[tuple[Game, Record, bool]]) -> Content:
        every = [*(self._entry(*each) for each in entries), *self._nav.display.unfinished()]
        rows = [Row(each.title, each.detail, each.act, badge=str(at)) for at, each in enumerate(every, 1)]
        title = _("Unfinished games")
        left = [(game, record) for game, record, in_play in entries if not in_play]
        text = _("Games that you left for another come off this list. Their finished rounds still count.")
        yes = Action(_("Forget"), partial(self._forget, left))
        ask = partial(question, _("Forget the older games?"), text, yes, Action(_("Keep"), primary=True))
        actions = [Action(_("Forget Older Games…"), ask, left=True)] * bool(left) + to_choose(_("Continue"))
        return Content(title, [Rows(title, rows)], actions, width=30)

    def _forget(self, games: Sequence[tuple[Game, Record]]) -> None:
        for game, record in games:
            self._nav.saves.slot_of(game).forget(record.id)
        self._nav.show_home()

    def _entry(self, game: Game, record: Record, in_play: bool) -> Shortcut:
        nav = self._nav
        standing = self._standing(game, record, game.id if in_play else f"{game.id}-{record.id}")
        if in_play:
            title = _("Continue {game}").format(game=game.title)
            return Shortcut(title, standing, "continue", partial(nav.open_game, game.id))
        title = _("{game}, begun {day}").format(game=game.title, day=date.fromtimestamp(record.started))
        detail = f"{rule_sets.title(game, record.rules, nav.store)}  ·  {standing}"
        return Shortcut(title, detail, "continue", partial(nav.take_up, game, record.id))

    def _standing(self, game: Game, record: Record, name: str) -> str:
        file, key = self._nav.store.folders.cache / "home" / f"{name}.txt", self.picture_key(game, record)
        if (known := cached(file, key)) is not None:
            return known.decode()
        with self._contained(game):
            text = _score_line(self._frame(Match.resume(game, record)).table)
            put_in_cache(file, key, text.encode())
            return text
        return ""

    def _frame(self, match: Match) -> Frame:
        context = self._nav.client(match.game, match.record.rules).context()
        return frame_of(match, replace(context, aspect=PICTURE_ASPECT))

    @contextmanager
    def _contained(self, game: Game) -> Iterator[None]:
        try:
            with self._nav.catalogue.starting(game.id, "picture"):
                yield
        except RecordError:  # Here as below, the game says what is wrong when it is opened.
            pass
        except (Exception, SystemExit):
            logging.getLogger(__name__).exception("%s cannot be pictured", game.id)


def _score_line(table: Table) -> str:
    if board := table.scoreboard:
        return "  ·  ".join(f"{side.name} {side.cells[-1].text}" for side in board.standings if side.cells)
    facts = (fact for seat in table.seats if not seat.number for fact in seat.facts)
    return "  ·  ".join(map(" ".join, facts)) or table.caption.partition("  ·  ")[2]
