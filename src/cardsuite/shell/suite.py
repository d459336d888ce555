"""Decides what the window shows: the chooser, a game, practice, or a review."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout

from cardsuite.api import Game, Values, _, load
from cardsuite.paths import Folders
from cardsuite.registry import Registry, describe
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record
from cardsuite.runner.review import branch
from cardsuite.shell.background import Background
from cardsuite.shell.decks.card_art import CardArt
from cardsuite.shell.decks.library import DeckLibrary
from cardsuite.shell.game_sheets import GameSheets
from cardsuite.shell.session import Session
from cardsuite.shell.shelf import Shelf
from cardsuite.shell.sound import Sounds
from cardsuite.shell.stage import Stage
from cardsuite.shell.table.input.offer import Offer
from cardsuite.shell.table.widget import TableWidget
from cardsuite.shell.window import Window
from cardsuite.storage.saves import SaveSlot
from cardsuite.storage.settings import Settings
from cardsuite.widgets import ChoiceSheet, button, label

if TYPE_CHECKING:
    from cardsuite.shell.chooser import Chooser
    from cardsuite.shell.review import Review

LAST_GAME_MEMO = "last_game"
RETRY_MILLISECONDS = 3000


class Suite(QObject):
    changed = Signal()
    """What the menus may offer has changed."""
    export_wanted = Signal(object)

    def __init__(self, window: Window, folders: Folders, settings: Settings, registry: Registry) -> None:
        super().__init__()
        self.folders, self.settings, self.registry = folders, settings, registry
        self.decks = DeckLibrary(folders, registry.decks)
        self._notices = list(registry.notices)
        self._deck_notice: str | None = None
        self._shelf = Shelf(folders)
        self._may_lose = False
        self._changed_keys: set[str] = set()
        """Settings that have changed and that no game has taken up yet."""
        self.window = window
        self.table = TableWidget(self._art(), settings["table/felt"])
        self.window.pages.addWidget(self.table)
        self.stage = Stage(self.table, self.window.layer, Sounds(), Background(folders), settings)
        self.chooser: Chooser | None = None
        self.slot: SaveSlot | None = None
        self.session: Session | None = None
        self.sheets: GameSheets | None = None
        self.review: Review | None = None
        self._real: Match | None = None
        """The slot's game, also while a review or practice has the table."""
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MILLISECONDS)
        self._retry.timeout.connect(self._save_again)
        self._set_volume()

        settings.changed.connect(self._setting_changed)
        self.window.closing.connect(self._close)
        self.window.layer.changed.connect(self._sheets_changed)
        self.table.chosen.connect(lambda move: self.session and self.session.choose(move))
        self.table.hurried.connect(lambda: self.session and self.session.hurry())
        self.table.opened.connect(lambda dialog: self.sheets and self.sheets.open(dialog))
        self.table.refused.connect(lambda reason: self.stage.refuse(reason))
        self.table.sounded.connect(lambda name: self.stage.sounds.play(name))
        self.table.reshaped.connect(self._show_afresh)

    def show_chooser(self) -> None:
        from cardsuite.shell.chooser import Chooser

        last = self.slot.game.id if self.slot else ""
        self._leave_game()
        if not self.chooser:
            self.chooser = Chooser(self.stage, self.registry, self.folders)
            self.chooser.chosen.connect(self.open_game)
            self.window.pages.addWidget(self.chooser)
        self.window.pages.setCurrentWidget(self.chooser)
        self.chooser.refresh()
        for tile in sorted(self.chooser.tiles, key=lambda tile: tile.game.id != last)[:1]:
            tile.setFocus()
        self.settings.set_memo(LAST_GAME_MEMO, "")
        self.window.setWindowTitle("cardsuite")
        self._update()

    def take_up_plugins(self) -> None:
        """Call when the registry has gained or lost a package. A game whose code has changed is left."""
        if self.chooser:
            self.chooser.deleteLater()
            self.chooser = None
        if not self.slot or self.registry.games.get(self.slot.game.id) is not self.slot.game:
            self.show_chooser()

    def open_game(
        self, game_id: str, rules: Values | None = None, seed: int | None = None, demo: bool = False
    ) -> None:
        """Continue a game's saved record. Rules or a seed ask for a new one."""
        self._leave_game()
        game = self.registry.games[game_id]
        self.slot, self._real = self._shelf.take(game, demo)
        if not self.slot.acquire():
            self.show_chooser()
            text = _("{game} is open in another window. Close it there first, so that no move is lost.")
            self.stage.tell(_("Already open"), text.format(game=game.title))
            return
        with self._opening(game), self.registry.starting(game_id, "resume"):
            load(game.engine)  # If this fails, the plugin is at fault and the save must stay where it is.
            self._real = self._real or self.slot.load()
            if not demo:
                self.settings.set_memo(LAST_GAME_MEMO, game_id)
            if self._real and not self._real.over and rules is None and seed is None:
                self._seat(self._real, self.slot)
            else:
                self.new_game(self.settings.rules(game) if rules is None else rules, seed)

    def new_game(self, rules: Values, seed: int | None = None) -> None:
        assert self.slot
        game, old = self.slot.game, self.real_match
        with self._opening(game):
            record = Record(game.id, dict(rules), carry=old.carry if old else None)
            record.seed = record.seed if seed is None else seed
            match = Match(game, record)
            self._clear_table()
            self._changed_keys -= {f"{game.id}/{key}" for key in rules}
            self.slot.replace(old, match)
            self._real = match
            self._seat(match, self.slot)

    @property
    def real_match(self) -> Match | None:
        return self.session.match if self.session and self.session.slot else self._real

    def start_review(self, game: Game, record: Record, round_index: int) -> None:
        from cardsuite.shell.review import Review

        with self._opening(game):
            review = Review(self.stage, game, record, round_index)
            self._clear_table()
            self._show_table(_("{game}: review").format(game=game.title))
            review.finished.connect(self.go_back)
            review.practise.connect(lambda steps: self.practise(game, record, steps, one_round=True))
            review.export.connect(lambda: self.export_wanted.emit(record))
            self.window.set_bar(review)
            self.review = review
            review.begin()
            self._update()

    def _review_last_round(self) -> None:
        if match := self.real_match:
            self.start_review(match.game, match.record, len(match.record.rounds) - 1)

    def practise(self, game: Game, record: Record, steps: int, *, one_round: bool = False) -> None:
        """Past the reviewed round, practice would show the coming cards of the game in play."""
        with self._opening(game):
            match = branch(game, record, steps)
            self._clear_table()
            bar = QFrame()
            bar.setObjectName("bar")
            row = QHBoxLayout(bar)
            row.setContentsMargins(12, 4, 12, 4)
            row.addWidget(label(_("Practice: nothing here is saved or counted.")), 1)
            row.addWidget(button(_("End Practice"), self.go_back))
            self.window.set_bar(bar)
            self._seat(match, None, one_round)

    def go_back(self) -> None:
        """From a review or practice to wherever the player was."""
        self._clear_table()
        if self._real and self.slot:
            with self._opening(self._real.game):
                self._seat(self._real, self.slot)
        else:
            self.show_chooser()

    def _close(self, event: QCloseEvent) -> None:
        if self._retry.isActive():
            self._save_again()
        trouble = (self.slot and not self.slot.demo and self.slot.trouble) or self._shelf.trouble
        if trouble and not self._may_lose:
            event.ignore()
            self._may_lose = True  # Closing again while the question is open answers it.
            text = _("{trouble}\n\nIf you exit now, your latest moves are lost.").format(trouble=trouble)
            sheet = ChoiceSheet(
                _("Exit without saving?"), text, [(_("Exit"), self.window.close), (_("Stay"), None)]
            )
            sheet.closed.connect(lambda: setattr(self, "_may_lose", False))
            self.window.layer.open(sheet)
            return
        self._leave_game()
        self._shelf.close()
        self._retry.stop()
        self.stage.background.close()
        self.stage.sounds.close()

    @contextmanager
    def _opening(self, game: Game) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            logging.getLogger(__name__).exception("%s cannot be opened", game.id)
            self.show_chooser()
            text = _("{reason}\n\nIts saved game, if there is one, is kept.").format(reason=describe(error))
            self.stage.tell(_("{game} cannot be opened").format(game=game.title), text)

    def _seat(self, match: Match, slot: SaveSlot | None, one_round: bool = False) -> None:
        session, title = Session(self.stage, match, slot, one_round=one_round), match.game.title
        self._show_table(
            _("{game}: practice").format(game=title)
            if not slot
            else _("{game}: demonstration").format(game=title)
            if slot.demo
            else title
        )
        self.session, self.sheets = session, GameSheets(session, self._review_last_round, self._play_again)
        session.changed.connect(self._update)
        session.round_ended.connect(lambda: self.sheets and self.sheets.open_round_end())
        session.failed.connect(self._show_fault)
        session.begin()
        self._pass_on_rule_changes()

    def _pass_on_rule_changes(self) -> None:
        if not (session := self.session) or not session.slot:
            return
        for rule in session.game.rules:
            if rule.move and (key := f"{session.game.id}/{rule.key}") in self._changed_keys:
                self._changed_keys.remove(key)
                session.change_rule(rule.key, self.settings[key])

    def next_rules(self) -> Values:
        """Those of the game in play, unless the player has changed the settings' since."""
        assert self.slot
        game, match = self.slot.game, self.real_match
        changed = any(f"{game.id}/{rule.key}" in self._changed_keys for rule in game.rules)
        return match.rules if match and not changed else self.settings.rules(game)

    def _play_again(self) -> None:
        if self.session and not self.session.slot:
            self.session.next_round()
        else:
            self.new_game(self.next_rules())

    def _show_table(self, title: str) -> None:
        self.window.setWindowTitle(f"{title} \N{EM DASH} cardsuite")
        self.window.pages.setCurrentWidget(self.table)
        if not self.window.layer.sheets:
            self.table.setFocus()

    def _clear_table(self) -> None:
        self._real = self.real_match
        if self.session:
            self.session.close()
            self.session.deleteLater()
        if self.sheets:
            self.sheets.close()
        if self.review:
            self.review.cancel_jobs()
        self.session = self.sheets = self.review = None
        self.window.set_bar(None)
        self.table.clear()

    def _leave_game(self) -> None:
        self._clear_table()
        if self.slot:
            self._shelf.put(self.slot, self._real)
        self.slot = self._real = None

    def _show_fault(self, reason: str) -> None:
        assert self.session
        session = self.session
        self.table.handling.set_offer(Offer())
        text = _("{reason}\n\nThe game is kept as it stood. The details are in {log}.")
        title = _("{game} has hit a fault and is paused").format(game=session.game.title)
        sheet = ChoiceSheet(title, text.format(reason=reason, log=self.folders.logs))
        chosen: list[Callable[[], object]] = [self.show_chooser]
        sheet.add_button(_("Choose Game"))
        if session.slot:  # A fault that comes back at every try must not bar the game for good.
            rules = self.settings.rules(session.game)
            sheet.add_button(_("New Game"), lambda: chosen.append(lambda: self.new_game(rules)))
        sheet.add_button(_("Try Again"), lambda: chosen.append(session.begin), primary=True)
        sheet.closed.connect(lambda: QTimer.singleShot(0, session, lambda: chosen[-1]()))
        self.window.layer.open(sheet)

    def _update(self) -> None:
        trouble = (self.slot and self.slot.trouble) or self._shelf.trouble or self.settings.trouble
        self.window.warn(trouble)
        if trouble and not self._retry.isActive():
            self._retry.start()
        self._notices += self.settings.take_notices() + (self.slot.take_notices() if self.slot else [])
        if self._notices:
            QTimer.singleShot(0, self, self._show_notices)
        self.changed.emit()

    def _show_notices(self) -> None:
        notices, self._notices = self._notices, []
        if notices and self.slot and self.slot.demo:  # A demonstration never waits for an answer.
            self.table.say(notices[0], notices[1:])
        elif notices:
            self.stage.tell(_("Please note"), "\n\n".join(notices))

    def _save_again(self) -> None:
        self.settings.retry()
        self._shelf.save_again()
        if self.slot and (match := self.real_match):
            self.slot.save(match)
        self._update()

    def _sheets_changed(self) -> None:
        if self.window.layer.sheets:
            self.table.handling.release_hold()
        else:
            QTimer.singleShot(0, self, self._resume)  # Whatever closed the sheet has its say first.
        self.changed.emit()

    def _resume(self) -> None:
        if self.session and not self.window.layer.sheets:
            self.session.settle()
            self.table.take_focus()
        elif self.review and not self.window.layer.sheets:
            self.review.slider.setFocus()

    def _show_afresh(self) -> None:
        if self.session:
            self.session.director.skip()
        if self.session:
            self.session.settle()
        elif self.review:
            self.review.show_position()

    def _setting_changed(self, key: str) -> None:
        if key in ("table/deck", "table/back", "table/felt"):
            self.table.set_look(self._art(), self.settings["table/felt"])
        self._set_volume()
        self._changed_keys.add(key)
        self._pass_on_rule_changes()
        if self.chooser and self.chooser.isVisible() and not key.startswith("sound/"):
            self.chooser.refresh()
        self._show_afresh()
        self._update()

    def _art(self) -> CardArt:
        art = self.decks.open(self.settings["table/deck"], self.settings["table/back"])
        if art.notice and art.notice != self._deck_notice:  # Once, not at every change of felt.
            self._notices.append(art.notice)
        self._deck_notice = art.notice
        return art

    def _set_volume(self) -> None:
        self.stage.sounds.volume = self.settings["sound/volume"]
        self.stage.sounds.muted = self.settings["sound/muted"]
