"""The menu bar. A game's own entries come from its description."""

import sys
from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QMenu, QToolBar, QToolButton, QWidget

from cardsuite.api import Game, Option, OptionError, Value, _
from cardsuite.play.table import CardTable
from cardsuite.shell.menus.actions import SheetActions
from cardsuite.shell.playing.session import Session
from cardsuite.shell.screens.switcher import Screens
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
    def __init__(self, screens: Screens, actions: SheetActions) -> None:
        super().__init__(screens.window)
        self._screens, self._actions = screens, actions
        self._enabled: dict[QAction, Condition] = {}
        self._checked: dict[QAction, Condition] = {}
        self._game: Game | None = None
        self._of_game: list[QAction] = []
        bar = screens.window.menuBar()
        self._game_menu, self._move_menu = bar.addMenu(_("&Game")), bar.addMenu(_("&Move"))
        self._learn_menu = bar.addMenu(_("&Learn"))
        self._learn_menu.aboutToShow.connect(self._fill_learn_menu)  # Plugins come and go.
        self._options_menu, help_menu = bar.addMenu(_("&Options")), bar.addMenu(_("&Help"))
        at_hand = [*self._fill_move_menu(), self._fill_game_menu()]
        self._fill_learn_menu()
        self._fill_options_menu()
        self._add(
            help_menu, _("&Rules"), actions.rules, "F1", Standard.HelpContents, when=self._may_show_rules
        )
        self._add(help_menu, _("&Keys"), actions.keys)
        self._add(help_menu, _("&About"), actions.about).setMenuRole(QAction.MenuRole.AboutRole)
        self._corner = _tool_buttons(at_hand)
        if bar.isNativeMenuBar():  # Which lies outside the window, and has no corner.
            screens.window.addToolBar(_tool_bar(self._corner))
        else:
            bar.setCornerWidget(self._corner)
        self._corner.show()
        screens.changed.connect(self._update)
        self._update()

    def _fill_game_menu(self) -> QAction:
        menu, screens, actions = self._game_menu, self._screens, self._actions

        def at_table() -> Game | None:
            return screens.current.game if self._free() else None

        def saved_table() -> CardTable | None:
            session = self._playing()
            return session.table if session and session.coach and session.table.slot else None

        def for_game(text: str, act: Callable[[Game], object], *keys: Any) -> QAction:
            return self._add(menu, text, lambda: (game := at_table()) and act(game), *keys, when=at_table)

        def export() -> None:
            if table := saved_table():
                actions.export_record(table.match.record)

        for_game(_("&New Game…"), actions.new_game, Standard.New, "F2")
        self._add(menu, _("Play with &Friends…"), actions.friends)
        home = self._add(menu, _("&Home"), screens.show_home, "Ctrl+G", when=at_table)
        self._dialogs_end = menu.addSeparator()
        for_game(_("&Statistics"), actions.statistics, "Ctrl+T")
        self._review = for_game("", actions.review, "Ctrl+R")
        self._add(menu, _("&Open Record…"), actions.open_record, Standard.Open)
        self._add(menu, _("&Export Record…"), export, "Ctrl+E", when=saved_table)
        menu.addSeparator()
        leave = self._add(menu, _("E&xit"), screens.window.close, "Ctrl+Q", Standard.Quit, when=lambda: True)
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        return home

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
            _("&Auto Play"),
            lambda s: s.set_autoplay(not s.autoplay),
            lambda s: s.coach and not s.frame.game_over,
            "Ctrl+P",
        )
        self._check(auto, lambda: self._screens.session and self._screens.session.autoplay)
        hand = self._screens.playback.widget.handling
        add(_("&Sort Hand"), lambda _s: hand.sort_hand(), lambda _s: hand.arrangement.orders)
        hand.rearranged.connect(self._update)
        self._move_menu.addSeparator()
        return [undo, hint, auto]

    def _fill_learn_menu(self) -> None:
        menu, screens = self._learn_menu, self._screens
        menu.clear()
        for text, offers, act in (
            (_("{game} Lessons…"), attrgetter("lessons"), screens.learn),
            (_("Today's Deal: {game}"), attrgetter("daily"), screens.play_daily),
        ):
            menu.addSeparator()
            for game in filter(offers, screens.registry.games.values()):
                action = menu.addAction(literal(text.format(game=game.title)))
                action.triggered.connect(lambda _on=False, act=act, game=game: act(game))
                action.setEnabled(self._free())

    def _fill_options_menu(self) -> None:
        menu, actions, settings, window = (
            self._options_menu,
            self._actions,
            self._screens.settings,
            self._screens.window,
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

    def _fill_for(self, game: Game) -> None:
        screens, settings = self._screens, self._screens.settings
        for dialog in game.dialogs:
            if dialog.in_menu:
                opener = partial(screens.open_dialog, dialog.id)
                action = self._action(literal(dialog.title), opener, dialog.key, when=self._playing)
                self._game_menu.insertAction(self._dialogs_end, action)
                self._of_game.append(action)
        if game.patience:
            self._fill_for_patience()
        for entry in game.menu_moves:
            mover = partial(screens.playback.widget.chosen.emit, entry.move)
            self._of_game.append(
                self._add(self._move_menu, literal(entry.title), mover, entry.key, when=self._playing)
            )
        for option in (each for each in (*game.rules, *game.preferences) if each.menu):
            key = f"{game.id}/{option.key}"

            def value(option: Option = option, key: str = key) -> Any:
                return (
                    screens.session.viewer.rules[option.key]
                    if option.move and screens.session
                    else settings[key]
                )

            self._of_game.append(self._submenu(option, key, option.menu, value))
            self._options_menu.insertAction(self._speed, self._of_game[-1])

    def _fill_for_patience(self) -> None:
        from cardsuite.shell.screens.patience import PatienceScreen

        def screen() -> PatienceScreen | None:
            shown = self._screens.current
            return shown if isinstance(shown, PatienceScreen) and self._free() else None

        def add(text: str, act: Callable[[PatienceScreen], object]) -> None:
            self._of_game.append(self._action(text, lambda: (s := screen()) and act(s), when=screen))
            self._game_menu.insertAction(self._dialogs_end, self._of_game[-1])

        add(_("Restart This &Deal"), lambda shown: shown.restart())
        add(_("Deal Num&ber…"), PatienceScreen.ask_for_number)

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
            self._screens.settings.set(key, value)
        except OptionError as error:
            self._screens.playback.refuse(str(error))
        else:
            self._screens.setting_chosen(key)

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

    def _free(self) -> bool:
        return not self._screens.window.layer.sheets

    def _playing(self) -> Session | None:
        return self._screens.session if self._free() else None

    def _may_show_rules(self) -> bool:
        return not any(sheet.property("help") for sheet in self._screens.window.layer.sheets)

    def _update(self) -> None:
        game = self._screens.session.game if self._screens.session else None
        if game is not self._game:
            for action in self._of_game:
                del self._enabled[action]
                action.setVisible(False)
                owner = action.parent()
                (owner if isinstance(owner, QMenu) else action).deleteLater()
            self._game, self._of_game = game, []
            if game:
                self._fill_for(game)
        shown = self._screens.current.game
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
