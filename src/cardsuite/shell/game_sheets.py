"""Opens a game's own dialogs and the sheet at a round's end, and is their `Host`."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QRect, QSize, QTimer
from PySide6.QtGui import QPixmap

from cardsuite.api import CARD_HEIGHT, PERSON, Card, Context, Move, Table, Values, _, load
from cardsuite.shell.faults import contained
from cardsuite.shell.session import Session
from cardsuite.shell.stage import Errands
from cardsuite.widgets import ChoiceSheet, Sheet


class DialogHost(Errands):
    """Implements `widgets.Host` for one sheet."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.stage)
        self._session = session

    @property
    def view(self) -> Any:
        return self._session.match.view(PERSON)

    @property
    def context(self) -> Context:
        return self._session.context

    @property
    def table(self) -> Table:
        return load(self._session.game.presenter)(self.rules).table(self.view, self.context)

    @property
    def rules(self) -> Values:
        return self._session.match.rules

    @property
    def results(self) -> Sequence[Mapping[str, Any]]:
        return [each.result for each in self._session.match.record.rounds]

    def play(self, move: Move) -> str | None:
        return self._session.play(move)

    def card(self, card: Card | None, width: int) -> QPixmap:
        ratio = self._stage.table.devicePixelRatioF()
        box = QSize(round(width * ratio), round(width * ratio * CARD_HEIGHT))
        pixmap = QPixmap.fromImage(self._stage.table.scene.art.image(card, box))
        pixmap.setDevicePixelRatio(ratio)
        return pixmap

    def recall(self, key: str) -> Any:
        try:
            return json.loads(self._stage.settings.memo(self._memo(key)))
        except (ValueError, RecursionError):
            return None

    def remember(self, key: str, value: Any) -> None:
        self._stage.settings.set_memo(self._memo(key), json.dumps(value))

    def _memo(self, key: str) -> str:
        return f"{self._session.game.id}/dialog_{key}"


class GameSheets:
    def __init__(
        self, session: Session, review: Callable[[], object], play_again: Callable[[], object]
    ) -> None:
        self._session, self._layer = session, session.stage.layer
        self._review, self._play_again = review, play_again
        self._mine: list[Sheet] = []

    def close(self) -> None:
        for sheet in self._mine[::-1]:
            sheet.dismiss()

    def fail(self, error: BaseException) -> None:
        self._session.fail(error)

    @contained
    def open(self, dialog_id: str) -> None:
        self._session.director.skip()
        if not self._layer.sheets or dialog_id == "rules":
            self._show(self._build(dialog_id))

    @contained
    def open_round_end(self) -> None:
        session, table = self._session, self._session.stage.table.scene.table
        if session.one_round:
            session.set_autoplay(False)
            session.stage.table.say(_("Practice ends with this round."), lasting=True)
            if not table.sheet:
                return
        if table.sheet:
            sheet = self._build(table.sheet)
        else:
            titles = {"win": _("You win!"), "loss": _("Game over"), "draw": _("A draw")}
            ending = titles.get(session.match.record.rounds[-1].outcome or "", _("Game over"))
            sheet = ChoiceSheet(ending if session.match.over else _("End of the round"), table.summary)
        if session.demo and session.autoplay:
            QTimer.singleShot(round(5000 * session.stage.pace(True).pause), sheet, sheet.dismiss)
            sheet.closed.connect(lambda: session.next_round())
        elif session.one_round:
            sheet.add_button(_("Close"), primary=True)
        elif session.match.over:
            session.set_autoplay(False)
            if session.slot and not session.demo:
                sheet.add_button(_("Review"), self._later(self._review), left=True)
            sheet.add_button(_("Close"))
            sheet.add_button(_("Play Again"), self._later(self._play_again), primary=True)
        else:
            self._offer_to_go_on(sheet)
        self._show(sheet, None if table.sheet else session.stage.table.clearest_place)

    def _show(self, sheet: Sheet, place: Callable[[QSize], QRect] | None = None) -> None:
        self._mine.append(sheet)
        sheet.closed.connect(lambda: self._mine.remove(sheet))
        self._layer.open(sheet, place)

    def _offer_to_go_on(self, sheet: Sheet) -> None:
        session = self._session
        if session.autoplay:
            session.set_autoplay(False)  # Unless the player says otherwise.
            sheet.add_button(_("I'll Play"))
            sheet.add_button(_("Carry On with Auto Play"), lambda: session.set_autoplay(True), primary=True)
        else:
            sheet.add_button(_("Continue"), primary=True)
        sheet.closed.connect(lambda: session.next_round())

    def _later(self, action: Callable[[], object]) -> Callable[[], None]:
        """For what needs the sheet to have closed first."""
        return lambda: QTimer.singleShot(0, self._session, action)

    def _build(self, dialog_id: str) -> Sheet:
        if dialog_id == "rules":
            from cardsuite.shell.sheets.help import RulesSheet

            game = self._session.game
            return RulesSheet(game, load(game.presenter)(self._session.match.rules).rules_text())
        builders = {dialog.id: dialog.build for dialog in self._session.game.dialogs}
        if dialog_id not in builders:
            raise LookupError(f"the game has no dialog {dialog_id!r}")
        host = DialogHost(self._session)
        sheet = load(builders[dialog_id])(host)
        if not isinstance(sheet, Sheet):
            raise TypeError(f"the dialog {dialog_id!r} must be a cardsuite.widgets.Sheet")
        sheet.closed.connect(lambda: host.cancel())
        return sheet
