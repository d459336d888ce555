"""A list whose long rows wrap."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtWidgets import QListView, QListWidget, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem

_WIDEST_LINES = 10


class _WrappedRow(QStyledItemDelegate):
    """Qt wraps a row's text inside the style sheet's padding but measures it without, and clips a line."""

    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._viewport = view.viewport()

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        line = option.fontMetrics.height()
        room = QRect(0, 0, self._viewport.width() - line * 5 // 4, 0)
        text = option.fontMetrics.boundingRect(room, Qt.TextFlag.TextWordWrap, index.data())
        return QSize(room.width(), text.height() + line // 2)


class SideList(QListWidget):
    """The list at a sheet's left that chooses what the rest shows. It widens for its rows, up to a point."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setWordWrap(True)
        self.setItemDelegate(_WrappedRow(self))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.model().rowsInserted.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        metrics, texts = self.fontMetrics(), [self.item(row).text() for row in range(self.count())]
        widest, line = max(map(metrics.horizontalAdvance, texts), default=0), metrics.height()
        return QSize(min(max(widest + 2 * line, 6 * line), _WIDEST_LINES * line), 0)
