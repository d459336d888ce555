"""`cardsuite blackjack indices` and `cardsuite blackjack plan`."""

from __future__ import annotations

import json
import os
from argparse import Namespace
from typing import Any

from cardsuite.api import Number, Progress, UsageError, Values, _

from .ai.indices import column_indices
from .ai.runs import simulate
from .ramp import LARGEST_STEP, Ramp, ramp_text, read_ramp, units_at
from .rules import Rules
from .study.chart import UPCARDS
from .study.plan import Outlook, Tally, propose_ramp, why_no_plan
from .study.strategy import Index, in_chart_order
from .study.words import index_hand, percent
from .wording import move_name

#: The most processes that Windows lets a pool have.
_MOST_JOBS = 61


def indices(arguments: Namespace, options: Values) -> int:
    found = in_chart_order(_work_out_indices(Rules.from_options(options)))
    if arguments.json:
        print(json.dumps([index.as_json() for index in found]))
        return 0
    print(_("Hi-Lo indices, for the true count rounded down. * marks the Illustrious 18 and Fab 4."))
    print(f"  {_('Hand'):<32}{_('Index'):>6}  {_('At or above'):<14}{_('Below')}")
    for index in found:
        plays = f"{move_name(index.at_or_above):<14}{move_name(index.below)}"
        print(f"{'*' if index.is_top else ' '} {index_hand(index):<32}{index.threshold:>6}  {plays}")
    return 0


def _work_out_indices(rules: Rules) -> list[Index]:
    found = []
    with Progress(len(UPCARDS), _("upcards' indices")) as progress:
        for done, upcard in enumerate(UPCARDS, 1):
            found += column_indices(rules.for_play(), upcard)
            progress.show(done)
    return found


def plan(arguments: Namespace, options: Values) -> int:
    rules, ramp = Rules.from_options(options), read_ramp(arguments.ramp)
    rounds, jobs = (
        _whole("--rounds", arguments.rounds, 1, 10**12),
        _whole("--jobs", arguments.jobs, 1, _MOST_JOBS),
    )
    bankroll = _whole("--bankroll", arguments.bankroll, 1, 10**12)
    seed = (
        int.from_bytes(os.urandom(6))
        if arguments.seed is None
        else _whole("--seed", arguments.seed, 0, 10**18 - 1)
    )
    spread = None if arguments.spread is None else _whole("--spread", arguments.spread, 1, LARGEST_STEP)
    if reason := why_no_plan(rules):
        raise UsageError(reason)
    widest = spread or max(ramp) / min(filter(None, ramp))
    if rules.max_bet and widest > rules.max_bet / rules.min_bet:
        message = _("no unit fits a spread of {spread:g} between min_bet={low} and max_bet={high}")
        raise UsageError(message.format(spread=widest, low=rules.min_bet, high=rules.max_bet))

    if arguments.indices != "none":
        _work_out_indices(rules)
    tally = Tally()
    with Progress(rounds, _("rounds")) as progress:
        for block in simulate(options, arguments.indices, rounds, seed, jobs):
            tally += block
            progress.show(tally.rounds)
    if spread:
        ramp = propose_ramp(tally, spread)
    if arguments.json:
        print(json.dumps(_as_json(tally, ramp, bankroll) | {"seed": seed}))
    else:
        _print_plan(tally, ramp, bankroll)
    return 0


def _whole(flag: str, text: str, low: int, high: int) -> int:
    return Number(flag, "", low, low, high).parse(text)


def _as_json(tally: Tally, ramp: Ramp, bankroll: int) -> dict[str, Any]:
    outlook = Outlook.of(tally, ramp)
    names = ("rounds", "ev", "ev_se", "sd", "mean_bet", "n0", "score")
    by_count = [
        {"count": count, "share": sums.rounds / outlook.rounds, "edge": sums.edge}
        for count, sums in tally.by_count.items()
    ]
    figures = {name: getattr(outlook, name) for name in names}
    return figures | {"ruin": outlook.ruin(bankroll), "by_count": by_count, "ramp": ramp}


def _print_plan(tally: Tally, ramp: Ramp, bankroll: int) -> None:
    outlook = Outlook.of(tally, ramp)
    lines = {
        _("Ramp"): ramp_text(ramp),
        _("Rounds"): f"{outlook.rounds:,}",
        _("Win per 100 rounds"): _("{win:+.3f} units, standard error {error:.3f}").format(
            win=100 * outlook.ev, error=100 * outlook.ev_se
        ),
        _("Standard deviation"): _("{sd:.3f} units a round").format(sd=outlook.sd),
        _("Average bet"): _("{bet:.3f} units").format(bet=outlook.mean_bet),
        _("N0"): _("{count:,.0f} rounds").format(count=outlook.n0)
        if outlook.n0
        else _("none: the plan does not win"),
        _("SCORE"): f"{outlook.score:.1f}" if outlook.score else _("none"),
        _("Risk of ruin"): _("{risk} with {bankroll:,} units").format(
            risk=percent(outlook.ruin(bankroll)), bankroll=bankroll
        ),
    }
    for name, text in lines.items():
        print(f"{name:<20}{text}")
    print(f"\n{_('True count'):>10}{_('Share'):>9}{_('Edge'):>9}{_('Bet'):>6}")
    low, high = -6, max(8, len(ramp) - 1)
    for count, sums in tally.within(low, high).by_count.items():
        name = f"{'<=' if count == low else '>=' if count == high else ''} {count:+}".replace("+0", "0")
        print(f"{name:>10}{sums.rounds / outlook.rounds:>9.2%}{sums.edge:>+9.2%}{units_at(ramp, count):>6g}")
