"""The way through a game's lessons: their list, each scene's table, and what follows."""

import logging
from functools import partial

from cardsuite.api import Game, Lesson, _, load
from cardsuite.app.content import Action, Content, Row, Rows, Words, question, to_choose
from cardsuite.app.first_game import is_first_visit, play, settle_in
from cardsuite.app.navigator import Navigator


class Syllabus:
    def __init__(self, nav: Navigator, game: Game) -> None:
        self._nav, self.game, self._notes = nav, game, nav.store.notes(game.id)
        try:
            self.lessons = [each for each in load(game.lessons) if isinstance(each, Lesson)]
        except (Exception, SystemExit):
            logging.getLogger(__name__).exception("The lessons of %s cannot be loaded", game.id)
            self.lessons = []

    @property
    def done(self) -> list[Lesson]:
        finished = self._finished_ids()
        return [lesson for lesson in self.lessons if lesson.id in finished]

    @property
    def next(self) -> int | None:
        """The first that is not done."""
        done = self.done
        return next((at for at, each in enumerate(self.lessons) if each not in done), None)

    def content(self) -> Content:
        if not self.lessons:
            text = _("The details are in {log}.").format(log=self._nav.store.folders.logs)
            return question(_("The lessons cannot be opened"), text)
        done = self.done
        text = _(
            "{done} of {count} done. Each takes two or three minutes, and none counts in your statistics."
        )
        rows = [
            Row(
                each.title,
                each.summary,
                partial(self.start, at),
                badge=str(at + 1),
                note=_("Done") * (each in done),
                done=each in done,
            )
            for at, each in enumerate(self.lessons)
        ]
        rows += (
            Row(
                each.title, _("A drill"), partial(self._nav.drill, self.game, each.id), badge="\N{BLACK STAR}"
            )
            for each in self.game.dialogs
            if each.teaches
        )
        parts = (
            Words(text.format(done=len(done), count=len(self.lessons)), "muted"),
            Rows(_("Lessons"), rows, self.next or 0),
        )
        title = _("Learn {game}").format(game=self.game.title)
        return Content(title, parts, to_choose(_("Start")), width=30)

    def go_on(self) -> Content | None:
        if not self.lessons:
            return self.content()
        self.start(self.next or 0)
        return None

    def start(self, index: int, scene: int = 0) -> None:
        from cardsuite.app.lesson_session import LessonSession

        nav, lesson = self._nav, self.lessons[index]
        last = scene == len(lesson.scenes) - 1
        heading = _("Lesson {number} of {count}").format(number=index + 1, count=len(self.lessons))
        done = partial(self._finish, index) if last else partial(self.start, index, scene + 1)
        with nav.opening(self.game):
            nav.clear()
            nav.show(LessonSession(nav, self.game, lesson, scene, heading, done=done, leave=self._leave))

    def _finished_ids(self) -> list[str]:
        return [str(each) for each in self._notes.get("lessons", [])]

    def _leave(self) -> None:
        self._nav.go_back()
        self._nav.display.open(self.content())

    def _finish(self, index: int) -> Content:
        self._notes.set("lessons", list(dict.fromkeys([*self._finished_ids(), self.lessons[index].id])))
        title = _("Lesson {number} is done").format(number=index + 1)
        to_play = _("Play {game}").format(game=self.game.title)
        if index + 1 < len(self.lessons):
            following = self.lessons[index + 1]
            text = _("Next: {title}. {summary}").format(title=following.title, summary=following.summary)
            onward = Action(_("Next Lesson"), partial(self.start, index + 1), primary=True)
            ways = [Action(to_play, self._play), onward]
        else:
            text = _(
                "That was the last one. In a real game, Hint at the top right suggests a move and says why, "
                "and Undo takes one back. The rules are in the Help menu."
            )
            ways = [Action(to_play, self._play, primary=True)]
        return question(title, text, Action(_("All Lessons"), self._leave, left=True), *ways)

    def _play(self) -> None:
        if is_first_visit(self._nav, self.game):
            settle_in(self._nav, self.game)
        play(self._nav, self.game)
