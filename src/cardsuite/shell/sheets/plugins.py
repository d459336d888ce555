"""The installed plugins: what each adds, where it is from, what is wrong with it, and whether it is on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QHBoxLayout, QLabel, QVBoxLayout

from cardsuite.api import _
from cardsuite.registry import OFF_MEMO, Plugin, Registry, turned_off
from cardsuite.storage.settings import Settings
from cardsuite.widgets import Sheet, announce, label, literal

_INDENT = 26
"""Pixels, to set a plugin's details under its name rather than under the check box."""


class PluginsSheet(Sheet):
    def __init__(self, registry: Registry, settings: Settings) -> None:
        super().__init__(_("Plugins"), width=33)
        warning = _(
            "A plugin is a program, and runs with your rights: it can read and change your files. "
            "Install only those that you trust."
        )
        self.body.addWidget(label(warning, "muted"))
        self.rows = [_Row(plugin, registry, settings) for plugin in registry.plugins]
        # A plugin with a fault is why most people come here, so it must not be below the fold.
        for row in sorted(self.rows, key=lambda row: not row.plugin.fault):
            self.body.addWidget(row)
        self.body.addStretch()


class _Row(QFrame):
    def __init__(self, plugin: Plugin, registry: Registry, settings: Settings) -> None:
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
    return _("From the package {package}, in {folder}").format(package=plugin.package, folder=plugin.folder)
