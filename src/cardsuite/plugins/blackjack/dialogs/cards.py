"""A patch of felt with cards on it, for the trainers."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout

from cardsuite.api import Card, _, card_name
from cardsuite.widgets import Host, label


class CardRow(QFrame):
    """Groups of cards side by side, each group over a caption. Cards are `lines` lines of text wide."""

    def __init__(self, host: Host, group_sizes: Sequence[int], lines: float) -> None:
        super().__init__()
        self._host, self._lines = host, lines
        self.setObjectName("felt")
        self.setStyleSheet("#felt { background: #14573a; border-radius: 10px; }")
        self.cards: Sequence[Card | None] = [None] * sum(group_sizes)
        self._faces: list[QLabel] = []
        self._captions: list[QLabel] = []
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 14, 8, 8)
        row.addStretch()
        for size in group_sizes:
            faces, group, caption = QHBoxLayout(), QVBoxLayout(), label(" ", "heading", wrap=False)
            caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
            for _card in range(size):
                self._faces.append(QLabel())
                faces.addWidget(self._faces[-1])
            self._captions.append(caption)
            group.addLayout(faces)
            group.addWidget(caption)
            row.addLayout(group)
            row.addStretch()
        self.lay(self.cards)

    def lay(self, cards: Sequence[Card | None]) -> None:
        self.cards = cards
        width = round(self._lines * self.fontMetrics().height())
        for face, card in zip(self._faces, cards, strict=True):
            face.setPixmap(self._host.card(card, width))
            face.setAccessibleName(card_name(card) if card else _("face-down card"))

    def caption(self, texts: Sequence[str]) -> None:
        for caption, text in zip(self._captions, texts, strict=True):
            caption.setText(text or " ")

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self.lay(self.cards)
        super().changeEvent(event)


def show_verdict(widget: QLabel, text: str, role: str) -> None:
    widget.setText(text)
    widget.setProperty("role", role)
    widget.style().unpolish(widget)
    widget.style().polish(widget)
