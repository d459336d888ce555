"""What any game is played on: the table, the sheets, the speakers, the worker and the settings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from cardsuite.api import Context, Game, Lazy, Legal, _
from cardsuite.runner.worker import Job
from cardsuite.shell.background import Background
from cardsuite.shell.sheet_layer import SheetLayer
from cardsuite.shell.sound import Sounds
from cardsuite.shell.table.paint.motion import FAST_UNATTENDED, PACES, Pace
from cardsuite.shell.table.widget import TableWidget
from cardsuite.storage.settings import Settings
from cardsuite.widgets import ChoiceSheet


@dataclass(frozen=True)
class Stage:
    table: TableWidget
    layer: SheetLayer
    sounds: Sounds
    background: Background
    settings: Settings

    def pace(self, unattended: bool = False) -> Pace:
        speed = self.settings["table/speed"]
        return FAST_UNATTENDED if unattended and speed == "fast" else PACES[speed]

    def motion(self, unattended: bool = False) -> Pace | None:
        """The pace of animations, or None for a player who wants none."""
        return None if self.settings["table/reduced_motion"] else self.pace(unattended)

    def context(self, game: Game, legal: Sequence[Legal] = (), optional: Sequence[Legal] = ()) -> Context:
        names, preferences = self.settings.names(game), self.settings.preferences(game)
        return Context(
            names, legal, optional, self.table.aspect, self.settings["table/hand_order"], preferences
        )

    def refuse(self, reason: str) -> None:
        self.sounds.play("refusal")
        self.table.say(reason, tone="bad")

    def tell(self, title: str, text: str) -> None:
        self.layer.open(ChoiceSheet(title, text))


class Errands:
    """A sheet's jobs in the worker, which end with it."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._jobs: list[Job] = []

    def cancel(self) -> None:
        for job in self._jobs:
            job.cancel()

    def run(
        self, function: Lazy[Callable[..., Any]], arguments: tuple[Any, ...], done: Callable[[Any], object]
    ) -> Callable[[], None]:
        """As `widgets.Host.run`."""

        def finished(job: Job) -> None:
            if job.error:
                self._stage.tell(_("That could not be worked out"), job.error)
            else:
                done(job.value)

        self._jobs.append(self._stage.background.run(function, arguments, finished))
        return self._jobs[-1].cancel
