"""The installed plugins: what each adds, where it is from and whether it is on. Adds and removes wheels."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from cardsuite.api import _
from cardsuite.paths import Folders
from cardsuite.registry import OFF_MEMO, Plugin, Registry, adding, turned_off
from cardsuite.registry.wheel import Wheel, WheelError, read_wheel, rights_warning
from cardsuite.shell.sheets.option_editors import StatusLine
from cardsuite.storage.files import reason
from cardsuite.storage.settings import Settings
from cardsuite.widgets import ChoiceSheet, Sheet, announce, button, label, literal
from cardsuite.widgets.files import ask_for_file

_INDENT = 26
"""Pixels, to set a plugin's details under its name rather than under the check box."""


class PluginList(QWidget):
    asked = Signal(object)
    """Carries a sheet to lay over this page."""
    changed = Signal()
    """The registry has gained or lost a package."""

    def __init__(self, registry: Registry, settings: Settings, folders: Folders) -> None:
        super().__init__()
        self._registry, self._settings, self._folders = registry, settings, folders
        self.add_button = button(_("Add a Plugin…"), self._choose_file)
        top = QHBoxLayout()
        top.setSpacing(14)
        top.addWidget(
            label(_("Games and decks from other people come as wheel files. Drop one here."), "muted"), 1
        )
        top.addWidget(self.add_button)
        self.status = StatusLine()
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(top)
        layout.addWidget(self.status)
        layout.addWidget(self._scroll, 1)
        self._list_rows()

    def offer(self, path: Path) -> None:
        """Ask whether to add a wheel, or say why it cannot be."""
        try:
            wheel = read_wheel(path, self._registry.plugins)
        except WheelError as error:
            self._refuse(path, str(error))
            return
        self.status.say("")
        question = _AddSheet(wheel, partial(adding.add, wheel, self._folders, self._registry))
        question.ended.connect(lambda fault: self._refuse(path, fault) if fault else self._added(wheel))
        self.asked.emit(question)

    def _choose_file(self) -> None:
        ask_for_file(self.window(), _("Add a Plugin"), _("Wheels (*.whl);;All files (*)"), self.offer)

    def _refuse(self, path: Path, cause: str) -> None:
        self.status.say(_("{file} is refused: {reason}").format(file=path.name, reason=cause), bad=True)

    def _added(self, wheel: Wheel) -> None:
        self._reload(wheel.package)
        self.status.say(_("Added {package} {version}.").format(package=wheel.package, version=wheel.version))

    def _ask_to_remove(self, plugin: Plugin) -> None:
        title = _("Remove {package}?").format(package=plugin.package)
        answers = [(_("Cancel"), None), (_("Remove"), partial(self._remove, plugin))]
        self.asked.emit(ChoiceSheet(title, _("Its saved games, statistics and settings are kept."), answers))

    def _remove(self, plugin: Plugin) -> None:
        try:
            adding.remove(plugin.folder, self._folders)
        except OSError as error:
            self.status.say(_("It cannot be removed: {reason}").format(reason=reason(error)), bad=True)
        else:
            self._reload(plugin.package)
            self.status.say(_("Removed {package}.").format(package=plugin.package))

    def _reload(self, package: str) -> None:
        adding.reload(package, self._folders, self._registry, turned_off(self._settings.memo(OFF_MEMO)))
        self._list_rows()
        self.changed.emit()

    def _list_rows(self) -> None:
        content = QWidget()
        content.setObjectName("sheetBody")
        rows = QVBoxLayout(content)
        rows.setContentsMargins(0, 0, 4, 0)
        rows.setSpacing(4)
        # A plugin with a fault is why most people come here, so it must not be below the fold.
        plugins = sorted(self._registry.plugins, key=lambda each: (not each.fault, not each.added))
        self.rows = [_Row(each, self._registry, self._settings, self._ask_to_remove) for each in plugins]
        for row in self.rows:
            rows.addWidget(row)
        rows.addStretch()
        self._scroll.setWidget(content)


class _AddSheet(Sheet):
    """Shows what a wheel is, and stays while it is tried out."""

    ended = Signal(str)
    """With the reason if it was refused."""
    _tried = Signal(str)

    def __init__(self, wheel: Wheel, add: Callable[[], None]) -> None:
        super().__init__(_("Add this plugin?"))
        self._add, self._busy = add, False
        facts = QGridLayout()
        facts.setColumnStretch(1, 1)
        facts.setHorizontalSpacing(14)
        for row, (caption, fact) in enumerate(wheel.facts()):
            facts.addWidget(label(caption, "heading", wrap=False), row, 0, Qt.AlignmentFlag.AlignTop)
            facts.addWidget(text := label(fact), row, 1)
            text.setMinimumWidth(1)
        self.body.addLayout(facts)
        self.body.addWidget(label(rights_warning(), "warning"))
        self.setAccessibleDescription(" ".join([*map(": ".join, wheel.facts()), rights_warning()]))
        self._cancel = self.add_button(_("Cancel"))
        self._yes = self.add_button(_("Add"), self._begin, primary=True, closes=False)
        self.setFocusProxy(self._cancel)  # A stray Enter is no yes.
        self._tried.connect(self._end, Qt.ConnectionType.QueuedConnection)

    def dismiss(self) -> None:
        if not self._busy:
            super().dismiss()

    def _begin(self) -> None:
        self._busy = True
        self._yes.setText(_("Adding…"))
        self._yes.setEnabled(False)
        self._cancel.setEnabled(False)
        threading.Thread(target=self._try, name="adding a plugin").start()

    def _try(self) -> None:
        fault = _("it could not be unpacked")
        try:
            self._add()
            fault = ""
        except WheelError as error:
            fault = str(error)
        finally:
            self._tried.emit(fault)

    def _end(self, fault: str) -> None:
        self._busy = False
        self.dismiss()
        self.ended.emit(fault)


class _Row(QFrame):
    def __init__(
        self, plugin: Plugin, registry: Registry, settings: Settings, remove: Callable[[Plugin], None]
    ) -> None:
        super().__init__()
        self.plugin, self._registry, self._settings = plugin, registry, settings
        self.setProperty("role", "tile")

        self.switch = QCheckBox(literal(plugin.name))
        self.switch.setStyleSheet("font-weight: bold;")
        self.switch.setChecked(self._is_on())
        self.switch.toggled.connect(self._turn)
        self.status = label(self._status(), "heading", wrap=False)
        heading = QHBoxLayout()
        heading.setSpacing(10)
        heading.addWidget(self.switch)
        heading.addWidget(label(plugin.version, "muted", wrap=False))
        heading.addStretch()
        heading.addWidget(self.status)
        if plugin.added:
            heading.addWidget(remover := button(_("Remove…"), partial(remove, plugin)))
            remover.setAccessibleName(_("Remove {package}").format(package=plugin.package))

        details = [
            label(_additions(plugin)),
            label(_("Not loaded: {reason}").format(reason=plugin.fault) if plugin.fault else "", "bad"),
            label(_origin(plugin), "muted"),
        ]
        self.switch.setAccessibleDescription(" ".join(each.text() for each in details))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 8, 12, 9)
        layout.setSpacing(2)
        layout.addLayout(heading)
        for detail in filter(QLabel.text, details):
            detail.setIndent(_INDENT)
            detail.setMinimumWidth(1)  # A long path must not widen the sheet.
            detail.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            layout.addWidget(detail)

    def _is_on(self) -> bool:
        """For the next start."""
        guard = self._registry.guard
        given_up = guard and guard.has_given_up_on(self.plugin)
        return not given_up and self.plugin.name not in turned_off(self._settings.memo(OFF_MEMO))

    def _status(self) -> str:
        was_on = self.plugin.enabled and not self.plugin.skipped
        if self._is_on() != was_on:
            return _("Off from the next start") if was_on else _("On from the next start")
        if not was_on:
            return _("Off")
        return "" if self.plugin.loaded or self.plugin.fault else _("Not loaded in safe mode")

    def _turn(self, on: bool) -> None:
        off, name = turned_off(self._settings.memo(OFF_MEMO)), {self.plugin.name}
        self._settings.set_memo(OFF_MEMO, ", ".join(sorted(off - name if on else off | name)))
        if on and self._registry.guard:
            self._registry.guard.forgive(self.plugin)
        self.status.setText(self._status())
        announce(self, self.status.text())


def _additions(plugin: Plugin) -> str:
    kinds = (
        (_("Games: {names}"), [game.title for game in plugin.games]),
        (_("Decks: {names}"), [deck.title for deck in plugin.decks]),
        (_("Commands: {names}"), [command.name for command in plugin.commands]),
    )
    return "  ·  ".join(text.format(names=", ".join(names)) for text, names in kinds if names)


def _origin(plugin: Plugin) -> str:
    if plugin.built_in:
        return _("Built in")
    if plugin.added:
        return _("From the package {package}, which you added").format(package=plugin.package)
    return _("From the package {package}, in {folder}").format(package=plugin.package, folder=plugin.folder)
