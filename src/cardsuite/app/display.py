"""What one person's whole application is drawn on, and that person as the client of a table."""

from collections.abc import Mapping, Sequence

from cardsuite.api import PERSON, Context, Game, Values
from cardsuite.app.client import Activity, Client, Output
from cardsuite.app.prompts import Shortcut
from cardsuite.storage.rule_sets import own_name
from cardsuite.storage.settings import Settings


class Display(Output):
    @property
    def aspect(self) -> float:
        """The shape of the room for a table."""
        return 1.6

    @property
    def small(self) -> bool:
        """As in `Context`."""
        return False

    @property
    def busy(self) -> bool:
        """Whether bots must wait, for an animation or a sheet."""
        return False

    def present(self, activity: Activity | None) -> None:
        """Draw this from now on."""
        raise NotImplementedError

    def shortcuts(self) -> Sequence[Shortcut]:
        """What only this display can offer on the home screen, such as hosting."""
        return ()

    def unfinished(self) -> Sequence[Shortcut]:
        """Games that only it can take up again, such as those with friends."""
        return ()


class OwnClient(Client):
    """A person whose choices are in their settings."""

    joins_late = False
    """They were not there for the earlier tricks, as in a puzzle, and so are shown them."""

    def __init__(self, display: Display, settings: Settings, game: Game, rules: Values) -> None:
        self.output = self._display = display
        self._settings, self._game, self._rules = settings, game, rules

    def context(self) -> Context:
        game, settings = self._game, self._settings
        return Context(
            settings.names(game)[: game.seats_under(self._rules)],
            aspect=self._display.aspect,
            small=self._display.small,
            hand_order=settings["table/hand_order"],
            preferences=settings.preferences(game),
            left_handed=settings["table/left_handed"],
        )

    def portraits(self) -> Mapping[int, str]:
        return {PERSON: self._settings["player/portrait"]}

    def name_of_rules(self) -> str:
        return own_name(self._game, self._rules, self._settings.store)

    @property
    def warns(self) -> bool:
        return self._settings.warns(self._game)

    @property
    def plays_forced(self) -> bool:
        return bool(self._settings["table/play_forced"])

    @property
    def aids(self) -> tuple[bool, bool]:
        chosen = self._settings["table/tracker"], self._settings["table/earlier_tricks"]
        return (True, True) if self.joins_late else chosen
