"""A seat at a puzzle: one move to find, its reason, and the rest of the round for whoever wants it."""

from collections.abc import Sequence
from functools import partial

from cardsuite.api import Game, Move, _, load, ngettext
from cardsuite.app.content import Action, Content, Model, Words
from cardsuite.app.navigator import Navigator
from cardsuite.app.opening import RIGHTS
from cardsuite.app.own_session import OwnSession
from cardsuite.app.prompts import Bar, Result, Tip
from cardsuite.app.puzzles import Puzzle, Puzzles
from cardsuite.play.bots import Answer
from cardsuite.play.faults import contained
from cardsuite.play.table import Listener

TRIES_UNAIDED = 2
QUICK_SECONDS = 0.4
"""A puzzle that takes longer to set is waited for under a sheet."""


class Finding(Model):
    """Sets the next puzzle. Closing its sheet gives up."""

    def __init__(self, nav: Navigator, game: Game, theme: str = "") -> None:
        self._nav, self._game, self._theme, self._asked_from = nav, game, theme, nav.current
        self._puzzles, self._ended = nav.grader(game).puzzles, False
        self._errand = self._puzzles.next(nav.today(), nav.jobs, self._found, theme)
        nav.display.later(QUICK_SECONDS, self._show)

    @property
    def _is_wanted(self) -> bool:
        return not self._ended and self._nav.current is self._asked_from

    def content(self) -> Content | None:
        text = Words(_("The coach is looking for a position in which one move is clearly best…"))
        return (
            None if self._ended else Content(_("Finding a puzzle"), [text], [Action(_("Cancel"))], width=23)
        )

    def close(self) -> None:
        self._ended = True
        self._errand.cancel()

    def _show(self) -> None:
        if self._is_wanted:
            self._nav.display.open(self)

    def _found(self, puzzle: Puzzle | None) -> None:
        nav, is_wanted, self._ended = self._nav, self._is_wanted, True
        self.changed()
        if is_wanted and puzzle:
            with nav.opening(self._game):
                nav.clear()
                nav.show(PuzzleSession(nav, self._puzzles, puzzle, self._theme))
            nav.grader(self._game).stock_up(self._theme)
        elif is_wanted:
            nav.say(_("No puzzle"), _("None was found this time. Your own mistakes come back as puzzles."))


class _Pause(Listener):
    """After the answer, nobody moves until the person asks to play on."""

    holds = lifted = False

    def stepped(self, answer: Answer | None) -> None:
        self.holds = not self.lifted

    def holds_turn(self) -> str:
        return _("Choose Play It Out to go on.") * self.holds


class PuzzleSession(OwnSession):
    def __init__(self, nav: Navigator, puzzles: Puzzles, puzzle: Puzzle, theme: str = "") -> None:
        table, self._pause = (
            nav.table("puzzle", puzzle.match, rounds=1, held=lambda: self._pause.holds),
            _Pause(),
        )
        table.listeners.append(self._pause)
        super().__init__(nav, table, _("{game}: puzzle"), joins_late=True)
        self.puzzle, self._puzzles, self._theme = puzzle, puzzles, theme
        self._name = load(self.game.presenter)(puzzle.match.record.rules).describe
        self._wrong_tries, self._next_time = 0, ""
        lines = [_("You went wrong here in a game of yours. The suits may be swapped.")] * puzzle.own
        self._passage = Tip(_("One move is clearly best. Which?"), lines)

    @contained
    def move(self, move: Move) -> str | None:
        if self._pause.lifted or self.table.refusal(self.seat, move):
            return super().move(move)
        puzzle, is_right = self.puzzle, self.puzzle.is_right(move)
        self._note_first_try(is_right)
        if is_right:
            headline = _("Right: {move}.") if not self._wrong_tries else _("That is it: {move}.")
            self._passage = Tip(headline.format(move=self._name(move)), [puzzle.reason], "good")
            return self.play(move)
        self._wrong_tries += 1
        if self._wrong_tries >= TRIES_UNAIDED:
            self.show_answer(move)
        else:
            cost = self.game.cost.format(puzzle.advice.cost_of(move) or 0)
            text = _("It gives up about {cost}. Try another.")
            if move == puzzle.played:
                text = _("You chose that in the game too, and it gives up about {cost}. Try another.")
            headline = _("Not the best: {move}.").format(move=self._name(move))
            self._passage = Tip(headline, [text.format(cost=cost)], "bad")
            self.output.changed()
        return None

    def show_answer(self, tried: Move = "") -> None:
        puzzle, self._wrong_tries = self.puzzle, TRIES_UNAIDED
        self._note_first_try(False)
        headline = _("Best: {move}.").format(move=self._name(puzzle.best))
        self._passage = Tip(headline, [puzzle.why_not(tried or puzzle.played)], move=puzzle.best)
        self.coach.point_out(Tip("", move=puzzle.best))
        self.output.changed()

    def play_out(self) -> None:
        self._pause.holds, self._pause.lifted = False, True
        self.table.grant(self.seat, RIGHTS["practice"])
        self.output.changed()

    def due(self) -> Result | str | None:
        return super().due() if self._pause.lifted else None

    def _note_first_try(self, is_right: bool) -> None:
        if not self._next_time:
            days = self._puzzles.answered(self.puzzle, is_right, self.nav.today())
            self._next_time = _("Solved.")
            if days:
                text = ngettext("It comes back tomorrow.", "It comes back in {days} days.", days)
                self._next_time = text.format(days=days)

    def _bar_in_play(self) -> Bar:
        leave, onward = self._after_game()
        if self._pause.lifted:
            return Bar(_("Playing it out: nothing here is saved or counted."), [leave, onward])
        due = self._puzzles.due(self.nav.today()) - (self.puzzle.own and not self._next_time)
        more = ngettext("{count} more is due.", "{count} more are due.", due).format(count=due) * (due > 0)
        text = " ".join(filter(None, [self.puzzle.theme and f"{self.puzzle.theme}.", self._next_time, more]))
        actions = [Action(leave.text, leave.act, left=True)]
        if self._pause.holds:
            actions += [
                Action(_("Play It Out"), self.play_out),
                Action(onward.text, onward.act, primary=True),
            ]
        elif self._wrong_tries < TRIES_UNAIDED:
            actions.append(Action(_("Show Answer"), self.show_answer))
        prompt = "" if self._pause.holds else _("Your move, on the table above")
        return Bar(text, actions, self._passage, prompt=prompt)

    def _after_game(self) -> Sequence[Action]:
        onward = partial(self.nav.play_puzzles, self.game, self._theme)
        return [Action(_("Done"), self._leave), Action(_("Next Puzzle"), onward)]

    def _leave(self) -> None:
        self.nav.go_back()
        self.nav.show_progress(self.game)

    def _ending(self) -> str:
        return _("The puzzle has been played out.")
