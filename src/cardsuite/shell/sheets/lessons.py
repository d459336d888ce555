"""The list of a game's lessons."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from cardsuite.api import Game, Lesson, _
from cardsuite.shell.table.paint.canvas import smooth
from cardsuite.widgets import Sheet, label, theme

Align = Qt.AlignmentFlag


class LessonsSheet(Sheet):
    """A click starts a lesson. The first that is not done is selected, for Enter."""

    def __init__(
        self, game: Game, lessons: Sequence[Lesson], done: Sequence[Lesson], start: Callable[[int], object]
    ) -> None:
        super().__init__(_("Learn {game}").format(game=game.title), width=30, height=9 + 2.7 * len(lessons))
        self._start = start
        text = _(
            "{done} of {count} done. Each takes two or three minutes, and none counts in your statistics."
        )
        self.body.addWidget(label(text.format(done=len(done), count=len(lessons)), "muted"))
        self.list = QListWidget()
        self.list.setAccessibleName(_("Lessons"))
        self.list.setItemDelegate(_LessonRow(self.list, lessons, done))
        self.list.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        for lesson in lessons:
            words = [lesson.title, _("done") if lesson in done else "", lesson.summary]
            self.list.addItem(QListWidgetItem(", ".join(filter(None, words))))
        self.list.setCurrentRow(next((at for at, each in enumerate(lessons) if each not in done), 0))
        self.list.itemClicked.connect(lambda: self._choose())
        self.list.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.body.addWidget(self.list, 1)
        self.setFocusProxy(self.list)
        self.add_button(_("Close"))
        self.add_button(_("Start"), self._choose, primary=True)

    def _choose(self) -> None:
        self.dismiss()
        self._start(self.list.currentRow())


class _LessonRow(QStyledItemDelegate):
    def __init__(self, view: QListWidget, lessons: Sequence[Lesson], done: Sequence[Lesson]) -> None:
        super().__init__(view)
        self._view, self._lessons, self._done = view, lessons, done

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, round(2.65 * self._view.fontMetrics().height()))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        lesson, box, line = self._lessons[index.row()], option.rect, self._view.fontMetrics().height()
        done, font = lesson in self._done, self._view.font()
        painter.save()
        smooth(painter)
        painter.setPen(Qt.PenStyle.NoPen)
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            painter.setBrush(QColor(theme.RAISED))
            painter.drawRoundedRect(box, line / 3, line / 3)
        disc = QRect(0, 0, round(1.6 * line), round(1.6 * line))
        disc.moveCenter(QRect(box.left(), box.top(), box.height(), box.height()).center())
        selected = option.state & QStyle.StateFlag.State_Selected
        painter.setBrush(QColor(theme.GOOD if done else theme.ACCENT if selected else theme.LINE))
        painter.drawEllipse(disc)
        font.setWeight(QFont.Weight.Bold)
        painter.setFont(font)
        painter.setPen(QColor(theme.ON_ACCENT if done or selected else theme.TEXT))
        painter.drawText(disc, Align.AlignCenter, str(index.row() + 1))
        words = box.adjusted(box.height(), line // 3, -line // 2, -line // 3)
        painter.setPen(QColor(theme.TEXT))
        painter.drawText(words, Align.AlignTop, lesson.title)
        if done:
            painter.setPen(QColor(theme.GOOD))
            painter.drawText(words, Align.AlignTop | Align.AlignRight, _("Done"))
        font.setWeight(QFont.Weight.Normal)
        font.setPixelSize(round(theme.SMALL * self._view.fontInfo().pixelSize()))
        painter.setFont(font)
        painter.setPen(QColor(theme.MUTED))
        summary = painter.fontMetrics().elidedText(lesson.summary, Qt.TextElideMode.ElideRight, words.width())
        painter.drawText(words, Align.AlignBottom, summary)
        painter.restore()
