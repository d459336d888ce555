"""The window's form of a `ScoreSheet`."""

from collections.abc import Sequence
from functools import partial

from cardsuite.api import ScorePage, ScoreSheet, _
from cardsuite.widgets.grid import Grid
from cardsuite.widgets.host import Host
from cardsuite.widgets.sheet import Sheet
from cardsuite.widgets.text import label

_WIDTH = 32


def score_sheet(host: Host) -> Sheet:
    """A `Dialog.build` that shows `Table.scores`. Each page after the first has a button."""
    scores = host.table.scores or ScoreSheet(_("Scores"))
    sheet = _sheet(scores.title, scores.note, scores.pages[:1])

    def open_page(page: ScorePage) -> None:
        sheet.open(_sheet(page.title, "", [page]))

    for page in scores.pages[1:]:
        sheet.add_button(page.title, partial(open_page, page), closes=False, left=True)
    return sheet


def _sheet(title: str, note: str, pages: Sequence[ScorePage]) -> Sheet:
    sheet = Sheet(title, width=_WIDTH)
    if note:
        sheet.body.addWidget(label(note, "muted"))
    for page in pages:
        grid = Grid(page.title, page.headings, page.rows)
        grid.scrollToBottom()
        sheet.body.addWidget(grid)
    return sheet
