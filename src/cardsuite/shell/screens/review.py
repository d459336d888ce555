"""Steps through a finished round with every card face up, while the coach judges the person's moves."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QSlider, QVBoxLayout

from cardsuite.api import Advice, Game, _, load
from cardsuite.play.cast import Company, caption_for, portraits_for
from cardsuite.play.coach import coach_of
from cardsuite.play.faults import contained
from cardsuite.play.review import positions
from cardsuite.registry import describe
from cardsuite.runner.jobs import decide
from cardsuite.runner.record import Record
from cardsuite.runner.worker import Job, Worker
from cardsuite.shell.playing.playback import Playback
from cardsuite.shell.screens.screen import Screen
from cardsuite.shell.table.input.offer import Offer
from cardsuite.shell.window import Window
from cardsuite.widgets import announce, button, label


class ReviewScreen(Screen):
    practise = Signal(int)
    """Carries how many of the record's steps to begin with."""
    export = Signal()
    finished = Signal()

    def __init__(
        self, window: Window, playback: Playback, worker: Worker, game: Game, record: Record, round_index: int
    ) -> None:
        super().__init__()
        self._window, self._playback, self._worker = window, playback, worker
        self.game = self._game = game
        self._context = partial(playback.context, game, record.rules)
        self._presenter = load(game.presenter)(record.rules)
        names = self._context().names
        self._company = Company(
            names, portraits_for(game, names, {}), caption_for(game, record.rules, names, {})
        )
        self.positions = positions(game, record, round_index, playback.settings.preferences(game))
        self._advice: dict[int, Advice] = {}
        self._jobs: dict[int, Job] = {}
        self._failure = ""
        self._shown = -2
        tables = (self._presenter.table(each.open_view, self._context()) for each in self.positions)
        self._dealt = [at for at, table in enumerate(tables) if any(any(pile.cards) for pile in table.piles)]
        self._lay_out()

    def begin(self) -> None:
        title = _("{game}: review").format(game=self._game.title)
        self._window.show_page(self._playback.widget, title, self._bar)
        if coach := coach_of(self._game):
            for at in self._dealt:
                if choice := self.positions[at].choice:
                    self._jobs[at] = self._worker.run(decide, (coach, choice[0]), partial(self._judged, at))
        self.progress.setRange(0, len(self._jobs))
        self.slider.setValue(min(self._dealt, default=0))
        self._show_progress()
        self.slider.setFocus()

    def uncovered(self) -> None:
        self.slider.setFocus()

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._jobs = {}

    def stop(self) -> None:
        self.close()
        self._show_progress()

    def fail(self, error: BaseException) -> None:
        self.caption.setText(_("This position cannot be shown: {reason}").format(reason=describe(error)))

    @contained
    def redraw(self) -> None:
        playback, at = self._playback, self.slider.value()
        position, stepped, self._shown = self.positions[at], abs(at - self._shown) == 1, at
        table = self._company.seated_at(self._presenter.table(position.open_view, self._context()))
        if table != playback.widget.scene.table:
            offer = Offer(refusal=lambda move: _("Choose Play On to play from here."))
            playback.widget.present(table, offer, playback.motion() if stepped else None)
        if position.next_step and isinstance(seat := position.next_step.actor, int):
            name, move = (
                self._context().names[seat],
                self._presenter.describe(position.next_step.move),
            )
            text = _("Next, {name}: {move}.").format(name=name, move=move)
        else:
            text = _("The end of the round.")
        self._play_on.setEnabled(position.next_step is not None)
        if (text := f"{text} {self._verdict(at) or self._summary()}") != self.caption.text():
            self.caption.setText(text)
            announce(self._bar, text)

    def _lay_out(self) -> None:
        self._bar = QFrame()
        self._bar.setObjectName("bar")
        self.caption = label()
        self.caption.setObjectName("caption")  # Two lines tall, so that the table keeps still.
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(len(self.positions) - 1)
        self.slider.setAccessibleName(_("Move"))
        self.slider.valueChanged.connect(lambda: self.redraw())
        self.progress = QProgressBar()
        self.progress.setAccessibleName(_("Analysis"))
        self.progress.setFixedWidth(70)
        self._cancel = button(_("Stop"), self.stop)
        self._difference = button(_("Next Difference"), self._next_difference)
        self._play_on = button(
            _("Play On"), lambda: self.practise.emit(self.positions[self.slider.value()].steps)
        )
        self._play_on.setToolTip(_("Practise from here. Nothing of it is counted."))
        controls = QHBoxLayout()
        for sign, name, step in (("<", _("Back"), -1), (">", _("Forward"), 1)):
            controls.addWidget(stepper := button(sign, self._stepper(step)))
            stepper.setAutoRepeat(True)
            stepper.setAccessibleName(name)
        controls.addWidget(self.slider, 1)
        for each in (self.progress, self._cancel, self._difference, self._play_on):
            controls.addWidget(each)
        controls.addWidget(button(_("Export…"), self.export.emit))
        controls.addWidget(button(_("Done"), self.finished.emit, primary=True))
        rows = QVBoxLayout(self._bar)
        rows.setContentsMargins(12, 3, 12, 7)
        rows.setSpacing(4)
        rows.addWidget(self.caption)
        rows.addLayout(controls)
        escape = QShortcut(
            QKeySequence.StandardKey.Cancel, self._bar, context=Qt.ShortcutContext.WidgetWithChildrenShortcut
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
        if not job.value.taste:
            self._advice[at] = job.value
        elif at == self.slider.value() == self._dealt[0]:  # Open where there is something to judge.
            self.slider.setValue(min(self._dealt[1:], default=at))
        self._show_progress()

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
        self.redraw()

    def _summary(self) -> str:
        if self._failure or not self._advice or self._jobs:
            return self._failure
        costs = [self._cost(at) for at in self._differences()]
        count = _("The coach agrees with {agreed} of the {judged} choices that it has judged.")
        lines = [count.format(agreed=len(self._advice) - len(costs), judged=len(self._advice))]
        if total := sum(cost or 0 for cost in costs):
            lines.append(_("The rest cost {cost} in all.").format(cost=self._game.cost.format(total)))
        return " ".join(lines)

    def _next_difference(self) -> None:
        differences = self._differences()
        self.slider.setValue(next((at for at in differences if at > self.slider.value()), differences[0]))
