"""A lesson: the table, with the teacher's words under it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QVBoxLayout

from cardsuite.api import Lesson, Say, Task, _
from cardsuite.runner.worker import Worker
from cardsuite.shell.playing.lesson_session import LessonSession
from cardsuite.shell.screens.game import GameScreen
from cardsuite.shell.screens.passage import Passage
from cardsuite.shell.window import Window
from cardsuite.widgets import announce, button, label, literal


class LessonScreen(GameScreen):
    """Shows one scene."""

    session: LessonSession

    def __init__(
        self,
        window: Window,
        session: LessonSession,
        worker: Worker,
        lesson: Lesson,
        scene: int,
        heading: str,
        *,
        done: Callable[[], object],
        leave: Callable[[], object],
    ) -> None:
        super().__init__(window, session, worker, f"{session.game.title}: {lesson.title}")
        self._script, self._done, self._shown = session.table.script, done, -1
        self._is_last_scene = scene == len(lesson.scenes) - 1
        self._lines_before = sum(len(each.script) for each in lesson.scenes[:scene])
        self.text = Passage(lines=3, large=True)
        self._progress = QProgressBar(maximum=sum(len(each.script) for each in lesson.scenes) - 1)
        self._progress.setAccessibleName(_("Progress"))
        self._progress.setValue(self._lines_before)
        self._next = button(_("Next"), self._read_on, primary=True)
        self._next.setAutoDefault(True)  # So that Enter presses it.
        self._offered = button("", self._open_offered)
        self._offered.hide()
        self._your_move = label(_("Your move, on the table above"), "heading", wrap=False)
        self._panel = self._laid_out(heading, self._later(leave))
        self._show_waiting()
        session.settled.connect(self._show_line)
        session.playback.began.connect(self._show_waiting)
        self._widget.hurried.connect(self._return_focus)

    def begin(self) -> None:
        self._window.show_page(self._widget, self._title, self._panel)
        self.session.begin()

    def uncovered(self) -> None:
        super().uncovered()
        self._take_focus()

    def close(self) -> None:
        self.session.playback.began.disconnect(self._show_waiting)
        self._widget.hurried.disconnect(self._return_focus)
        super().close()

    def _end_round(self) -> None:
        """The script says what there is to say."""

    def _laid_out(self, heading: str, leave: Callable[[], object]) -> QFrame:
        panel = QFrame()
        panel.setObjectName("bar")
        controls = QHBoxLayout()
        controls.setSpacing(12)
        controls.addWidget(button(_("Leave"), leave))
        controls.addWidget(label(heading, "muted", wrap=False))
        controls.addWidget(self._progress, 1, Qt.AlignmentFlag.AlignVCenter)
        for each in (self._offered, self._your_move, self._next):
            controls.addWidget(each)
        rows = QVBoxLayout(panel)
        rows.setContentsMargins(16, 8, 16, 10)
        rows.addWidget(self.text)
        rows.addLayout(controls)
        return panel

    def _show_waiting(self, _frame: object = None) -> None:
        if self._script.at != self._shown:
            if self._next.hasFocus():  # Or it would pass to Leave, and the next Enter with it.
                self._widget.setFocus()
            self._next.setEnabled(False)
            self._next.show()
            self._your_move.hide()
            self.text.setEnabled(False)

    def _show_line(self) -> None:
        line = self._script.line
        if isinstance(line, str) or self._script.at == self._shown:
            return
        self._shown = self._script.at
        self.text.setText(self.session.worded(line.text))
        self.text.setEnabled(True)
        self._progress.setValue(self._lines_before + self._shown)
        self._next.setText(
            _("Finish") if self.session.table.at_last_line and self._is_last_scene else _("Next")
        )
        self._next.setEnabled(True)
        self._take_focus()
        self._next.setVisible(isinstance(line, Say))
        self._your_move.setVisible(isinstance(line, Task))
        titles = {dialog.id: dialog.title for dialog in self.session.game.dialogs}
        self._offered.setText(literal(titles.get(line.dialog, "")))
        self._offered.setVisible(line.dialog in titles)
        announce(self._panel, self.text.text())

    def _take_focus(self) -> None:
        if self._window.layer.sheets:
            return
        if isinstance(self._script.line, Say):
            self._next.setFocus()
        else:
            self._widget.take_focus()

    def _return_focus(self) -> None:
        """After a click on the table, Enter still means Next."""
        if isinstance(self._script.line, Say):
            self._later(self._take_focus)()

    def _open_offered(self) -> None:
        if not isinstance(line := self._script.lines[self._shown], str):
            self.open_dialog(line.dialog)

    def _read_on(self) -> None:
        if self.session.table.at_last_line:
            self._later(self._done)()
        else:
            self.session.read_on()
            self._show_waiting()
