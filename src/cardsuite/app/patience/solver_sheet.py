"""The sheets on which the solver answers. It looks at the hidden cards, so each says that."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from cardsuite.api import Lazy, _
from cardsuite.app.content import Action, Content, Meter, Model, Words
from cardsuite.runner.jobs import Job, Jobs

WIDTH = 34


class SolverSheet(Model):
    """Waits for a job, and then shows what `answer` makes of its value. Closing it cancels the job."""

    def __init__(
        self,
        title: str,
        jobs: Jobs,
        function: Lazy[Callable[..., Any]],
        arguments: tuple[Any, ...],
        answer: Callable[[Any], Content],
    ) -> None:
        self._title, self._began = title, time.monotonic()
        self._answer: Content | None = None

        def done(job: Job) -> None:
            failed = Content(title, [Words(_("The solver has failed: {why}").format(why=job.error), "bad")])
            self._answer = failed if job.error else answer(job.value)
            self.changed()

        self._job = jobs.run(function, arguments, done)

    def content(self) -> Content:
        waiting = Meter(_("The solver is looking…"), 1 - 0.5 ** ((time.monotonic() - self._began) / 2))
        return self._answer or Content(self._title, [waiting], [Action(_("Cancel"))], width=WIDTH)

    def close(self) -> None:
        self._job.cancel()


def answer(title: str, verdict: Words, hidden: bool, actions: Sequence[Action]) -> Content:
    looked = _("The solver has looked at the hidden cards, so this game counts as assisted.")
    note = Words(looked if hidden else _("This game now counts as assisted."), "muted")
    return Content(title, [verdict, note], actions, width=WIDTH)
