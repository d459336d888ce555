"""The saved patience at the table, with its deal number, the solver's help and the ways to another deal."""

from collections.abc import Sequence
from dataclasses import replace

from cardsuite.api import PERSON, Number, OptionError, _
from cardsuite.app.closing import costs_a_loss
from cardsuite.app.content import Action, AskText, Content, Words, question
from cardsuite.app.deal_numbers import look_ahead
from cardsuite.app.navigator import Navigator
from cardsuite.app.own_game import GameSession
from cardsuite.app.patience.seat import PatienceSeat
from cardsuite.app.patience.solving import Solving
from cardsuite.app.prompts import Bar, Result
from cardsuite.play.table import CardTable
from cardsuite.runner.jobs import Job

LARGEST_NUMBER = 10**15 - 1


class PatienceSession(PatienceSeat, GameSession):
    def __init__(self, nav: Navigator, table: CardTable) -> None:
        super().__init__(nav, table)
        solver = self._solver()
        self.solving = Solving(self, solver) if solver else None
        self._next_deal: Job | None = None

    def caught_up(self) -> None:
        """The next deal is looked for only once this one is being played, so that no start is slowed."""
        super().caught_up()
        record = self.table.match.record
        if (
            not self._next_deal
            and record.steps[-1].actor == PERSON
            and self.nav.settings["table/winnable_deals"]
        ):
            self._next_deal = look_ahead(self.game, record.rules, self.jobs)

    def set_autoplay(self, on: bool, level: str = "") -> None:
        if self.solving and not on:
            self.solving.stop_playing()
        super().set_autoplay(on, level)

    def restart(self) -> None:
        record = self.table.match.record
        self.set_autoplay(False)
        if self.table.can_undo:
            self.table.undo(0)
        elif self.frame.round_over or record.steps[-1].actor == PERSON:
            self.nav.open_game(self.game.id, record.rules, record.seed, again=True)

    def deal(self, number: int | None = None) -> None:
        self.nav.open_game(self.game.id, self.table.match.record.rules, number)

    def menu(self) -> Sequence[Action]:
        ways = [
            Action(_("New Deal"), self._new_deal),
            Action(_("Restart This Deal"), self.restart),
            Action(_("Deal Number…"), self._ask_for_number),
        ]
        if solving := self.solving:
            ways.append(Action(_("Can This Be Won?"), solving.can_it_be_won))
            ways.append(Action(_("Go Back to a Winnable Position"), solving.go_back))
        return ways

    def result(self) -> Result:
        result = replace(super().result(), parts=[Words(self._ending(), "muted")])
        return (
            replace(result, title=_("The deal is won"))
            if self.autoplay and self.frame.outcome == "win"
            else result
        )

    def _bar_in_play(self) -> Bar:
        ways = [Action(_("Restart This Deal"), self.restart), Action(_("New Deal"), self._new_deal)]
        if self.game.patience and self.game.patience.numbered:
            ways.insert(1, Action(_("Deal Number…"), self._ask_for_number))
        if self.autoplay:
            ways.insert(0, Action(_("Stop"), lambda: self.set_autoplay(False)))
        elif self.solving:
            ways.insert(0, Action(_("Can This Be Won?"), self.solving.can_it_be_won, off=not self.awaiting))
        return Bar(
            self._ending()
            + ("  ·  " + _("A dead end")) * (self._stuck and self._looked_at == self.frame.seq),
            ways,
        )

    def _after_round(self) -> Sequence[Action]:
        return [*super()._after_round(), *[Action(_("Restart This Deal"), self.restart)] * self.over]

    def _after_game(self) -> Sequence[Action]:
        return [Action(_("New Deal"), self.deal)]

    def _ways_out_of_a_dead_end(self) -> Sequence[Action]:
        back = Action(_("Go Back to Winnable"), self.solving.go_back if self.solving else None)
        can_go_back = bool(self.solving and self.frame.rights.undo)
        return [*[back] * can_go_back, *super()._ways_out_of_a_dead_end()]

    def _ending(self) -> str:
        record = self.table.match.record
        text = _("Winnable deal {number}  ·  {time}") if record.winnable else _("Deal {number}  ·  {time}")
        return text.format(number=record.seed, time=self._time())

    def _ask_for_number(self) -> AskText:
        text, seed = _("The same number always gives the same cards."), self.table.match.record.seed
        if costs_a_loss(self.table.match):
            text += " " + _("Leaving this deal counts as a loss.")

        def accept(typed: str) -> str | None:
            try:
                number = Number(_("The number"), "", 0, low=0, high=LARGEST_NUMBER).parse(typed)
            except OptionError as error:
                return f"{error}."
            self.output.later(0, self.restart if number == seed else lambda: self.deal(int(number)))
            return None

        return AskText(_("Deal Number"), text, str(seed), accept)

    def _new_deal(self) -> Content | None:
        if costs_a_loss(self.table.match):
            answers = Action(_("Keep Playing")), Action(_("Give Up"), self.deal, primary=True)
            return question(_("Give up this deal?"), _("It counts as a loss."), *answers)
        self.deal()
        return None
