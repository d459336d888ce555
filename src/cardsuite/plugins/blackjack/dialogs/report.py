"""The report on this sitting: how closely the player kept to their system, and what the slips cost."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtWidgets import QAbstractItemView, QHBoxLayout, QHeaderView

from cardsuite.api import Cell, _
from cardsuite.widgets import Grid, Host, Sheet, label

from ..money import CENTS, as_text
from ..options import index_sets, systems_to_learn
from ..study.counting import signed
from ..study.report import Error, Report
from ..wording import move_name
from .drills import ErrorDrillSheet
from .jobs import REPORT_JOB, IndexLoader
from .parts import Tile, choice


class ReportSheet(Sheet):
    def __init__(self, host: Host) -> None:
        super().__init__(_("This Sitting"), width=44, height=29)
        self._host = host
        self.report: Report | None = None
        self._cancel: Callable[[], None] = lambda: None
        self.learning = choice(
            _("Graded against"), systems_to_learn(), host.context.preferences["learning"], self._choose
        )
        self.system, self.reason, self._loader = label("", "muted"), label(" ", "muted"), IndexLoader(host)
        self.tiles = (
            Tile(
                _("Plays right"),
                _("Your choices with cards in hand, insurance among them. After an undo, the first counts."),
            ),
            Tile(
                _("Bets right"),
                _("With Hi-Lo, bets on your ramp. With the chart alone, bets no larger than your usual one."),
            ),
            Tile(
                _("Errors cost"),
                _("What your slips gave up against your system, on average over the cards that could come."),
            ),
            Tile(
                _("Short of perfect"),
                _("What your plays gave up against a computer that remembers every card."),
            ),
        )
        headings = [_("Round"), _("Decision"), _("True count"), _("You chose"), _("Right was"), _("Cost")]
        self.grid = Grid(_("Errors"), headings, [])
        self.grid.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.grid.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        for column in range(2, len(headings)):
            self.grid.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.ResizeToContents)
        self.grid.currentCellChanged.connect(lambda row, *_rest: self._explain(row))

        top, figures = QHBoxLayout(), QHBoxLayout()
        top.addWidget(label(_("Graded against"), wrap=False))
        top.addWidget(self.learning)
        top.addWidget(self.system, 1)
        for tile in self.tiles:
            figures.addWidget(tile, 1)
        self.body.addLayout(top)
        self.body.addLayout(figures)
        self.body.addWidget(self.grid, 1)
        self.body.addWidget(self.reason)
        self.body.addWidget(self._loader)
        self.drill = self.add_button(_("Drill These"), self._drill, closes=False, left=True)
        self._grade()

    def _choose(self) -> None:
        self._host.prefer("learning", self.learning.currentData())
        self._grade()

    def _grade(self) -> None:
        host, preferences = self._host, dict(self._host.context.preferences)
        counts = preferences["learning"] == "hi-lo"
        plan = _("{indices}; ramp {ramp} at {unit} a unit").format(
            indices=index_sets()[preferences["indices"]],
            ramp=preferences["ramp"],
            unit=as_text(preferences["unit"] * CENTS),
        )
        self.system.setText(plan if counts else "")
        self._cancel()
        self.report = None
        self.grid.setRowCount(0)
        self.grid.setColumnHidden(2, not counts)
        self.drill.setEnabled(False)
        self.reason.setText(_("Grading…"))

        def ask(_indices: object) -> None:
            self._cancel = host.run(REPORT_JOB, (dict(host.rules), preferences, host.choices), self._show)

        self._loader.load(preferences["indices"] if counts and host.choices else "none", ask)

    def _show(self, report: Report) -> None:
        self.report = report
        plays, bets, cost, perfect = self.tiles
        for tile, made, wrong in (
            (plays, report.plays, report.wrong_plays),
            (bets, report.bets, report.wrong_bets),
        ):
            share = f"{100 * (made - wrong) // made}%" if made else ""
            tile.show_figure(share, _("{right:,} of {made:,}").format(right=made - wrong, made=made))
        cost.show_figure(as_text(round(report.cost)), _("against your system"))
        perfect.show_figure(as_text(round(report.against_perfect)), _("in plays, for these cards"))
        self._errors = sorted(report.errors, key=lambda error: -error.cost)
        for error in self._errors:
            self.grid.add_row(_row(error))
        self.drill.setEnabled(bool(report.errors))
        if report.errors:
            self.grid.setCurrentCell(0, 0)
        elif report.bets or report.plays:
            self.reason.setText(_("Not one error."))
        else:
            self.reason.setText(
                _("Play some rounds. Each bet and choice that you make at this table is graded here.")
            )

    def _explain(self, row: int) -> None:
        if self.report and row >= 0:
            error = self._errors[row]
            luck = (
                _("It cost nothing on average, but your plan's risk no longer holds.")
                if error.question.is_bet
                else _("The very cards left happened to favour your choice.")
            )
            self.reason.setText(f"{error.question.reason} {'' if error.cost else luck}".strip())

    def _drill(self) -> None:
        self.open(ErrorDrillSheet(self._host, [error.question for error in self._errors]))


def _row(error: Error) -> list[str | Cell]:
    question = error.question
    moves = (move_name(move) for move in (error.chosen, question.best))
    cost = Cell(as_text(round(error.cost)), "bad" if round(error.cost) else "plain")
    return [str(error.round), question.title, signed(question.true_count or 0), *moves, cost]
