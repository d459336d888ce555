"""Draws a session: its frames, its bar and its sheets. What the person does goes back as intents."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRect, QSize, Qt, QTimer

from cardsuite.api import Move, _
from cardsuite.app.content import Act, Content, Model
from cardsuite.app.prompts import Result, Tip
from cardsuite.app.session import Session
from cardsuite.play.faults import contained
from cardsuite.play.frames import Frame
from cardsuite.play.offer import Offer
from cardsuite.shell.background import SheetJobs
from cardsuite.shell.panes.pane import Pane
from cardsuite.shell.playing.dialog_host import build_dialog
from cardsuite.shell.playing.playback import Playback
from cardsuite.shell.window import Window
from cardsuite.widgets import Sheet, announce

if TYPE_CHECKING:
    from cardsuite.shell.panes.aids import AidsPanel


class TablePane(Pane):
    def __init__(
        self, window: Window, playback: Playback, perform: Callable[[Act | None], object], session: Session
    ) -> None:
        super().__init__(window, playback, perform)
        self.session, self._layer = session, window.layer
        self.aids: AidsPanel | None = None
        self._aids_shown = False, False
        self._sheets: list[Sheet] = []
        self._result: Sheet | None = None
        self._result_model = _ResultModel(session)
        self.clock = QTimer(self, interval=1000, timerType=Qt.TimerType.PreciseTimer)
        self._connections = [
            self.clock.timeout.connect(self.tick),
            playback.began.connect(self._show_step),
            playback.settled.connect(lambda: self.settle()),
            playback.failed.connect(self.fail),
            self.widget.chosen.connect(lambda move: self.choose(move)),
            self.widget.opened.connect(lambda dialog_id: self.open_dialog(dialog_id)),
            self.widget.hurried.connect(self._hurried),
        ]
        if session.timed:
            self.clock.start()
        window.show_page(self.widget, session.title)
        self._show_bar(session)
        self.redraw()

    def close(self) -> None:
        for connection in self._connections:
            QObject.disconnect(connection)
        self.playback.stop()
        self.playback.unattended = False
        for sheet in self._sheets[::-1]:
            sheet.dismiss()

    def fail(self, error: BaseException) -> None:
        self.playback.stop()
        self.session.fail(error)

    def show(self, frames: Sequence[Frame]) -> None:
        self.playback.unattended, self.playback.offer = self.session.autoplay, frames[-1].offer
        for each in frames:
            self.playback.add(each)
        if self._result and not frames[-1].round_over:  # The others have gone on.
            self._result.dismiss()
        self.refresh()
        self.playback.go_on()

    def tell(self, tip: Tip) -> None:
        if tip.move:
            self.widget.point_out(tip.move)
        if tip.tone == "bad":
            self.playback.sounds.play("refusal")
        more = partial(self.perform, tip.in_full) if tip.details else None
        self.widget.say(tip.headline, tip.lines, tip.tone, lasting=not tip.passing, more=more)
        self.updated.emit()

    @contained
    def refresh(self) -> None:
        was = self.bar and self.bar.primary
        had_focus = bool(was and was.hasFocus())
        self._show_bar(self.session)
        if (self.bar and self.bar.primary) is not was and (had_focus or not was):
            self._take_focus()
        if self._result:
            self._result_model.changed()
        self.updated.emit()

    @contained
    def redraw(self) -> None:
        self._show_aids()
        self.session.redraw()
        self.playback.skip()
        self.settle()

    def uncovered(self) -> None:
        self.settle()
        self._take_focus()

    @contained
    def choose(self, move: Move) -> None:
        """The person has made a move at the table."""
        self.hurry()
        self.widget.bubble.hide()
        if reason := self.session.move(move):
            self.playback.refuse(reason)

    def hurry(self) -> None:
        if self.session.awaiting or self.session.frame.round_over:
            self.playback.skip()

    def undo(self) -> None:
        self.playback.stop()
        self.widget.handling.cancel()
        self.session.undo()
        announce(self.widget, _("Move taken back."))

    def redo(self) -> None:
        self.hurry()
        self.session.redo()

    def hint(self) -> None:
        self.hurry()
        self.session.hint()

    def switch_autoplay(self) -> None:
        self.session.set_autoplay(not self.session.autoplay)

    def tick(self) -> None:
        if self.window.isActiveWindow() and not self._layer.sheets:
            self.session.tick()
            self._show_bar(self.session)

    @contained
    def settle(self) -> None:
        """With nothing left to show: let a waiting bot move, or lay out the table for the person."""
        session, handling, covered = self.session, self.widget.handling, bool(self._layer.sheets)
        if self.playback.busy:
            return
        frame = session.frame
        session.caught_up()
        if session.paused:
            self.widget.present(frame.table, Offer(), None)
        if session.paused or session.frame is not frame:
            return
        if not covered and (forced := session.forced_card()):
            handling.cancel()  # A card clicked early was meant for this turn.
            session.play(forced)
            return
        was_asking = handling.offer.asking
        self.widget.present(
            frame.table, replace(frame.offer, asking=bool(frame.legal)), self.playback.motion()
        )
        self._show_step_aids(frame)
        if frame.legal and not was_asking:
            self.playback.announce_headlines(frame.table)
        match None if covered else session.due():
            case Result() as result:
                self._open_result(result)
            case str(dialog_id):
                self.open_dialog(dialog_id)
            case None if not covered:
                handling.play_early_card()
        self.refresh()

    @contained
    def open_dialog(self, dialog_id: str) -> None:
        self.playback.skip()
        if reason := self.session.dialog_refusal(dialog_id):
            self.playback.refuse(reason)
        elif not self._layer.sheets or dialog_id == "rules":
            self.lay(self._dialog(dialog_id))

    def lay(self, sheet: Sheet, place: Callable[[QSize], QRect] | None = None) -> None:
        """Open a sheet that goes when the table does."""
        self._sheets.append(sheet)
        sheet.closed.connect(lambda: self._sheets.remove(sheet))
        self._layer.open(sheet, place)

    def _open_result(self, result: Result) -> None:
        from cardsuite.shell.sheets.content import ContentSheet

        def press(act: Act | None) -> None:
            sheet.dismiss()
            self.perform(act)

        self._result = sheet = (
            self._dialog(result.dialog) if result.dialog else ContentSheet(self._result_model)
        )
        for each in result.actions if result.dialog else ():
            sheet.add_button(each.text, partial(press, each.act), primary=each.primary, left=each.left)
        if result.passing:
            QTimer.singleShot(round(5000 * self.playback.pace().pause), sheet, sheet.dismiss)
        sheet.closed.connect(self._result_closed)
        self.lay(sheet, None if result.dialog or result.wide else self.widget.clearest_place)

    def _result_closed(self) -> None:
        self._result = None
        self.playback.drop_note()
        self.session.result_read()

    def _dialog(self, dialog_id: str) -> Sheet:
        return build_dialog(
            dialog_id, self.session, self.playback, SheetJobs(self.session.jobs, self._layer.tell)
        )

    def _hurried(self) -> None:
        self.hurry()
        if self.bar and self.bar.primary:  # After a click on the table, Enter still presses it.
            QTimer.singleShot(0, self, self._take_focus)

    def _take_focus(self) -> None:
        if not self._layer.sheets:
            primary = self.bar and self.bar.primary
            (primary.setFocus if primary else self.widget.focus.take)()

    def _show_step(self, frame: Frame) -> None:
        self._show_step_aids(frame)
        if frame.mover is not None and frame.fault:
            name = self.session.client.context().names[frame.mover]
            text = _("The computer failed to move for {name} ({fault}), so a legal move was made instead.")
            self.widget.say(text.format(name=name, fault=frame.fault), tone="bad")
        elif frame.mover not in (None, frame.seat) and frame.remark:
            self.widget.speak(frame.mover or 0, frame.remark)

    def _show_step_aids(self, frame: Frame) -> None:
        if self.aids and frame.recall:
            self.aids.show_recall(frame.recall, self.session.client.context().names)

    def _show_aids(self) -> None:
        wanted = self.session.client.aids
        if wanted != self._aids_shown and self.session.frame.rights.aids and self.session.game.recall:
            from cardsuite.shell.panes.aids import AidsPanel

            self._aids_shown, self.aids = wanted, AidsPanel(*wanted) if any(wanted) else None
            self.window.set_side(self.aids)


class _ResultModel(Model):
    def __init__(self, session: Session) -> None:
        self._session = session

    def content(self) -> Content:
        return self._session.result().content()
