"""The menu bar. A game's own entries come from its description."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QMenu, QToolBar, QToolButton, QWidget

from cardsuite.api import Game, Option, OptionError, Value, _
from cardsuite.app.session import Session
from cardsuite.shell.menus.actions import SheetActions
from cardsuite.shell.panes.display import WindowDisplay
from cardsuite.shell.panes.table import TablePane
from cardsuite.widgets import literal, theme

Standard = QKeySequence.StandardKey
Condition = Callable[[], object]
MAC_KEYS = {
    "Ctrl+H": "",
    "Ctrl+Alt+H": "",
    "Ctrl+M": "Ctrl+Shift+M",
    "Ctrl+?": "",
    "F11": "",
    "Ctrl+Space": "",
}
"""Those that macOS keeps for itself, where Qt's Ctrl is Command, and what stands in for each."""


class Menus(QObject):
    def __init__(self, display: WindowDisplay, actions: SheetActions) -> None:
        super().__init__(display.window)
        self._display, self._suite, self._actions = display, display.suite, actions
        self._enabled: dict[QAction, Condition] = {}
        self._checked: dict[QAction, Condition] = {}
        self._session: Session | None = None
        self._of_game: list[QAction] = []
        bar = display.window.menuBar()
        self._game_menu, self._move_menu = bar.addMenu(_("&Game")), bar.addMenu(_("&Move"))
        self._learn_menu = bar.addMenu(_("&Learn"))
        self._learn_menu.aboutToShow.connect(self._fill_learn_menu)  # Plugins come and go.
        self._options_menu, help_menu = bar.addMenu(_("&Options")), bar.addMenu(_("&Help"))
        at_hand = [*self._fill_move_menu(), self._fill_game_menu()]
        self._learn_menu.addAction("…")  # macOS hides a menu that is empty.
        self._fill_options_menu()
        self._add(
            help_menu, _("&Rules"), actions.rules, "F1", Standard.HelpContents, when=self._may_show_rules
        )
        self._add(help_menu, _("&Keys"), actions.keys)
        self._add(help_menu, _("&About"), actions.about).setMenuRole(QAction.MenuRole.AboutRole)
        self._corner = _tool_buttons(at_hand)
        if bar.isNativeMenuBar():  # Which lies outside the window, and has no corner.
            display.window.addToolBar(_tool_bar(self._corner))
        else:
            bar.setCornerWidget(self._corner)
        self._corner.show()
        display.updated.connect(self._update)
        self._update()

    def _fill_game_menu(self) -> QAction:
        menu, suite, actions = self._game_menu, self._suite, self._actions

        def at_table() -> Game | None:
            return self._shown_game() if self._free() else None

        def exportable() -> bool:
            return bool((session := self._playing()) and session.frame.rights.export)

        def for_game(text: str, act: Callable[[Game], object], *keys: Any) -> QAction:
            return self._add(menu, text, lambda: (game := at_table()) and act(game), *keys, when=at_table)

        for_game(
            _("&New Game…"),
            lambda game: self._leave_for(partial(suite.choose_rules, game)),
            Standard.New,
            "F2",
        )
        self._add(menu, _("Play with &Friends…"), actions.friends)
        home = self._add(menu, _("&Home"), partial(self._leave_for, suite.show_home), "Ctrl+G", when=at_table)
        self._dialogs_end = menu.addSeparator()
        for_game(_("&Statistics"), actions.statistics, "Ctrl+T")
        self._review = for_game("", lambda game: self._leave_for(partial(actions.review, game)), "Ctrl+R")
        self._add(menu, _("&Open Record…"), partial(self._leave_for, actions.open_record), Standard.Open)
        self._add(menu, _("&Export Record…"), suite.export, "Ctrl+E", when=exportable)
        menu.addSeparator()
        leave = self._add(
            menu, _("E&xit"), self._display.window.close, "Ctrl+Q", Standard.Quit, when=lambda: True
        )
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        return home

    def _fill_move_menu(self) -> list[QAction]:
        def add(text: str, act: Callable[[TablePane], object], right: str, *keys: Any) -> QAction:
            def when() -> object:
                return (session := self._playing()) and getattr(session.frame.rights, right)

            def use() -> None:
                if isinstance(pane := self._display.pane, TablePane) and when():
                    act(pane)

            return self._add(self._move_menu, text, use, *keys, when=when)

        undo = add(_("&Undo"), TablePane.undo, "undo", Standard.Undo)
        add(_("&Redo"), TablePane.redo, "redo", Standard.Redo, "Ctrl+Y")
        hint = add(_("&Hint"), TablePane.hint, "hint", "Ctrl+H", "Ctrl+I")
        auto = add(_("&Auto Play"), TablePane.switch_autoplay, "autoplay", "Ctrl+P")
        self._check(auto, lambda: self._suite.session and self._suite.session.autoplay)
        hand = self._display.playback.widget.handling
        self._add(
            self._move_menu,
            _("&Sort Hand"),
            hand.sort_hand,
            when=lambda: self._playing() and hand.arrangement.orders,
        )
        hand.rearranged.connect(self._update)
        self._move_menu.addSeparator()
        return [undo, hint, auto]

    def _fill_learn_menu(self) -> None:
        menu, suite = self._learn_menu, self._suite
        menu.clear()
        for group in suite.ways_to_learn():
            menu.addSeparator()  # Qt shows none at an end, or after another.
            for entry in group:
                action = menu.addAction(literal(entry.text), partial(self._leave_for, entry.act))
                action.setEnabled(self._free())

    def _fill_options_menu(self) -> None:
        menu, actions, settings, window = (
            self._options_menu,
            self._actions,
            self._display.settings,
            self._display.window,
        )
        speed = settings.option("table/speed")
        self._speed = self._submenu(speed, speed.key, ("fast", "medium", "slow"), lambda: settings[speed.key])
        menu.addAction(self._speed)
        self._add(menu, _("Card &Deck…"), lambda: actions.preferences("deck"))
        self._add(menu, _("Set Player &Name…"), actions.name)
        menu.addSeparator()
        mute = self._add(
            menu, _("&Mute"), lambda: settings.set("sound/muted", not settings["sound/muted"]), "Ctrl+M"
        )
        self._check(mute, lambda: settings["sound/muted"])

        def fill_screen() -> None:
            window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

        self._add(menu, _("&Full Screen"), fill_screen, "F11", Standard.FullScreen, when=lambda: True)
        menu.addSeparator()
        preferences = self._add(menu, _("&Preferences…"), actions.preferences, "Ctrl+,", Standard.Preferences)
        preferences.setMenuRole(QAction.MenuRole.PreferencesRole)
        self._add(menu, _("P&lugins…"), actions.plugins)

    def _fill_for(self, session: Session) -> None:
        display, settings, game = self._display, self._display.settings, session.game
        for dialog in game.dialogs:
            if dialog.in_menu:
                opener = partial(display.open, dialog.id)
                self._of_game.append(
                    self._action(literal(dialog.title), opener, dialog.key, when=self._playing)
                )
                if dialog.teaches:  # It is listed under Learn, but its key works all the same.
                    display.window.addAction(self._of_game[-1])
                else:
                    self._game_menu.insertAction(self._dialogs_end, self._of_game[-1])
        for own in session.menu():
            act = partial(display.perform, own.act)
            self._of_game.append(self._action(literal(own.text), act, when=self._playing))
            self._game_menu.insertAction(self._dialogs_end, self._of_game[-1])
        for entry in game.menu_moves:
            mover = partial(display.playback.widget.chosen.emit, entry.move)
            self._of_game.append(
                self._add(self._move_menu, literal(entry.title), mover, entry.key, when=self._playing)
            )
        for option in (each for each in (*game.rules, *game.preferences) if each.menu):
            key = f"{game.id}/{option.key}"

            def value(option: Option = option, key: str = key) -> Any:
                return session.viewer.rules[option.key] if option.move else settings[key]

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
        try:
            self._display.settings.set(key, value)
        except OptionError as error:
            self._display.playback.refuse(str(error))
        else:
            self._suite.setting_chosen(key)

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
        names = [each.toString() for sequences in bound for each in sequences]
        if sys.platform == "darwin":
            names = [MAC_KEYS.get(name, name) for name in names]
        action.setShortcuts([QKeySequence(name) for name in dict.fromkeys(names) if name])
        action.setAutoRepeat(False)  # One press makes one decision.
        action.triggered.connect(lambda: act())
        action.triggered.connect(self._update)
        self._enabled[action] = when or self._free
        return action

    def _check(self, action: QAction, when: Condition) -> None:
        action.setCheckable(True)
        self._checked[action] = when

    def _leave_for(self, act: Any) -> None:
        self._display.perform(partial(self._suite.leave_for, act))

    def _shown_game(self) -> Game | None:
        return self._suite.current.game if self._suite.current else None

    def _free(self) -> bool:
        return not self._display.window.layer.sheets

    def _playing(self) -> Session | None:
        return self._suite.session if self._free() else None

    def _may_show_rules(self) -> bool:
        return not any(sheet.property("help") for sheet in self._display.window.layer.sheets)

    def _update(self) -> None:
        if (session := self._suite.session) is not self._session:
            for action in self._of_game:
                del self._enabled[action]
                action.setVisible(False)
                owner = action.parent()
                (owner if isinstance(owner, QMenu) else action).deleteLater()
            self._session, self._of_game = session, []
            if session:
                self._fill_for(session)
        shown = self._shown_game()
        name = shown.round_names[0] if shown else _("round")
        self._review.setText(_("&Review a {round}…").format(round=literal(name.capitalize())))
        for action, when in self._enabled.items():
            action.setEnabled(bool(when()))
        for action, when in self._checked.items():
            action.setChecked(bool(when()))


def _tool_bar(strip: QWidget) -> QToolBar:
    bar = QToolBar(movable=False)
    bar.toggleViewAction().setVisible(False)
    bar.setStyleSheet(theme.style_sheet("menus", bar.fontInfo().pixelSize()))
    bar.addWidget(strip)
    return bar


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
