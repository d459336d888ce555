"""The strategy chart on paper, and as a PDF file."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPagedPaintDevice,
    QPageLayout,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
)
from PySide6.QtWidgets import QDialog, QWidget

from cardsuite.api import _
from cardsuite.widgets import theme

from ..study.chart import UPCARDS
from ..study.pages import Entry, Page, Section, letters
from ..study.words import kind_names, value_name
from ..wording import move_name
from .chart_grid import COLOURS, INK

_WIDTH = 900


def chart_html(rules: str, pages: Sequence[Page]) -> str:
    parts = [f"<h1>{escape(_('Blackjack strategy'))}</h1><p>{escape(rules)}</p>"]
    for page in pages:
        key = f"<br><p>{' &nbsp; '.join(map(_key, page.actions))}</p><p>{escape(page.note)}</p>"
        cells = [f'<td width="{_WIDTH // 2}">{each}</td>' for each in (*map(_table, page.sections), key)]
        rows = "".join(f"<tr>{''.join(cells[first : first + 2])}</tr>" for first in range(0, len(cells), 2))
        title = f"<h2>{escape(page.title)}</h2>" if len(pages) > 1 else ""
        parts.append(f'{title}<table cellpadding="4">{rows}</table>')
    return "".join(parts)


def _key(action: str) -> str:
    letter, name = escape(letters()[action]), escape(move_name(action))
    return f'<span style="background: {COLOURS[action]}">&nbsp;{letter}&nbsp;</span> {name}'


def _table(section: Section) -> str:
    head = "".join(f'<th width="8.6%">{escape(value_name(upcard))}</th>' for upcard in UPCARDS)
    rows = [f"<th></th>{head}"]
    rows += [f"<th>{escape(name)}</th>{''.join(map(_cell, entries))}" for name, entries in section.rows]
    title, body = escape(kind_names()[section.kind]), "".join(f"<tr>{row}</tr>" for row in rows)
    return f'<h3>{title}</h3><table width="97%" cellspacing="1" cellpadding="2">{body}</table>'


def _cell(entry: Entry) -> str:
    """A printer may have no colour, so the play below an index has its letter."""
    below = f"<br><small>{escape(letters()[entry.by.below].lower())}</small>" if entry.by else ""
    text, colour = f"<nobr><b>{escape(entry.code)}</b></nobr>{below}", COLOURS.get(entry.action, "#f4f4f4")
    return f'<td align="center" valign="middle" bgcolor="{colour}">{text}</td>'


def _draw(html: str, device: QPagedPaintDevice) -> None:
    """Scaled to fill one page."""
    document, font = QTextDocument(), QFont(theme.TYPEFACE)
    font.setPixelSize(13)
    document.setDefaultFont(font)
    document.setHtml(f'<body style="color: {INK}">{html}</body>')
    document.setTextWidth(_WIDTH)
    size = document.size()
    scale = (
        size.scaled(QSizeF(device.width(), device.height()), Qt.AspectRatioMode.KeepAspectRatio).width()
        / size.width()
    )
    with QPainter(device) as painter:
        painter.scale(scale, scale)
        document.drawContents(painter)


def as_pdf(html: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(_("Blackjack strategy"))
    writer.setPageMargins(QMarginsF(12, 12, 12, 12), QPageLayout.Unit.Millimeter)
    _draw(html, writer)
    return bytes(buffer.data().data())


def print_chart(sheet: QWidget, html: str) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # It loads the system's printing libraries.

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageMargins(QMarginsF(12, 12, 12, 12), QPageLayout.Unit.Millimeter)
    dialog = QPrintDialog(printer, sheet.window())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setPalette(QPalette(QColor("#efefef")))  # Where Qt draws the dialog itself, its icons are dark.
    dialog.finished.connect(lambda accepted: _draw(html, printer) if accepted else None)
    QDialog.open(dialog)
