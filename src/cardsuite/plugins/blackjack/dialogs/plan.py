"""The betting plan. The worker plays block after block, and any edit is judged at once from their tally."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QHBoxLayout, QLineEdit

from cardsuite.api import Number, OptionError, _
from cardsuite.widgets import ChoiceSheet, Host, Sheet, label, tooltip

from ..money import CENTS, LARGEST_BUY_IN, as_change, as_text
from ..options import index_sets
from ..ramp import LARGEST_STEP, Ramp, ramp_text, read_ramp
from ..rules import Rules
from ..study.plan import Outlook, Tally, propose_ramp, why_no_plan
from ..study.words import percent
from .jobs import BLOCK_JOB, IndexLoader
from .parts import Tile, choice, field, form, read_number, show_verdict
from .plots import FAN_SHARES, CountPlot, FanPlot

#: The win per hour is then known to within a few percent of itself.
ENOUGH_ROUNDS = 200_000_000
#: Fewer leave the edge at high counts too uncertain to fit a ramp to.
ROUNDS_TO_PROPOSE = 5_000_000
_MEMORY = "plan"
_FAN_HOURS = [500 * (step / 24) ** 2 for step in range(25)]


class Plan(NamedTuple):
    ramp: Ramp
    unit: int
    bankroll: int
    rounds_an_hour: int


def plan_sheet(host: Host) -> Sheet:
    if why_no_plan(Rules.from_options(host.rules)):
        text = _(
            "A plan cannot be simulated where the dealer draws with each hit, as in Classic."
            " Choose a casino table, such as Vegas, under New Game."
        )
        return ChoiceSheet(_("Betting Plan"), text)
    return PlanSheet(host)


def _whole(line: QLineEdit, most: int) -> int:
    return Number(line.accessibleName(), "", 1, 1, most).parse(line.text().strip().removeprefix("$"))


class PlanSheet(Sheet):
    def __init__(self, host: Host) -> None:
        super().__init__(_("Betting Plan"), width=52, height=31)
        self._host, self.rules, preferences = host, Rules.from_options(host.rules), host.context.preferences
        self.tally = Tally()
        self.plan: Plan | None = None
        self._blocks, self._refusal = 0, ""
        self._cancel: Callable[[], None] = lambda: None
        kept = memory if isinstance(memory := host.recall(_MEMORY), dict) else {}
        self.ramp = field(_("Ramp: units at counts ≤0, 1, 2…"), preferences["ramp"])
        self.unit = field(_("Unit ($)"), f"{max(preferences['unit'], self.rules.min_bet):,}")
        self.bankroll = field(_("Bankroll ($)"), str(kept.get("bankroll", "10,000")))
        self.pace = field(_("Rounds an hour"), str(kept.get("pace", "100")))
        self.ramp.setToolTip(
            tooltip(_("The last bet holds from its count up. A bet of 0 watches the round."))
        )
        self.indices = choice(_("Play"), index_sets(), preferences["indices"], self._start)
        for line in (self.ramp, self.unit, self.bankroll, self.pace):
            line.textChanged.connect(lambda: self._read())
        self.tiles = (
            Tile(_("Win an hour"), _("The average, and the standard error of that estimate.")),
            Tile(_("Standard deviation"), _("Two hours in three end within this much of the average.")),
            Tile(
                _("Risk of ruin"),
                _("The chance of ever losing the whole bankroll, if you never change the unit."),
            ),
            Tile(_("N0"), _("How long until the expected win equals one standard deviation.")),
            Tile(
                _("SCORE"),
                _("The win in 100 rounds when $10,000 is bet for the fastest growth. It compares games."),
            ),
        )
        self.by_count, self.fan = CountPlot(), FanPlot()
        self.status, self._loader = label(" ", "muted"), IndexLoader(host)
        self._lay_out()
        self.propose = self.add_button(
            _("Propose a Ramp…"), lambda: self.open(ProposalSheet(self)), closes=False, left=True
        )
        self.setFocusProxy(self.ramp)
        self.closed.connect(self._keep)
        self._start()

    def _lay_out(self) -> None:
        inputs, figures, plots = (
            form(self.ramp, self.unit, self.bankroll, self.pace, self.indices),
            QHBoxLayout(),
            QHBoxLayout(),
        )
        inputs.setColumnStretch(0, 2)
        for tile in self.tiles:
            figures.addWidget(tile, 1)
        plots.addWidget(self.by_count, 1)
        plots.addWidget(self.fan, 1)
        self.body.addLayout(inputs)
        self.body.addLayout(figures)
        self.body.addLayout(plots, 1)
        self.body.addWidget(self.status)
        self.body.addWidget(self._loader)

    def _keep(self) -> None:
        """The report on a sitting and the hint for a bet go by this plan."""
        self._host.prefer("indices", self.indices.currentData())
        if plan := self.plan:
            self._host.prefer("ramp", ramp_text(plan.ramp))
            self._host.prefer("unit", plan.unit)
            self._host.remember(
                _MEMORY, {"bankroll": f"{plan.bankroll:,}", "pace": f"{plan.rounds_an_hour:,}"}
            )

    def _start(self) -> None:
        self._cancel()
        self.tally, self._blocks = Tally(), 0
        self._read()
        self._loader.load(self.indices.currentData(), lambda _indices: self._play_on())

    def _play_on(self) -> None:
        arguments = dict(self._host.rules), self.indices.currentData(), 0, self._blocks
        self._cancel = self._host.run(BLOCK_JOB, arguments, self._receive)

    def _receive(self, block: Tally) -> None:
        self.tally, self._blocks = self.tally + block, self._blocks + 1
        if self.tally.rounds < ENOUGH_ROUNDS:
            self._play_on()
        self._show()

    def _read(self) -> None:
        """Text that makes no plan leaves the last good one in place, but shows no figures."""
        try:
            whole = (
                _whole(*each)
                for each in ((self.unit, LARGEST_BUY_IN), (self.bankroll, 10**9), (self.pace, 1000))
            )
            self.plan = Plan(read_ramp(self.ramp.text()), *whole)
            self._refusal = self._past_limits(self.plan)
        except OptionError as error:
            self._refusal = str(error)
        self._show()

    def _past_limits(self, plan: Plan) -> str:
        rules, bets = self.rules, [plan.unit * units for units in plan.ramp if units]
        if min(bets) < rules.min_bet:
            sentence, bet, limit = (
                _("A bet of {bet} is under this table's smallest, {limit}."),
                min(bets),
                rules.min_bet,
            )
        elif 0 < rules.max_bet < max(bets):
            sentence, bet, limit = (
                _("A bet of {bet} is over this table's largest, {limit}."),
                max(bets),
                rules.max_bet,
            )
        else:
            return ""
        return sentence.format(bet=as_text(round(bet * CENTS)), limit=as_text(limit * CENTS))

    def _show(self) -> None:
        rounds, plan = self.tally.rounds, None if self._refusal else self.plan
        self.by_count.show_tally(self.tally)
        self.propose.setEnabled(rounds >= ROUNDS_TO_PROPOSE and self.plan is not None)
        if plan and rounds:
            self._show_figures(plan, Outlook.of(self.tally, plan.ramp))
            status = (
                _("From {rounds:,} simulated rounds.")
                if rounds >= ENOUGH_ROUNDS
                else _("From {rounds:,} simulated rounds so far…")
            )
            show_verdict(self.status, status.format(rounds=rounds), "muted")
            return
        for tile in self.tiles:
            tile.show_figure()
        self.fan.show_fan(_FAN_HOURS, [])
        if (text := self._refusal or _("Working out the play for these rules…")) != self.status.text():
            show_verdict(self.status, text, "bad" if self._refusal else "muted")

    def _show_figures(self, plan: Plan, outlook: Outlook) -> None:
        cents, hour, units = plan.unit * CENTS, plan.rounds_an_hour, plan.bankroll / plan.unit
        win, swing, ruin, n0, score = self.tiles
        win.show_figure(
            _short(outlook.ev * hour * cents, as_change), f"± {_short(outlook.ev_se * hour * cents)}"
        )
        swing.show_figure(_short(outlook.sd * hour**0.5 * cents), _("in an hour"))
        ruin.show_figure(percent(outlook.ruin(units)), _("with {count:,.0f} units").format(count=units))
        if outlook.n0 and outlook.score:
            n0.show_figure(
                _("{hours:,.0f} h").format(hours=outlook.n0 / hour),
                _("{count:,.0f} rounds").format(count=outlook.n0),
            )
        else:
            n0.show_figure("", _("it does not win"))
        score.show_figure(
            f"{outlook.score:.1f}" if outlook.score else "",
            _("average bet {bet}").format(bet=_short(outlook.mean_bet * cents)),
        )
        likely = partial(outlook.likely_bankroll, units)
        self.fan.show_fan(
            _FAN_HOURS,
            [[plan.unit * likely(hours * hour, share) for hours in _FAN_HOURS] for share in FAN_SHARES],
        )


def _short(cents: float, word: Callable[[int], str] = as_text) -> str:
    """From $100 on, the cents say nothing."""
    return word(round(cents / CENTS) * CENTS if abs(cents) >= 100 * CENTS else round(cents))


class ProposalSheet(Sheet):
    def __init__(self, owner: PlanSheet) -> None:
        super().__init__(_("Propose a Ramp"), width=28)
        assert owner.plan
        self._owner, self._bankroll, self._rules = owner, owner.plan.bankroll, owner.rules
        self._tally = owner.tally
        self.spread, self.risk = field(_("Spread: from 1 unit to"), "12"), field(_("Risk of ruin (%)"), "5")
        self.proposal = label(" ")
        self._ramp: Ramp = ()
        self._unit = 0
        self.body.addLayout(form(self.spread, self.risk))
        self.body.addWidget(self.proposal)
        self.add_button(_("Cancel"))
        self._use = self.add_button(_("Use It"), self._apply, primary=True)
        for line in (self.spread, self.risk):
            line.textChanged.connect(lambda: self._update())
        self.setFocusProxy(self.spread)
        self.spread.selectAll()
        self._update()

    def _update(self) -> None:
        try:
            text, role = self._propose(), ""
        except OptionError as error:
            text, role = str(error), "bad"
        show_verdict(self.proposal, text, role)
        self._use.setEnabled(not role)

    def _propose(self) -> str:
        spread, rules = _whole(self.spread, LARGEST_STEP), self._rules
        risk = read_number(self.risk.text().strip().removesuffix("%"))
        if risk is None or not 0 < risk < 100:
            raise OptionError(_("The risk is a percentage above 0 and under 100, such as 5."))
        self._ramp = propose_ramp(self._tally, min(spread, rules.max_bet // rules.min_bet or spread))
        outlook = Outlook.of(self._tally, self._ramp)
        if (units := outlook.bankroll_for(risk / 100)) is None:
            raise OptionError(_("No ramp with so small a spread beats this table."))
        self._unit = min(int(self._bankroll / units), int(rules.max_bet / self._ramp[-1]) or LARGEST_BUY_IN)
        words = {"ramp": ramp_text(self._ramp), "unit": as_text(max(self._unit, rules.min_bet) * CENTS)}
        if self._unit < rules.min_bet:
            sentence = _("Even at {unit} a unit, the ramp {ramp} needs a bankroll of {needed} for that risk.")
            raise OptionError(sentence.format(needed=as_text(round(units * rules.min_bet) * CENTS), **words))
        sentence = _("The best ramp is {ramp}. At {unit} a unit, your risk of ruin is {risk}.")
        return sentence.format(risk=percent(outlook.ruin(self._bankroll / self._unit)), **words)

    def _apply(self) -> None:
        self._owner.ramp.setText(ramp_text(self._ramp))
        self._owner.unit.setText(f"{self._unit:,}")
