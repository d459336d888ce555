"""A page of text, such as the rules."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QColor, QPixmap, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from cardsuite.api import DECK, JOKERS, Card
from cardsuite.widgets import theme

_CARD_WIDTH = 72


class Prose(QTextBrowser):
    """Markdown that the game's author wrote, such as rules. HTML in it stays text."""

    def __init__(self, markdown: str, *, card: Callable[[Card, int], QPixmap] | None = None) -> None:
        """Given `Host.card`, it draws the picture "card:KH" as that card."""
        super().__init__()
        self._card = card
        self.setOpenLinks(False)
        self.setTabChangesFocus(True)
        self.setCursorWidth(0)  # A screen reader follows the caret, but to the eye it promises typing.
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        features = QTextDocument.MarkdownFeature
        self.document().setMarkdown(markdown, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
        self.setAccessibleName(self.document().firstBlock().text())
        self.document().setIndentWidth(22)
        self._style_headings()
        self._style_tables()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def loadResource(self, kind: int, name: QUrl | str) -> QPixmap | None:
        """Never a file."""
        address = QUrl(name)
        if self._card and address.scheme() == "card" and address.path() in DECK + JOKERS:
            return self._card(address.path(), _CARD_WIDTH)
        return None

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().height() * 30
        page = self.document().clone()
        page.setDefaultFont(self.font())
        page.setTextWidth(width)
        return QSize(width, round(page.size().height()) + 8)

    def _style_headings(self) -> None:
        heading = QTextCharFormat()
        heading.setForeground(QColor(theme.ACCENT))
        heading.setProperty(QTextCharFormat.Property.FontSizeAdjustment, 1)
        block = self.document().begin()
        while block.isValid():
            if block.blockFormat().headingLevel():
                cursor, spacing = QTextCursor(block), block.blockFormat()
                spacing.setTopMargin(14)
                spacing.setBottomMargin(4)
                cursor.setBlockFormat(spacing)
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
                cursor.mergeCharFormat(heading)
            block = block.next()

    def _style_tables(self) -> None:
        for frame in self.document().rootFrame().childFrames():
            if table := frame.firstCursorPosition().currentTable():
                look = table.format()
                look.setBorderCollapse(True)
                look.setBorder(1)
                look.setBorderBrush(QColor(theme.LINE))
                look.setCellPadding(5)
                look.setTopMargin(6)
                look.setBottomMargin(6)
                table.setFormat(look)
