"""The notices and licences of the work of others that the suite runs on."""

from PySide6.QtWidgets import QComboBox, QTextBrowser

from cardsuite.api import _
from cardsuite.registry.licences import notices
from cardsuite.widgets import Sheet


class LicencesSheet(Sheet):
    def __init__(self) -> None:
        super().__init__(_("Licences"), width=38, height=30)
        texts = notices()
        part, page = QComboBox(), QTextBrowser()
        part.setAccessibleName(_("Part of the program"))
        part.setMaxVisibleItems(16)
        page.setAccessibleName(_("Its licence"))
        page.setTabChangesFocus(True)
        part.currentTextChanged.connect(lambda title: page.setPlainText(texts[title]))
        part.addItems(list(texts))
        self.body.addWidget(part)
        self.body.addWidget(page, 1)
        self.setFocusProxy(part)
