"""A seat at a scene of a lesson, with the teacher's words under the table."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardsuite.api import Game, Lesson, Mark, Move, Say, Task, _
from cardsuite.app.content import Action
from cardsuite.app.lesson import Script, split_at_pause
from cardsuite.app.marking import with_cards_marked
from cardsuite.app.navigator import Navigator
from cardsuite.app.own_session import OwnSession
from cardsuite.app.prompts import Bar, Tip
from cardsuite.play.faults import contained
from cardsuite.play.frames import Frame

TRIES_UNAIDED = 2
"""After so many wrong moves, the right one is pointed out."""


class LessonSession(OwnSession):
    def __init__(
        self,
        nav: Navigator,
        game: Game,
        lesson: Lesson,
        scene: int,
        heading: str,
        *,
        done: Callable[[], object],
        leave: Callable[[], object],
    ) -> None:
        self.script = Script(game, lesson.scenes[scene], nav.bots_may_move)
        self._caption = f"{game.title}  ·  {lesson.title}"
        super().__init__(nav, self.script.table)
        self.title = f"{game.title}: {lesson.title}"
        self._heading, self._done, self._leave = heading, done, leave
        self._is_last_scene = scene == len(lesson.scenes) - 1
        self._lines_before = sum(len(each.script) for each in lesson.scenes[:scene])
        self._lines = sum(len(each.script) for each in lesson.scenes)
        self._shown, self._wrong_tries = -1, 0
        self._frozen: tuple[Frame, Frame] | None = None
        """What is shown of the last move, and what is kept back."""

    def read_on(self) -> object:
        if self.script.at_last_line:
            return self._done()
        self.script.read_on()
        return None

    @contained
    def move(self, move: Move) -> str | None:
        task = self.script.line
        if not isinstance(task, Task) or not (reason := self.table.refusal(self.seat, move)):
            self._wrong_tries = 0
            return super().move(move)
        self._wrong_tries += 1
        right = next(each for each in task.right if not self.table.refusal(self.seat, each))
        helps = self._wrong_tries >= TRIES_UNAIDED
        self.coach.point_out(Tip(_("Try again"), [self._worded(reason)], "bad", right if helps else ""))
        return None

    def caught_up(self) -> None:
        if not isinstance(self.script.line, str):
            self._shown = self.script.at
        super().caught_up()

    def due(self) -> None:
        """The script says what there is to say."""

    def bar(self) -> Bar:
        line = self.script.lines[self._shown] if self._shown >= 0 else Say("")
        assert not isinstance(line, str)
        stale, last = self._shown != self.script.at, self.script.at_last_line and self._is_last_scene
        actions = [Action(_("Leave"), self._leave, left=True)]
        offered = (each for each in self.game.dialogs if each.id == line.dialog)
        actions += (Action(each.title, lambda: line.dialog) for each in offered)
        if reads := stale or isinstance(line, Say):
            actions.append(Action(_("Finish") if last else _("Next"), self.read_on, primary=True, off=stale))
        return Bar(
            self._heading,
            actions,
            Tip("", [self._worded(line.text)]),
            (self._lines_before + max(0, self._shown)) / max(1, self._lines - 1),
            "" if reads else _("Your move, on the table above"),
            stale,
        )

    def _worded(self, text: str) -> str:
        return text.format(*self.client.context().names)

    def _dressed(self, frame: Frame) -> Frame:
        table, line = self._frozen[0].table if self._frozen else frame.table, self.script.line
        if not isinstance(line, str):
            table = with_cards_marked(table, line.show, Mark(0, "new", _("the lesson speaks of it")))
        table = replace(table, caption=self._caption)
        return replace(frame, table=table, turn_is_coming=False)  # No task is done unread.

    def _receive(self, frames: Sequence[Frame]) -> None:
        line = self.script.line
        if not (isinstance(line, Say) and line.freeze):
            frames, self._frozen = [*(self._frozen or ())[1:], *frames], None
        elif frames[-1].beats:
            self._frozen = split_at_pause(frames[-1])
            frames = [*frames[:-1], self._frozen[0]]
        super()._receive(frames)
