"""The one sheet that draws `Content`."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QPushButton, QSpinBox, QWidget

from cardsuite import widgets
from cardsuite.api import _
from cardsuite.app import content as parts
from cardsuite.app.content import Act, Action, AskFile, AskText, Content, Model
from cardsuite.shell.sheets.stack import Stack, Views
from cardsuite.widgets import Sheet, literal

_USED = parts.Pickers, parts.People, parts.Form, parts.Rows, parts.Listing, parts.Markdown
"""The keyboard starts on the first of these."""


class ContentSheet(Sheet):
    def __init__(self, source: Content | Model, views: Views | None = None) -> None:
        shown = source if isinstance(source, Content) else source.content()
        assert shown
        super().__init__(shown.title, width=shown.width, height=shown.height)
        self.source, self.shown, self._views = source, shown, views or {}
        self.acted: Callable[[], object] = lambda: None
        self._pressable: list[tuple[Action, QPushButton]] = []
        self._poll = QTimer(self, singleShot=True, interval=100)
        self._poll.timeout.connect(self.refresh)
        self._stack = Stack(self.body, self.perform, self._views)
        if isinstance(source, Model):
            source.changed = self.refresh
            self.closed.connect(lambda: source.close())
        self.setAcceptDrops(bool(shown.dropped))
        self._show(shown)
        used = [widget for slot, widget in self._stack.leaves() if isinstance(slot.part, _USED)]
        first = [self._pressable[0][1]] if shown.careful else _tab_stops(used)
        for widget in first[:1]:
            self.setFocusProxy(widget)

    def part(self, kind: type) -> Any:
        """The widget of the first part of a kind."""
        return next(widget for slot, widget in self._stack.leaves() if isinstance(slot.part, kind))

    def refresh(self) -> None:
        if isinstance(self.source, Model) and not self._dismissed:
            if shown := self.source.content():
                self._show(shown)
            else:
                super().dismiss()

    def dismiss(self) -> None:
        self._commit()
        if not self.shown.busy:
            super().dismiss()

    def perform(self, act: Act | None, arguments: tuple[Any, ...] = (), closes: bool = False) -> None:
        if self._dismissed:
            return
        if closes:
            self.dismiss()
        match act(*arguments) if act else None:
            case Content() | Model() as source:
                self._open_over(ContentSheet(source, self._views))
            case AskText(title, question, text, accept):
                self._open_over(widgets.TextSheet(title, question, text, accept))
            case AskFile(title, kinds, chosen, new_name):
                dialog = widgets.ask_for_file(
                    self.window(), title, kinds, lambda path: self.perform(chosen, (path,)), new_name
                )
                self.closed.connect(dialog.reject)
        self.refresh()
        self.acted()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.perform(self.shown.dropped, (Path(event.mimeData().urls()[0].toLocalFile()),))

    def _open_over(self, sheet: Sheet) -> None:
        self.open(sheet)
        sheet.closed.connect(self.refresh)
        if isinstance(sheet, ContentSheet):  # Its answers close it before they act.
            sheet.acted = self.refresh

    def _commit(self) -> None:
        """Take a number that is typed but not yet entered."""
        for box in self.findChildren(QSpinBox):
            box.interpretText()

    def _show(self, shown: Content) -> None:
        self.shown, focused = shown, QApplication.focusWidget()
        self.title.setText(shown.title)
        self.setAccessibleName(shown.title)
        rebuilt = self._stack.show(shown.parts) | self._show_actions(shown.actions)
        leaves = list(self._stack.leaves())
        for slot, _widget in leaves:
            slot.has_button = any(action.primary and not action.act for action in shown.actions)
        said = (slot.part.text for slot, _widget in leaves if isinstance(slot.part, parts.Words))
        self.setAccessibleDescription(" ".join(filter(None, said)))
        if any(
            isinstance(slot.part, parts.Meter) and slot.part.share is not None for slot, _widget in leaves
        ):
            self._poll.start()
        if rebuilt and self.isVisible():
            self._order_tabs()
            if focused and self.isAncestorOf(focused) and not focused.isVisible():
                heir = self._primary or self._pressable[-1][1]
                heir.show()
                heir.setFocus()

    def _show_actions(self, actions: Sequence[Action]) -> bool:
        if all(action.left for action in actions):
            actions = [*actions, Action(_("Close"), lambda: None, primary=True)]
        rebuilt = [(new.left, new.primary) for new in actions] != [
            (old.left, old.primary) for old, _button in self._pressable
        ]
        if rebuilt:
            self._remove_buttons()
        buttons = [button for _action, button in self._pressable]
        for at, action in enumerate(actions):
            if rebuilt:
                press = partial(self._press, at)
                buttons.insert(
                    at, self.add_button("", press, primary=action.primary, closes=False, left=action.left)
                )
            buttons[at].setText(literal(action.text))
            buttons[at].setAccessibleName(action.name)
            buttons[at].setEnabled(not action.off)
        self._pressable = list(zip(actions, buttons, strict=False))
        return rebuilt

    def _press(self, at: int) -> None:
        self._commit()
        action = self._pressable[at][0]
        lists = [slot.choose for slot, _widget in self._stack.leaves() if slot.choose]
        if action.primary and not action.act and lists:
            lists[0]()
        elif not action.off:
            self.perform(action.act, (), action.closes)

    def prepare(self) -> QWidget:
        first = super().prepare()
        self._order_tabs()
        return first

    def _order_tabs(self) -> None:
        """As they are laid out. Widgets that are made late would otherwise come after the buttons."""
        stops = _tab_stops([widget for _slot, widget in self._stack.leaves()])
        for before, after in pairwise([*stops, *(button for _action, button in self._pressable)]):
            self.setTabOrder(before, after)


def _tab_stops(views: Sequence[QWidget]) -> list[QWidget]:
    # Not nextInFocusChain(): before 6.12, PySide gives the window to the page, and drops both together.
    tab = Qt.FocusPolicy.TabFocus.value
    # A drop-down's list is a child of it, but lies in a window of its own.
    widgets = (
        each for view in views for each in (view, *filter(view.isAncestorOf, view.findChildren(QWidget)))
    )
    return [each for each in widgets if each.focusPolicy().value & tab and not each.focusProxy()]
