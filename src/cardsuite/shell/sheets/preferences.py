"""The Preferences sheet, generated from the declared options. Every change applies at once."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from cardsuite.api import Choice, Game, OptionError, Value, _
from cardsuite.registry import Registry
from cardsuite.shell.decks.library import DeckLibrary
from cardsuite.shell.sheets.option_editors import (
    Edited,
    Editor,
    StatusLine,
    editor_for,
    slider_for,
)
from cardsuite.shell.sheets.option_form import OptionForm
from cardsuite.shell.sheets.portrait_strip import portrait_editor
from cardsuite.shell.table.paint.felt import cloth
from cardsuite.storage.rule_draft import RuleDraft
from cardsuite.storage.rule_sets import differences, in_words
from cardsuite.storage.settings import Settings
from cardsuite.storage.settings import options as declared
from cardsuite.widgets import Sheet
from cardsuite.widgets.lists import SideList

if TYPE_CHECKING:
    from cardsuite.shell.sheets.plugins import PluginList


class _Page(QWidget):
    refused = Signal(str)
    """Why the page's values cannot be used as they stand, or "" once they can."""
    noted = Signal(str)

    def __init__(self, settings: Settings, keys: Sequence[str], content: QWidget) -> None:
        super().__init__()
        self.settings, self.keys = settings, keys
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(content)

    def refresh(self) -> None:
        """Show the settings in force."""
        raise NotImplementedError


class _TablePage(_Page):
    def __init__(self, settings: Settings) -> None:
        options = [
            each for each in declared.suite_options() if each.key not in (declared.DECK, declared.BACK)
        ]
        self.form = OptionForm()
        # Reset keeps the player's name and portrait.
        super().__init__(
            settings, [each.key for each in options if not each.key.startswith("player/")], self.form
        )
        special: dict[str, Callable[..., Editor]] = {
            declared.PORTRAIT: portrait_editor,
            declared.FELT: _felt_editor,
            declared.VOLUME: slider_for,
        }
        for option in options:
            self.form.add_option(option, special.get(option.key, editor_for))
        self.form.edited.connect(settings.set)

    def refresh(self) -> None:
        self.form.show_values(self.settings.as_dict())


def _felt_editor(option: Choice, edited: Edited) -> Editor:
    editor = editor_for(option, edited)
    if isinstance(box := editor.widget, QComboBox):
        box.setIconSize(QSize(36, 16))
        for index, felt in enumerate(option.labels):
            box.setItemIcon(index, QIcon(cloth(felt, box.iconSize(), 2.0)))
    return editor


class _DeckPage(_Page):
    def __init__(self, settings: Settings, decks: DeckLibrary) -> None:
        from cardsuite.shell.decks.picker import DeckPicker

        self.picker = DeckPicker(decks, settings[declared.DECK], settings[declared.BACK])
        super().__init__(settings, [declared.DECK, declared.BACK], self.picker)
        self.picker.changed.connect(self._chosen)

    def _chosen(self, deck_id: str, back_id: str) -> None:
        try:
            self.settings.set(declared.DECK, deck_id)
            self.settings.set(declared.BACK, back_id)
        except OptionError as error:
            self.refused.emit(str(error))

    def refresh(self) -> None:
        self.picker.preview.felt = self.settings["table/felt"]
        self.picker.set_choice(self.settings[declared.DECK], self.settings[declared.BACK])


class _PluginsPage(_Page):
    def __init__(self, settings: Settings, plugins: "PluginList") -> None:
        super().__init__(settings, [], plugins)
        self.plugins = plugins

    def refresh(self) -> None:
        pass


class _GamePage(_Page):
    """Its rules are a draft, since the way from one possible number to another may pass an impossible one."""

    def __init__(self, settings: Settings, game: Game) -> None:
        self.form = OptionForm()
        super().__init__(settings, [option.key for option in declared.game_options(game)], self.form)
        self._game = game
        self._draft = RuleDraft(game, settings.rules(game))
        rules = declared.rule_options(game)
        at_once = [*(rule for rule in rules if rule.move), *declared.preference_options(game)]
        self.form.add_group(_("Play"), at_once)
        self.form.add_group(
            _("Computer players"), declared.level_options(game) + declared.seat_level_options(game)
        )
        self.form.add_group(_("Their names"), declared.name_options(game))
        explained = _("Sets all of the house rules below.")
        presets = [replace(option, help=explained) for option in declared.preset_options(game)]
        self.form.add_group(_("Rules for the next game"), presets + [rule for rule in rules if not rule.move])
        if not self.keys:
            self.form.add_heading(_("{game} has no settings of its own.").format(game=game.title))
        self.form.edited.connect(self._edited)

    def refresh(self) -> None:
        self._draft = RuleDraft(self._game, self.settings.rules(self._game))
        self.form.show_values(self.settings.as_dict())
        self._annotate()
        self.refused.emit("")

    def _edited(self, key: str, value: Value) -> None:
        game, name = self._game, key.partition("/")[2]
        if name not in self._draft.rules:
            self.settings.set(key, value)
            if name in ("preset", "level"):
                self.refresh()
            self._annotate()
            return
        along = self._draft.change(name, value)
        self.form.show_values({f"{game.id}/{rule}": each for rule, each in self._draft.rules.items()})
        self._annotate()
        try:
            self.settings.remember_rules(game, self.settings.preset(game), self._draft.rules)
        except OptionError as error:
            self.refused.emit(_("Not applied yet: {reason}").format(reason=in_words(game, str(error))))
        else:
            self.refused.emit("")
            if along:
                self.noted.emit(along)

    def _annotate(self) -> None:
        for level in self._game.levels if declared.level_options(self._game) else ():
            if level.id == self.settings.level(self._game):
                self.form.explain(f"{self._game.id}/level", level.help)
        changed = differences(self._game, self.settings.preset(self._game), self._draft.rules)
        self.form.mark_changed(f"{self._game.id}/{rule.key}" for rule in changed)


class PreferencesSheet(Sheet):
    """`page` is "table", "deck", "plugin" or a game's id."""

    plugins_changed = Signal()

    def __init__(self, settings: Settings, registry: Registry, decks: DeckLibrary, page: str = "") -> None:
        super().__init__(_("Preferences"), width=47, height=34)
        self._settings, self._registry, self._decks = settings, registry, decks
        self._builders: dict[str, Callable[[], _Page]] = {}
        self._built: dict[str, _Page] = {}
        self.pages = SideList(_("Pages"))
        self._stack = QStackedWidget()
        self.status = StatusLine()
        across = QHBoxLayout()
        across.setSpacing(12)
        across.addWidget(self.pages)
        across.addWidget(self._stack, 1)
        self.body.addLayout(across, 1)
        self.body.addWidget(self.status)
        self.reset_button = self.add_button(_("Reset this page"), self._reset, closes=False, left=True)
        self._done = self.add_button(_("Done"), primary=True)
        self.setFocusProxy(self.pages)
        self.pages.currentRowChanged.connect(self._show_page)
        self.setAcceptDrops(True)
        self._list_pages(page)

    @property
    def page(self) -> _Page:
        return self._built[list(self._builders)[self.pages.currentRow()]]

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.pages.setCurrentRow(list(self._builders).index("plugin"))
        assert isinstance(self.page, _PluginsPage)
        for url in event.mimeData().urls()[:1]:
            self.page.plugins.offer(Path(url.toLocalFile()))

    def dismiss(self) -> None:
        for form in self.findChildren(OptionForm):
            form.commit()
        super().dismiss()

    def _list_pages(self, shown: str) -> None:
        settings, games = self._settings, self._registry.games.values()
        for game in games:
            settings.declare(game)
        pages: list[tuple[str, str, Callable[[], _Page]]] = [
            ("table", _("Table"), partial(_TablePage, settings)),
            ("deck", _("Deck"), partial(_DeckPage, settings, self._decks)),
            *((game.id, game.title, partial(_GamePage, settings, game)) for game in games),
            ("plugin", _("Plugins"), self._plugins_page),
        ]
        self._builders = {name: build for name, _title, build in pages}
        with QSignalBlocker(self.pages):
            self.pages.clear()
            self.pages.addItems([title for _name, title, _build in pages])
        self.pages.setCurrentRow(list(self._builders).index(shown) if shown in self._builders else 0)

    def _plugins_page(self) -> _Page:
        from cardsuite.shell.sheets.plugins import PluginList

        plugins = PluginList(self._registry, self._settings, self._decks.folders)
        plugins.asked.connect(self.open)
        plugins.changed.connect(self._take_up_plugins)
        return _PluginsPage(self._settings, plugins)

    def _take_up_plugins(self) -> None:
        self.plugins_changed.emit()
        for name in self._built.keys() - {"plugin"}:
            self._built.pop(name).deleteLater()
        self._list_pages("plugin")
        self.pages.setFocus()

    def _show_page(self, row: int) -> None:
        name = list(self._builders)[row]
        if name not in self._built:  # Only now, since the decks take a while to list.
            self._built[name] = self._builders[name]()
            self._built[name].refused.connect(self._show_refusal)
            self._built[name].noted.connect(self.status.say)
            self._stack.addWidget(self._built[name])
        self.reset_button.setVisible(bool(self.page.keys))
        self._stack.setCurrentWidget(self.page)
        self._show_refusal("")
        self.page.refresh()
        for before, after in pairwise([self.pages, *_tab_stops(self.page), self.reset_button, self._done]):
            self.setTabOrder(before, after)

    def _show_refusal(self, reason: str) -> None:
        self.status.say(reason or self._settings.trouble, bad=True)

    def _reset(self) -> None:
        self._settings.reset(self.page.keys)
        self.page.refresh()


def _tab_stops(page: QWidget) -> list[QWidget]:
    """A page's controls in their order. Made late, they would otherwise come after the sheet's buttons."""
    # Not nextInFocusChain(): before 6.12, PySide gives the window to the page, and drops both together.
    tab = Qt.FocusPolicy.TabFocus.value
    widgets = filter(page.isAncestorOf, page.findChildren(QWidget))  # Leaves out drop-down lists.
    return [widget for widget in widgets if widget.focusPolicy().value & tab and not widget.focusProxy()]
