"""The menu bar. A game's own entries come from its description."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QMenu, QToolButton, QWidget

from cardsuite.api import Game, Option, OptionError, Value, _
from cardsuite.shell.commands import Commands
from cardsuite.shell.session import Session
from cardsuite.shell.suite import Suite
from cardsuite.widgets import literal

Standard = QKeySequence.StandardKey
Condition = Callable[[], object]


class Menus(QObject):
    def __init__(self, suite: Suite, commands: Commands) -> None:
        super().__init__(suite.window)
        self._suite, self._commands = suite, commands
        self._enabled: dict[QAction, Condition] = {}
        self._checked: dict[QAction, Condition] = {}
        self._game: Game | None = None
        self._of_game: list[QAction] = []
        bar = suite.window.menuBar()
        self._game_menu, self._move_menu = bar.addMenu(_("&Game")), bar.addMenu(_("&Move"))
        self._options_menu, help_menu = bar.addMenu(_("&Options")), bar.addMenu(_("&Help"))
        at_hand = [*self._fill_move_menu(), self._fill_game_menu()]
        self._fill_options_menu()
        self._add(
            help_menu, _("&Rules"), commands.rules, "F1", Standard.HelpContents, when=self._may_show_rules
        )
        self._add(help_menu, _("&Keys"), commands.keys)
        self._add(help_menu, _("&About"), commands.about).setMenuRole(QAction.MenuRole.AboutRole)
        self._corner = _tool_buttons(at_hand)
        bar.setCornerWidget(self._corner)
        self._corner.show()
        suite.changed.connect(self._update)
        self._update()

    def _fill_game_menu(self) -> QAction:
        menu, suite, commands = self._game_menu, self._suite, self._commands

        def at_table() -> object:
            return self._free() and suite.slot

        self._add(menu, _("&New Game…"), commands.new_game, Standard.New, "F2", when=at_table)
        choose = self._add(
            menu,
            _("&Choose Game"),
            suite.show_chooser,
            "Ctrl+G",
            when=lambda: self._free() and suite.table.isVisible(),
        )
        choose.setIconText(_("Games"))
        self._dialogs_end = menu.addSeparator()
        self._add(menu, _("&Statistics"), commands.statistics, "Ctrl+T", when=at_table)
        self._add(menu, _("&Review a Round…"), commands.review, "Ctrl+R", when=at_table)
        self._add(menu, _("&Open Record…"), commands.open_record, Standard.Open)
        self._add(menu, _("&Export Record…"), commands.export_record, "Ctrl+E", when=self._playing)
        menu.addSeparator()
        leave = self._add(menu, _("E&xit"), suite.window.close, "Ctrl+Q", Standard.Quit, when=lambda: True)
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        return choose

    def _fill_move_menu(self) -> list[QAction]:
        def add(
            text: str, act: Callable[[Session], object], able: Callable[[Session], object], *keys: Any
        ) -> QAction:
            def when() -> object:
                return (session := self._playing()) and able(session)

            return self._add(
                self._move_menu, text, lambda: (s := self._playing()) and act(s), *keys, when=when
            )

        undo = add(_("&Undo"), Session.undo, lambda s: s.can_undo, Standard.Undo)
        add(_("&Redo"), Session.redo, lambda s: s.can_redo, Standard.Redo, "Ctrl+Y")
        hint = add(_("&Hint"), Session.hint, lambda s: s.can_hint, "Ctrl+H", "Ctrl+I")
        auto = add(
            _("&Auto Play"), lambda s: s.set_autoplay(not s.autoplay), lambda s: not s.match.over, "Ctrl+P"
        )
        self._check(auto, lambda: self._suite.session and self._suite.session.autoplay)
        self._move_menu.addSeparator()
        return [undo, hint, auto]

    def _fill_options_menu(self) -> None:
        menu, commands, settings, window = (
            self._options_menu,
            self._commands,
            self._suite.settings,
            self._suite.window,
        )
        speed = settings.option("table/speed")
        self._speed = self._submenu(speed, speed.key, ("fast", "medium", "slow"), lambda: settings[speed.key])
        menu.addAction(self._speed)
        self._add(menu, _("Card &Deck…"), lambda: commands.preferences("deck"))
        self._add(menu, _("Set Player &Name…"), commands.name)
        menu.addSeparator()
        mute = self._add(
            menu, _("&Mute"), lambda: settings.set("sound/muted", not settings["sound/muted"]), "Ctrl+M"
        )
        self._check(mute, lambda: settings["sound/muted"])

        def fill_screen() -> None:
            window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

        self._add(menu, _("&Full Screen"), fill_screen, "F11", Standard.FullScreen, when=lambda: True)
        menu.addSeparator()
        preferences = self._add(
            menu, _("&Preferences…"), commands.preferences, "Ctrl+,", Standard.Preferences
        )
        preferences.setMenuRole(QAction.MenuRole.PreferencesRole)
        self._add(menu, _("P&lugins…"), commands.plugins)

    def _fill_for(self, game: Game) -> None:
        suite, settings = self._suite, self._suite.settings
        for dialog in game.dialogs:
            if dialog.in_menu:
                opener = partial(suite.table.opened.emit, dialog.id)
                action = self._action(literal(dialog.title), opener, dialog.key, when=self._playing)
                self._game_menu.insertAction(self._dialogs_end, action)
                self._of_game.append(action)
        for entry in game.menu_moves:
            mover = partial(suite.table.chosen.emit, entry.move)
            self._of_game.append(
                self._add(self._move_menu, literal(entry.title), mover, entry.key, when=self._playing)
            )
        for option in (each for each in (*game.rules, *game.preferences) if each.menu):
            key = f"{game.id}/{option.key}"

            def value(option: Option = option, key: str = key) -> Any:
                return (
                    suite.session.match.rules[option.key] if option.move and suite.session else settings[key]
                )

            self._of_game.append(self._submenu(option, key, option.menu, value))
            self._options_menu.insertAction(self._speed, self._of_game[-1])

    def _submenu(
        self, option: Option, key: str, values: tuple[Value, ...], now: Callable[[], Any]
    ) -> QAction:
        menu = QMenu(literal(option.title), self._options_menu)

        def fill() -> None:
            menu.clear()
            current = now()
            for value in dict.fromkeys([*values, current]):
                action = menu.addAction(literal(option.label(value)))
                action.setCheckable(True)
                action.setChecked(value == current)
                action.triggered.connect(lambda _on=False, value=value: self._choose(key, value))

        menu.aboutToShow.connect(fill)
        self._enabled[menu.menuAction()] = self._free
        return menu.menuAction()

    def _choose(self, key: str, value: Value) -> None:
        suite = self._suite
        try:
            suite.settings.set(key, value)
        except OptionError as error:
            suite.stage.refuse(str(error))
            return
        # The game in play may differ from a setting that needed no change.
        if suite.session and key.startswith(f"{suite.session.game.id}/"):
            suite.session.change_rule(key.partition("/")[2], value)

    def _add(
        self, menu: QMenu, text: str, act: Callable[[], object], *keys: Any, when: Condition | None = None
    ) -> QAction:
        action = self._action(text, act, *keys, when=when)
        menu.addAction(action)
        return action

    def _action(self, text: str, act: Callable[[], object], *keys: Any, when: Condition | None) -> QAction:
        action = QAction(text, self)
        bound = (
            QKeySequence.keyBindings(key) if isinstance(key, Standard) else [QKeySequence(key)]
            for key in keys
            if key
        )
        action.setShortcuts(
            list({each.toString(): each for sequences in bound for each in sequences}.values())
        )
        action.triggered.connect(lambda: act())
        action.triggered.connect(self._update)
        self._enabled[action] = when or self._free
        return action

    def _check(self, action: QAction, when: Condition) -> None:
        action.setCheckable(True)
        self._checked[action] = when

    def _free(self) -> bool:
        return not self._suite.window.layer.sheets

    def _playing(self) -> Session | None:
        return self._suite.session if self._free() else None

    def _may_show_rules(self) -> bool:
        return not any(sheet.property("help") for sheet in self._suite.window.layer.sheets)

    def _update(self) -> None:
        game = self._suite.session.game if self._suite.session else None
        if game is not self._game:
            for action in self._of_game:
                del self._enabled[action]
                action.setVisible(False)
                owner = action.parent()
                (owner if isinstance(owner, QMenu) else action).deleteLater()
            self._game, self._of_game = game, []
            if game:
                self._fill_for(game)
        for action, when in self._enabled.items():
            action.setEnabled(bool(when()))
        for action, when in self._checked.items():
            action.setChecked(bool(when()))


def _tool_buttons(actions: list[QAction]) -> QWidget:
    strip = QWidget()
    row = QHBoxLayout(strip)
    row.setContentsMargins(0, 0, 4, 0)
    row.setSpacing(2)
    for action in actions:
        tool = QToolButton()
        tool.setDefaultAction(action)
        tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        action.setToolTip(
            f"{action.iconText()} ({action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})"
        )
        row.addWidget(tool)
    return strip
