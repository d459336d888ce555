"""Steps through a finished round with every card face up, while the coach judges the person's moves."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QSizePolicy, QSlider, QVBoxLayout

from cardsuite.api import Advice, Amount, Game, _, load, ngettext
from cardsuite.registry import describe
from cardsuite.runner.record import Record
from cardsuite.runner.review import positions
from cardsuite.runner.worker import Job
from cardsuite.shell.coach import coach_of
from cardsuite.shell.faults import contained
from cardsuite.shell.players import DECIDE
from cardsuite.shell.stage import Stage
from cardsuite.shell.table.offer import Offer
from cardsuite.widgets import announce, button, label


class Review(QFrame):
    """The bar under the table."""

    practise = Signal(int)
    """Carries how many of the record's steps to begin with."""
    export = Signal()
    finished = Signal()

    def __init__(self, stage: Stage, game: Game, record: Record, round_index: int) -> None:
        super().__init__()
        self._stage, self._game = stage, game
        self._presenter = load(game.presenter)(record.rules)
        self.positions = positions(game, record, round_index, stage.settings.preferences(game))
        self._advice: dict[int, Advice] = {}
        self._jobs: dict[int, Job] = {}
        self._failure = ""
        context = stage.context(game)
        tables = (self._presenter.table(position.open_view, context) for position in self.positions)
        self._dealt = [at for at, table in enumerate(tables) if any(any(pile.cards) for pile in table.piles)]
        self._lay_out()

    def begin(self) -> None:
        if coach := coach_of(self._game):
            for at in self._dealt:
                choice = self.positions[at].choice
                # How much to bet is a matter of taste.
                if choice and not any(isinstance(m, Amount) and m.covers(choice[1]) for m in choice[0].legal):
                    self._jobs[at] = self._stage.background.run(
                        DECIDE, (coach, choice[0]), partial(self._judged, at)
                    )
        self.progress.setRange(0, len(self._jobs))
        self.slider.setValue(
            min(self._jobs or self._dealt, default=0)
            if self._game.seats == 1
            else min(self._dealt, default=0)
        )
        self._show_progress()
        self.show_position()
        self.slider.setFocus()

    def stop(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._jobs = {}
        self._show_progress()

    def fail(self, error: BaseException) -> None:
        self.caption.setText(_("This position cannot be shown: {reason}").format(reason=describe(error)))

    @contained
    def show_position(self) -> None:
        stage, at = self._stage, self.slider.value()
        position = self.positions[at]
        table = self._presenter.table(position.open_view, stage.context(self._game))
        stage.table.present(
            table, Offer(refusal=lambda move: _("Choose Play On to play from here.")), stage.motion()
        )
        if position.next_step and isinstance(seat := position.next_step.actor, int):
            name, move = (
                stage.settings.names(self._game)[seat],
                self._presenter.describe(position.next_step.move),
            )
            text = " ".join([_("Next, {name}: {move}.").format(name=name, move=move), self._verdict(at)])
        else:
            text = _("The end of the round.")
        self._play_on.setEnabled(position.next_step is not None)
        self.caption.setText(text)
        announce(self, text)

    def _lay_out(self) -> None:
        self.setObjectName("bar")
        self.caption, self.summary = label(), label(role="muted", wrap=False)
        self.caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(len(self.positions) - 1)
        self.slider.setAccessibleName(_("Move"))
        self.slider.valueChanged.connect(lambda: self.show_position())
        self.progress = QProgressBar()
        self.progress.setAccessibleName(_("Analysis"))
        self.progress.setFixedWidth(110)
        self._cancel = button(_("Stop"), self.stop)
        self._difference = button(_("Next Difference"), self._next_difference)
        self._play_on = button(
            _("Play On"), lambda: self.practise.emit(self.positions[self.slider.value()].steps)
        )
        self._play_on.setToolTip(_("Practise from here. Nothing of it is counted."))
        top, bottom = QHBoxLayout(), QHBoxLayout()
        top.addWidget(self.caption, 1)
        top.addWidget(self.summary)
        top.addWidget(self.progress)
        for each in (self._cancel, self._difference):
            top.addWidget(each)
        bottom.addWidget(button(_("Back"), self._stepper(-1)))
        bottom.addWidget(button(_("Forward"), self._stepper(1)))
        bottom.addWidget(self.slider, 1)
        bottom.addWidget(self._play_on)
        bottom.addWidget(button(_("Export…"), self.export.emit))
        bottom.addWidget(button(_("Done"), self.finished.emit, primary=True))
        rows = QVBoxLayout(self)
        rows.setContentsMargins(12, 5, 12, 7)
        rows.setSpacing(5)
        rows.addLayout(top, 1)
        rows.addLayout(bottom)
        escape = QShortcut(
            QKeySequence.StandardKey.Cancel, self, context=Qt.ShortcutContext.WidgetWithChildrenShortcut
        )
        escape.activated.connect(self.finished)

    def _stepper(self, step: int) -> Callable[[], None]:
        return lambda: self.slider.setValue(self.slider.value() + step)

    def _judged(self, at: int, job: Job) -> None:
        del self._jobs[at]
        if job.error:
            self._failure = _("The coach has failed.")
            self.stop()
            return
        self._advice[at] = job.value
        self._show_progress()
        if at == self.slider.value():
            self.show_position()

    def _cost(self, at: int) -> float | None:
        choice = self.positions[at].choice
        return self._advice[at].cost_of(choice[1]) if choice and at in self._advice else 0.0

    def _differences(self) -> list[int]:
        return [at for at in sorted(self._advice) if self._cost(at) != 0]

    def _verdict(self, at: int) -> str:
        if at not in self._advice:
            return ""
        advice, cost = self._advice[at], self._cost(at)
        if cost == 0:
            return _("The coach agrees.")
        better = self._presenter.describe(advice.move)
        if cost is None:
            return _("Coach: {move}. {reason}").format(move=better, reason=advice.reason)
        text = _("Coach: {move}, better by {cost}. {reason}")
        return text.format(move=better, cost=self._game.cost.format(cost), reason=advice.reason)

    def _show_progress(self) -> None:
        differences = self._differences()
        self.progress.setValue(self.progress.maximum() - len(self._jobs))
        for each in (self.progress, self._cancel):
            each.setVisible(bool(self._jobs))
        self._difference.setVisible(not self._jobs)
        self._difference.setEnabled(bool(differences))
        lines = [
            ngettext("{count} difference", "{count} differences", len(differences)).format(
                count=len(differences)
            )
        ]
        if total := sum(self._cost(at) or 0 for at in differences):
            lines.append(_("cost: {cost}").format(cost=self._game.cost.format(total)))
        self.summary.setText(self._failure or ("\n".join(lines) if self._advice else ""))

    def _next_difference(self) -> None:
        differences = self._differences()
        self.slider.setValue(next((at for at in differences if at > self.slider.value()), differences[0]))
