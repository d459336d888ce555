"""Opens a game's dialogs wherever the window could."""

import sys
from collections.abc import Hashable

from cardsuite.api import Button, RoundEnd, Table
from cardsuite.runner.match import Match
from cardsuite.testing.failures import BreachError
from cardsuite.testing.host import StandInHost
from cardsuite.testing.scripted import ScriptedDeal


class DialogChecks:
    """Each is opened once in each kind of position, since some take seconds to fill."""

    def __init__(self) -> None:
        self._opened: set[Hashable] = set()
        self._filled: set[str] = set()

    def check(self, match: Match, table: Table) -> None:
        ended = isinstance(match.turn, RoundEnd)
        if not ended and not isinstance(match.turn, int):
            return
        controls = [control for panel in table.panels for row in panel.rows for control in row]
        offered = {each.opens for each in controls if isinstance(each, Button) and not each.off}
        for dialog in match.game.dialogs:
            position = dialog.id, ended, match.over, bool(match.rounds_done), dialog.id in offered
            within_reach = dialog.in_menu or dialog.id in offered or (ended and dialog.id == table.sheet)
            if within_reach and position not in self._opened:
                self._opened.add(position)
                try:
                    self._open(StandInHost(ScriptedDeal._resumed(match.game, match.record)), dialog.id)
                except (Exception, SystemExit) as error:
                    raise BreachError(f"the dialog {dialog.id!r} fails") from error

    def _open(self, host: StandInHost, dialog_id: str) -> None:
        from PySide6.QtCore import QSize

        # Qt only prints what is raised while it paints or calls a slot.
        raised: list[BaseException] = []
        hook, sys.excepthook = sys.excepthook, lambda _kind, error, _trace: raised.append(error)
        try:
            sheet = host.open(dialog_id)
            sheet.prepare()
            if dialog_id not in self._filled:
                self._filled.add(dialog_id)
                host.finish_jobs()
            sheet.resize(sheet.size_within(QSize(780, 550)))
            sheet.grab()
            sheet.dismiss()
            sheet.deleteLater()
        finally:
            sys.excepthook = hook
        for error in raised:
            raise error
