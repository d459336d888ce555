"""The sheet before anything listens: which game and rules, and who may reach the table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from cardsuite.api import PERSON, Choice, Game, Text, Value, _
from cardsuite.app.content import (
    Action,
    Content,
    Field,
    Form,
    Model,
    Part,
    People,
    Picker,
    Tile,
    Words,
    question,
)
from cardsuite.net import addresses
from cardsuite.net.hosting import SavedTable, Wishes, saved_tables
from cardsuite.net.keys import LONGEST_NAME, clean_name
from cardsuite.net.rules_form import RulesForm
from cardsuite.net.seating import Reach
from cardsuite.runner.jobs import Jobs
from cardsuite.storage.settings import Settings

_PROXY = "proxy"
MOST_LISTED = 3
"""Of a game's saved tables."""


def tables_to_go_on_with(settings: Settings, game: Game) -> list[SavedTable]:
    """Those at which the window's seat is no guest's."""
    found = []
    for saved in saved_tables(settings.store, game):
        seated = saved.seating.seated if saved.seating else {}
        has_guests = any(not guest.at_window for guest in seated.values())
        if (saved.record.steps or has_guests) and (PERSON not in seated or seated[PERSON].at_window):
            found.append(saved)
    return found


def is_unfinished(saved: SavedTable) -> bool:
    return bool(saved.record.steps) and not any(each.game_over for each in saved.record.rounds[-1:])


def company_of(saved: SavedTable) -> str:
    guests = saved.seating.seated.values() if saved.seating else ()
    return ", ".join(guest.name for guest in guests if not guest.at_window) or _("friends")


def _as_tile(field: Field) -> Tile:
    """A form would be built anew whenever its choices change, and lose the keyboard's focus."""
    assert isinstance(field.option, Choice)
    picker = Picker(field.option.title, [*field.option.labels.items()], field.value, field.act)
    return Tile(
        field.option.title, field.option.help, picker=picker, actions=[field.action] if field.action else []
    )


class Setup(Model):
    def __init__(
        self,
        games: Sequence[Game],
        settings: Settings,
        jobs: Jobs,
        host: Callable[[Game, Wishes], str | None],
    ) -> None:
        """The first of `games` is chosen. `host` returns the reason if the table cannot be opened."""
        self._settings, self._host = settings, host
        self._rules = RulesForm(games, settings, jobs, self._find_saved)
        self._reaches = {
            **{ip: _("This network ({address})").format(address=ip) for ip in addresses.own_addresses()},
            addresses.LOOPBACK: _("Only this computer"),
            _PROXY: _("Anyone, through my proxy"),
        }
        own_name = settings["player/name"]
        self._typed = {"name": "" if own_name == _("You") else own_name, "url": ""}
        self._typed["reach"] = next(iter(self._reaches))
        self._problem, self._done = "", False
        self._find_saved()

    def content(self) -> Content | None:
        reach = Field(
            Choice("reach", _("Who can join"), "", self._reaches),
            self._typed["reach"],
            partial(self._type, "reach"),
        )
        texts = [
            Text("url", _("The proxy's address"), "", 200, help=_("Such as https://cards.example.org/")),
            Text("name", _("Your name"), "", LONGEST_NAME),
        ][self._typed["reach"] != _PROXY :]
        about = _("Your friends open a link in any browser. They need no account and install nothing.")
        parts: list[Part] = [
            Words(about, "muted"),
            People(list(map(_as_tile, [*self._rules.fields(), reach]))),
            Form([Field(each, self._typed[each.key], partial(self._type, each.key)) for each in texts]),
            People(list(map(self._tile, self._saved[:MOST_LISTED]))),
            Words(self._problem, "bad"),
        ]
        new = Action(_("Open a New Table"), self._ask_for_new, primary=not self._saved, closes=False)
        actions = [Action(_("Cancel")), new]
        if self._saved:  # Enter must not end the guests' saved game.
            actions.append(
                Action(_("Go On"), partial(self._go_on, self._saved[0]), primary=True, closes=False)
            )
        height = 17 + 3.2 * (len(texts) + len(self._saved[:MOST_LISTED]))
        return (
            None if self._done else Content(_("Play with Friends"), parts, actions, width=36, height=height)
        )

    def _tile(self, saved: SavedTable) -> Tile:
        text = _("Your game with {names} is saved.").format(names=company_of(saved))
        if saved is self._saved[0]:
            return Tile(text, _("Its link still works.") if saved.seating else "")
        return Tile(
            text,
            _("It was left for another."),
            actions=[Action(_("Take Up"), partial(self._go_on, saved), closes=False)],
        )

    def _find_saved(self) -> None:
        self._saved = tables_to_go_on_with(self._settings, self._rules.game)
        if seating := self._saved[0].seating if self._saved else None:
            self._recall(seating.reach)
            names = (guest.name for guest in seating.guests if guest.at_window)
            self._typed["name"] = next(names, self._typed["name"])

    def _recall(self, reach: Reach) -> None:
        wanted = _PROXY if reach.public_url else reach.address
        self._typed |= {"url": reach.public_url} | ({"reach": wanted} if wanted in self._reaches else {})

    def _type(self, key: str, value: Value) -> None:
        self._typed[key] = str(value)

    def _go_on(self, saved: SavedTable) -> None:
        self._open(Wishes(record=saved.record.id))

    def _ask_for_new(self) -> Content | None:
        game, last = self._rules.game, self._saved[0] if self._saved else None
        levels = [self._settings.level(game, seat or 1) for seat in range(game.seats)]
        anew = partial(self._open, Wishes(self._rules.rules, new=True, levels=levels))
        if not last or not is_unfinished(last):
            anew()
            return None
        text = _("Your game with {names} is unfinished. It is put aside, and can be taken up again here.")
        answers = Action(_("Open a New Table"), anew), Action(_("Cancel"), primary=True)
        return question(_("Open a New Table"), text.format(names=company_of(last)), *answers)

    def _open(self, wishes: Wishes) -> None:
        problem = self._try_to_open(wishes) or ""
        self._problem, self._done = problem[:1].upper() + problem[1:], not problem

    def _try_to_open(self, wishes: Wishes) -> str | None:
        name, address, url = clean_name(self._typed["name"]), self._typed["reach"], ""
        if not name:
            return _("Type the name that your friends will see.")
        if address == _PROXY:
            try:
                address, url = addresses.LOOPBACK, addresses.public_url(self._typed["url"])
            except ValueError as error:
                return _("The proxy's address: {reason}.").format(reason=error)
        wishes = replace(wishes, name=name, portrait=self._settings["player/portrait"], people=0)
        return self._host(self._rules.game, replace(wishes, address=address, public_url=url))
