"""`cardsuite blackjack indices` and `cardsuite blackjack plan`."""

from __future__ import annotations

import json
import os
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardsuite.api import Choice, Number, OptionError, Progress, UsageError, Values, _

from .ai.indices import column_indices
from .ai.runs import simulate
from .options import index_sets
from .ramp import LARGEST_STEP, Ramp, read_ramp
from .rules import MOST_SPOTS, TABLE_SPOTS, Rules
from .study import own_indices
from .study.chart import UPCARDS
from .study.counting import SYSTEMS, System
from .study.plan import (
    FEWEST_ROUNDS,
    FEWEST_TO_PROPOSE,
    Outlook,
    Setup,
    Tally,
    common_counts,
    propose_ramp,
    why_no_plan,
)
from .study.strategy import Index, Indices, in_chart_order
from .study.words import index_hand, percent, ramp_in_words, rules_line, score_text, table_line
from .wording import move_name

_MOST_JOBS = 61
_COMPUTED = ("none", "top", "all")


def indices(arguments: Namespace, options: Values) -> int:
    rules, system = Rules.from_options(options), _system(arguments.system)
    found = _own(arguments.indices) if arguments.indices else in_chart_order(_work_out_indices(rules, system))
    if arguments.json:
        print(json.dumps([index.as_json() for index in found]))
        return 0
    heading = (
        _("{system} indices, for the true count rounded down. * marks the Illustrious 18 and Fab 4.")
        if system.balanced
        else _("{system} indices, for the running count from {start}. * marks the Illustrious 18 and Fab 4.")
    )
    print(heading.format(system=system.title, start=system.start(rules.decks)))
    print(f"  {_('Hand'):<32}{_('Index'):>6}  {_('At or above'):<14}{_('Below')}")
    for index in found:
        plays = f"{move_name(index.at_or_above):<14}{move_name(index.below)}"
        print(f"{'*' if index.is_top else ' '} {index_hand(index):<32}{index.threshold:>6}  {plays}")
    return 0


def _system(name: str) -> System:
    titles = {system.title.casefold(): key for key, system in SYSTEMS.items()}
    return SYSTEMS[
        str(Choice("--system", "", "", dict.fromkeys(SYSTEMS, "")).parse(titles.get(name.casefold(), name)))
    ]


def _own(name: str) -> list[Index]:
    try:
        return own_indices.read_file(Path(name))
    except OptionError as error:
        raise UsageError(f"--indices {name}: {error}") from error


def _work_out_indices(rules: Rules, system: System) -> list[Index]:
    found = []
    with Progress(len(UPCARDS), _("upcards' indices")) as progress:
        for done, upcard in enumerate(UPCARDS, 1):
            found += column_indices(rules, upcard, system)
            progress.show(done)
    return found


def plan(arguments: Namespace, options: Values) -> int:
    setup, ramp = _setup(arguments, Rules.from_options(options)), read_ramp(arguments.ramp)
    rules = setup.rules
    spread = None if arguments.spread is None else _whole("--spread", arguments.spread, 1, LARGEST_STEP)
    fewest = FEWEST_TO_PROPOSE if spread or arguments.compare else FEWEST_ROUNDS
    if (rounds := _whole("--rounds", arguments.rounds, 1, 10**12)) < fewest:
        message = _("--rounds {rounds:,} is too few: luck would swamp the figures. Give at least {fewest:,}")
        raise UsageError(message.format(rounds=rounds, fewest=fewest))
    jobs = _whole("--jobs", arguments.jobs, 1, _MOST_JOBS)
    bankroll = _whole("--bankroll", arguments.bankroll, 1, 10**12)
    seed = (
        int.from_bytes(os.urandom(6))
        if arguments.seed is None
        else _whole("--seed", arguments.seed, 0, 10**18 - 1)
    )
    widest = spread or ramp.spread
    if rules.max_bet and widest > rules.max_bet / rules.min_bet:
        message = _("no unit fits a spread of {spread:g} between min_bet={low} and max_bet={high}")
        raise UsageError(message.format(spread=widest, low=rules.min_bet, high=rules.max_bet))

    tally = _tally(setup, rounds, seed, jobs)
    if spread:
        ramp = propose_ramp(tally, spread, setup.system, rules.decks)
    compared = {}
    for system in SYSTEMS.values() if arguments.compare else ():
        other = setup.counted_by(system)
        each = tally if other == setup else _tally(other, rounds, seed, jobs)
        compared[system] = each, propose_ramp(each, round(widest), system, rules.decks)
    if arguments.json:
        figures = _as_json(setup.system, tally, ramp, bankroll) | {"by_count": _by_count(tally), "seed": seed}
        figures |= {"rules": dict(options) | {"others": rules.others}, "spots": setup.spots}
        rows = [_as_json(system, *each, bankroll) for system, each in compared.items()]
        print(json.dumps(figures | ({"compared": rows} if rows else {})))
    else:
        _print_plan(setup, Outlook.of(tally, ramp), ramp, bankroll)
        _print_counts(setup, tally, ramp)
        _print_comparison(compared)
    return 0


def _setup(arguments: Namespace, rules: Rules) -> Setup:
    if reason := why_no_plan(rules):
        raise UsageError(reason)
    if arguments.others is not None:
        rules = replace(rules, others=_whole("--others", arguments.others, 0, TABLE_SPOTS - 1))
    spots = _whole("--spots", arguments.spots, 1, MOST_SPOTS)
    if rules.others + spots > TABLE_SPOTS:
        message = _("a table has {most} spots, which is too few for {others} others and --spots {spots}")
        raise UsageError(message.format(most=TABLE_SPOTS, others=rules.others, spots=spots))
    which: Indices = arguments.indices.casefold()
    if which not in _COMPUTED:
        which = own_indices.usable(rules, own := _own(arguments.indices))
        for index in (each for each in own if each not in which):
            left_out = _("these rules do not allow the play for: {hand}").format(hand=index_hand(index))
            print("cardsuite:", left_out, file=sys.stderr)
    return Setup(rules, _system(arguments.system), which, spots)


def _tally(setup: Setup, rounds: int, seed: int, jobs: int) -> Tally:
    if setup.indices in ("top", "all"):
        _work_out_indices(setup.rules, setup.system)
    tally = Tally()
    with Progress(rounds, _("rounds")) as progress:
        for block in simulate(setup, rounds, seed, jobs):
            tally += block
            progress.show(tally.rounds)
    return tally


def _whole(flag: str, text: str, low: int, high: int) -> int:
    return Number(flag, "", low, low, high).parse(text)


def _as_json(system: System, tally: Tally, ramp: Ramp, bankroll: int) -> dict[str, Any]:
    outlook = Outlook.of(tally, ramp)
    worst, best = outlook.bounds
    return {
        **{
            name: getattr(outlook, name)
            for name in ("rounds", "ev", "ev_se", "sd", "mean_bet", "n0", "score")
        },
        "ruin": outlook.ruin(bankroll),
        "n0_range": [best.n0, worst.n0],
        "score_range": [worst.score, best.score],
        "ruin_range": [best.ruin(bankroll), worst.ruin(bankroll)],
        "ramp": ramp.bets,
        "ramp_from": ramp.start,
        "system": next(key for key, each in SYSTEMS.items() if each == system),
        "betting_correlation": system.betting_correlation,
        "insurance_correlation": system.insurance_correlation,
    }


def _by_count(tally: Tally) -> list[dict[str, float]]:
    rounds = tally.rounds
    return [
        {"count": at, "share": sums.rounds / rounds, "edge": tally.edge(at), "edge_se": tally.edge_error(at)}
        for at, sums in tally.by_count.items()
    ]


def _print_plan(setup: Setup, outlook: Outlook, ramp: Ramp, bankroll: int) -> None:
    (rules, system, which, spots), (worst, best) = setup, outlook.bounds
    lines = {
        _("Rules"): rules_line(rules),
        _("Table"): table_line(rules, spots),
        _("Count"): _("{system}: betting correlation {betting:.2f}, insurance {insurance:.2f}").format(
            system=system.title, betting=system.betting_correlation, insurance=system.insurance_correlation
        ),
        _("Play"): index_sets()[which] if isinstance(which, str) else f"{index_sets()['own']} ({len(which)})",
        _("Ramp"): f"{ramp} ({ramp_in_words(ramp)})",
        _("Rounds"): f"{outlook.rounds:,}",
        _("Win per 100 rounds"): _("{win:+.3f} units, standard error {error:.3f}").format(
            win=100 * outlook.ev, error=100 * outlook.ev_se
        ),
        _("Standard deviation"): _("{sd:.3f} units a round").format(sd=outlook.sd),
        _("Average bet"): _("{bet:.3f} units").format(bet=outlook.mean_bet),
    }
    likely = _("{figure} (likely {low} to {high})").format
    risk = _("{risk} with {bankroll:,} units").format(risk=percent(outlook.ruin(bankroll)), bankroll=bankroll)
    if outlook.in_doubt:
        lines[_("N0, SCORE and risk")] = _("unknown: these rounds are too few to tell whether the plan wins")
    elif outlook.n0:
        n0 = _("{count:,.0f} rounds").format(count=outlook.n0)
        lines |= {
            _("N0"): likely(figure=n0, low=f"{best.n0:,.0f}", high=f"{worst.n0 or 0:,.0f}"),
            _("SCORE"): likely(
                figure=f"{outlook.score:.1f}", low=f"{worst.score or 0:.1f}", high=f"{best.score:.1f}"
            ),
            _("Risk of ruin"): likely(
                figure=risk, low=percent(best.ruin(bankroll)), high=percent(worst.ruin(bankroll))
            ),
        }
    else:
        lines |= {_("N0"): _("none: the plan does not win"), _("SCORE"): _("none"), _("Risk of ruin"): risk}
    for name, text in lines.items():
        print(f"{name:<20}{text}")


def _print_counts(setup: Setup, tally: Tally, ramp: Ramp) -> None:
    print(f"\n{setup.system.count_name:>13}{_('Share'):>9}{_('Edge'):>9}{_('Error'):>8}{_('Bet'):>6}")
    common = common_counts(setup.system, setup.rules.decks)
    counts = range(min(common.start, ramp.start), max(common.stop, ramp.start + len(ramp.bets)))
    shown = tally.within(counts)
    for at, sums in shown.by_count.items():
        name = f"{'<=' if at == counts[0] else '>=' if at == counts[-1] else ''} {at:+}".replace("+0", "0")
        figures = f"{sums.rounds / shown.rounds:>9.2%}{shown.edge(at):>+9.2%}{shown.edge_error(at):>8.2%}"
        print(f"{name:>13}{figures}{ramp.at(at):>6g}")


def _print_comparison(compared: dict[System, tuple[Tally, Ramp]]) -> None:
    if not compared:
        return
    print("\n" + _("Each count with its best ramp for this spread:"))
    headings = f"{_('Betting'):>8}{_('Insurance'):>10}{_('Win per 100'):>17}{_('SCORE'):>13}  {_('Ramp')}"
    print(f"{_('Count'):<10}{headings}")
    for system, (tally, ramp) in compared.items():
        outlook = Outlook.of(tally, ramp)
        win = f"{100 * outlook.ev:+.3f} ± {100 * outlook.ev_se:.3f}"
        correlations = f"{system.betting_correlation:>8.2f}{system.insurance_correlation:>10.2f}"
        print(f"{system.title:<10}{correlations}{win:>17}{score_text(outlook):>13}  {ramp}")
