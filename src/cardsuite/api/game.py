"""The light description of a game, which is all that listing the games has to load."""

import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, field
from typing import Any, TypeAlias, TypeVar, cast

from cardsuite.api.bots import Bot, Scale, random_bot
from cardsuite.api.engine import Engine
from cardsuite.api.frozen import Frozen
from cardsuite.api.i18n import _
from cardsuite.api.learning import Daily, Lesson, Recall
from cardsuite.api.moves import Move
from cardsuite.api.options import Option, Preset, Values, defaults, spelling
from cardsuite.api.presenter import Presenter
from cardsuite.api.typed import OptionError

T = TypeVar("T")
Lazy: TypeAlias = T | str
"""The thing itself, or "package.module:name" to import it only when it is needed."""


def load(lazy: Lazy[T]) -> T:
    return cast(T, pkgutil.resolve_name(lazy)) if isinstance(lazy, str) else lazy


class Level(Frozen):
    """One strength of computer player."""

    id: str
    title: str
    bot: Lazy[Bot]
    help: str = ""


class Dialog(Frozen):
    """A game's own sheet. `build` takes a `cardsuite.widgets.Host` and returns a `Sheet`."""

    id: str
    title: str
    build: Lazy[Callable[[Any], Any]]
    _: KW_ONLY
    key: str = ""
    """A shortcut, such as "F5"."""
    in_menu: bool = True
    teaches: bool = False
    """It is a drill, listed under Learn rather than in the Game menu."""
    assists: Callable[[Any], bool] | None = None
    """Given the person's view: whether opening it now counts as assistance, as a chart does in mid-hand."""
    due: Callable[[Any, Values], bool] | None = None
    """Given the view and the preferences: whether it opens by itself before the person moves."""


class MenuMove(Frozen):
    """An entry of the game's menu that makes a move, usually an optional one."""

    title: str
    move: Move
    key: str = ""


class Measure(Frozen):
    """A figure in the statistics, worked out from the sums of `RoundEnd.measures`.

    The sums also hold "rounds", and "mistakes": what the person's choices cost in the "graded" rounds.
    A missing sum is 0, and a division by zero shows as a dash.
    """

    title: str
    value: Callable[[Mapping[str, float]], float]
    format: str = "{:,.0f}"
    help: str = ""


class Chart(Frozen):
    """A line in the statistics: one of `RoundEnd.measures` round by round, or its running sum."""

    title: str
    key: str
    running: bool = False
    _: KW_ONLY
    format: str = ""
    """How to word a value, as in `Measure`. By default, a plain number."""
    moved_by: str = ""
    """The measure that explains each change, as winnings do a bankroll's. Any other is drawn as a break."""
    per: str = ""
    """Makes it a recent rate: `key` per this measure (nils made per nil bid), or per "rounds"."""


class Sharing(Frozen):
    """A game's promise that its presenter draws for `Context.seat` and shows nobody another's secret."""

    fixed: Values = field(default_factory=dict)
    """Rules that can have only these values at a shared table. Presets are changed to suit."""
    why: str = ""
    """The reason given to someone who asks for another value."""
    adapt: Callable[[Values], Values] | None = field(default=None, kw_only=True)
    """Where no one value would do: the changes that some rules need, such as more seats than one."""
    for_all: Sequence[Move] = field(default=(), kw_only=True)
    """Those of `Engine.optional` that any seat may make on its own turn, such as a claim."""

    def suited(self, rules: Values) -> dict[str, Any]:
        """`rules` with the changes that a shared table needs."""
        return {**rules, **self.fixed, **(self.adapt(rules) if self.adapt else {})}

    def refusal(self, rules: Values) -> str | None:
        """Why `rules` cannot be played at a shared table, if they cannot."""
        if self.suited(rules) == dict(rules):
            return None
        return self.why or _("These rules cannot be played at a shared table.")


class Patience(Frozen):
    """A game for one with one deal to a game. It gets a deal number, a clock and Restart This Deal."""

    give_up: Move = ""
    """A move that loses. The suite makes it when a deal that has been begun is left for another."""
    _: KW_ONLY
    solver: Lazy[Callable[[Any], Any]] | None = None
    """A `kit.Solver`. It brings winnable deals, the solver's help at the table and `cardsuite solve`."""
    numbered: Lazy[Callable[[int], Sequence[str]]] | None = None
    """The cards of a deal number in their order, for a game whose players know its deals by number."""


class Game(Frozen):
    id: str
    """Lower-case letters, digits, "-" and "_". It names the game's saves and settings, so keep it."""
    title: str
    summary: str
    engine: Lazy[Callable[[Values], Engine[Any, Any]]]
    presenter: Lazy[Callable[[Values], Presenter[Any]]]
    _: KW_ONLY
    opponents: Sequence[str] = ()
    """The default names of seats 1 and up."""
    seat_count: Callable[[Values], int] | None = None
    """For a game whose rules say how many play. `opponents` then names the most that there can be."""
    rules: Sequence[Option] = ()
    """Frozen into a game when it starts."""
    presets: Sequence[Preset] = ()
    """The first is the default."""
    conflict: Callable[[Values], str | None] | None = None
    """Says why a combination of rules is refused."""
    appraise: Lazy[Callable[[Values], str]] | None = None
    """A line about a rule set for the New Game sheet, such as its house edge. Runs in the worker."""
    rules_version: int = 1
    """Raise it when a result changes, so that rounds stored earlier keep theirs."""
    preferences: Sequence[Option] = ()
    """Options that apply at once."""
    levels: Sequence[Level] = ()
    """The bots of opponents and Auto Play, weakest first. With none, they move at random."""
    default_level: str = ""
    """By default, the last."""
    coach: Lazy[Bot] | None = None
    """The bot for hints and the review. By default, the last level."""
    cost: str = "{:.1f}"
    """How to word a difference between `Advice.values`, such as "{:.1f} points"."""
    graded: bool = False
    """The coach's values can be trusted: the suite offers to warn of costly moves, and adds up mistakes."""
    lookout: Lazy[Bot] | None = None
    """For a slow coach: a bot that names the plainest `costly` moves at once, and their fault as `reason`."""
    scale: Scale = field(default_factory=Scale)
    """For the rating and the puzzles."""
    lessons: Lazy[Sequence[Lesson]] = ()
    daily: Daily | None = None
    recall: Lazy[Callable[[Any, Values], Recall]] | None = None
    """From a view and the rules. It gives the tracker, the earlier tricks and the review's rows."""
    dialogs: Sequence[Dialog] = ()
    menu_moves: Sequence[MenuMove] = ()
    measures: Sequence[Measure] = ()
    charts: Sequence[Chart] = ()
    kind: str = ""
    """Its heading on the home screen. By default "Patience", or "Trick-taking" for one with `recall`."""
    icon: str = "M9 3.5h11v15H9zM6 6.5l-3 1 3.5 13 4-1"
    """Its sign in lists: the `d` of an SVG path, drawn as a line on a square of 24. By default, two cards."""
    picture_moves: int = 8
    """The home screen's picture is the table after this many random decisions."""
    about: str = ""
    """Credits for the About box, in Markdown."""
    sharing: Sharing | None = None
    """Offers the game for Play with Friends."""
    patience: Patience | None = None
    round_names: tuple[str, str] = field(default_factory=lambda: (_("round"), _("rounds")))
    """What the game calls one round and several, for the suite's own menus and sheets."""
    maker: str = field(default="", compare=False)
    """Set by the suite, for the game's records: its plugin's package and version."""

    @property
    def seats(self) -> int:
        return 1 + len(self.opponents)

    def seats_under(self, rules: Values) -> int:
        return self.seat_count(rules) if self.seat_count else self.seats

    def bot(self, level: str = "") -> Lazy[Bot]:
        """The bot of a level, or of the default level."""
        if not self.levels:
            return random_bot
        bots = {each.id: each.bot for each in self.levels}
        return bots.get(level or self.default_level, self.levels[-1].bot)

    def choose_rules(self, preset: str = "", changes: Mapping[str, str] | None = None) -> dict[str, Any]:
        """Every rule's value under a preset with some changes as typed, or an OptionError."""
        rules = defaults(self.rules)
        presets = {each.id: each.values for each in self.presets}
        if preset not in presets:
            preset = next((each for each in presets if spelling(each) == spelling(preset)), preset)
        if preset and preset not in presets:
            message = _("{game} has no preset {name!r} (it has: {known})")
            raise OptionError(
                message.format(game=self.id, name=preset, known=", ".join(presets) or _("none"))
            )
        if presets:
            rules.update(presets[preset or self.presets[0].id])
        options = {option.key: option for option in self.rules}
        for key, text in (changes or {}).items():
            if key not in options:
                message = _("{game} has no option {name!r} (it has: {known})")
                raise OptionError(
                    message.format(game=self.id, name=key, known=", ".join(options) or _("none"))
                )
            if not isinstance(text, str):
                message = _("give the value of {key} as text, the way it is typed: {text!r}, not {value!r}")
                raise OptionError(message.format(key=key, text=options[key].format(text), value=text))
            rules[key] = options[key].parse(text)
        if self.conflict and (reason := self.conflict(rules)):
            raise OptionError(reason)
        return rules
