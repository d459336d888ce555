"""Blackjack: the Classic game, casino tables and an exact coach. This module only describes it."""

from typing import TYPE_CHECKING

from cardsuite.api import (
    PERSON,
    Chart,
    Command,
    Daily,
    Dialog,
    Game,
    Level,
    Measure,
    Scale,
    Sharing,
    Values,
    _,
    hookimpl,
)

from . import options
from .money import AMOUNT, CHANGE
from .ramp import USUAL_RAMP

if TYPE_CHECKING:
    from argparse import ArgumentParser

    from .state import View


@hookimpl
def cardsuite_games() -> list[Game]:
    return [
        Game(
            "blackjack",
            _("Blackjack"),
            _("Beat the dealer to 21, with a coach that knows what every choice is worth."),
            f"{__name__}.engine:Blackjack",
            f"{__name__}.table:BlackjackTable",
            opponents=("Walt", "Nora", "Eli", "Ida", "Omar", "June"),
            seat_count=lambda rules: 1 + rules["others"],
            sharing=Sharing(
                why=_(
                    "Friends need a casino table (dealer_draws=after) with seats for them (others=1 to 6)."
                ),
                adapt=options.for_friends,
            ),
            rules=options.rules(),
            presets=options.presets(),
            conflict=options.conflict,
            appraise=f"{__name__}.ai.coach:appraise",
            preferences=options.preferences(),
            levels=[Level("basic", _("Basic strategy"), f"{__name__}.ai.player:basic_strategy")],
            coach=f"{__name__}.ai.coach:coach",
            cost=AMOUNT,
            graded=True,
            scale=Scale(
                slip=lambda view: view.bet / 100 / 20,  # A twentieth of the bet, which is in cents.
                themes=[_("Hard totals"), _("Soft totals"), _("Pairs"), _("Doubling")],
            ),
            lessons=f"{__name__}.lessons:LESSONS",
            dialogs=_dialogs(),
            measures=_measures(),
            charts=[
                Chart(_("Bankroll"), "bankroll", format=AMOUNT, moved_by="net"),
                Chart(_("Winnings"), "net", running=True, format=CHANGE),
            ],
            kind=_("Casino"),
            daily=Daily(
                "units", preset="vegas", opening=["bankroll 1000"], rounds=10, format=_("{:+g} bets")
            ),
            icon="M3.5 8.5c.5-4 9-4.5 9 .5 0 3.5-7 5.5-9 9.5H13M16.5 8l3.5-2.5v13",
            picture_moves=3,
            about=_("Classic follows the Blackjack sample game of Borland ObjectWindows (1995)."),
        )
    ]


def _dialogs() -> list[Dialog]:
    sheets = f"{__name__}.dialogs"
    return [
        Dialog("bankroll", _("Bankroll"), f"{sheets}.bankroll:ask_bankroll"),
        Dialog("chart", _("Strategy Chart"), f"{sheets}.aids:chart", key="F5", assists=_in_mid_hand),
        Dialog("drills", _("Strategy Drills"), f"{sheets}.aids:drills", key="F6", teaches=True),
        Dialog(
            "counting", _("Counting Practice"), f"{sheets}.counting:CountingSheet", key="F7", teaches=True
        ),
        Dialog("plan", _("Betting Plan"), f"{sheets}.aids:plan", key="F8"),
        Dialog(
            "report",
            _("Report on This Sitting"),
            f"{sheets}.aids:report",
            key="F9",
            assists=_in_mid_hand,
        ),
        Dialog("indices", _("My Indices"), f"{sheets}.aids:own_indices", teaches=True),
        Dialog("test", _("Casino Test"), f"{sheets}.casino_test:casino_test", due=_test_asks, teaches=True),
        Dialog(
            "count",
            _("Count Check"),
            f"{sheets}.count_check:CountCheck",
            in_menu=False,
            due=options.count_check_is_due,
        ),
    ]


def _in_mid_hand(view: "View") -> bool:
    return view.has_choice and not view.testing


def _test_asks(view: "View", preferences: Values) -> bool:
    return view.test in ("asking", "over") and view.yet_to_bet and view.seat == PERSON


def _measures() -> list[Measure]:
    return [
        Measure(_("Winnings"), lambda sums: sums["net"], CHANGE, _("All wins less all losses.")),
        Measure(
            _("From luck"),
            lambda sums: sums["graded net"] + sums["mistakes"],
            CHANGE,
            _("What the cards and the house edge did in the graded rounds: their winnings, mistakes apart."),
        ),
        Measure(
            _("From mistakes"),
            lambda sums: 0.0 - sums["mistakes"],
            CHANGE,
            _("What your choices gave up against the coach's, on average. The chart's play costs nothing."),
        ),
        Measure(
            _("Not yet graded"),
            lambda sums: sums["net"] - sums["graded net"],
            CHANGE,
            _("The winnings of the rounds that the coach has not been through."),
        ),
        Measure(_("Return on bets"), lambda sums: sums["net"] / sums["bet"], "{:+.1%}"),
        Measure(_("Average bet"), lambda sums: sums["bet"] / (sums["rounds"] - sums["sat_out"]), AMOUNT),
        Measure(_("Blackjacks"), lambda sums: sums["blackjacks"]),
    ]


@hookimpl
def cardsuite_commands() -> list[Command]:
    return [
        Command(
            "advise",
            _("the exact value of each choice in a position"),
            f"{__name__}.commands:advise",
            game="blackjack",
            arguments=_advise_arguments,
        ),
        Command(
            "edge",
            _("the player's expected return under a set of rules"),
            f"{__name__}.commands:edge",
            game="blackjack",
            arguments=_json_argument,
        ),
        Command(
            "indices",
            _("the counts at which to leave the chart"),
            f"{__name__}.study_commands:indices",
            game="blackjack",
            arguments=_indices_arguments,
        ),
        Command(
            "plan",
            _("simulate a counter's betting: its win, swings and risk of ruin"),
            f"{__name__}.study_commands:plan",
            game="blackjack",
            arguments=_plan_arguments,
        ),
    ]


def _advise_arguments(parser: "ArgumentParser") -> None:
    parser.add_argument(
        "hand", metavar="HAND", help=_("the player's cards, as in A,7; or - to read positions as JSON lines")
    )
    parser.add_argument("upcard", metavar="UPCARD", nargs="?", help=_("the dealer's card"))
    _json_argument(parser)


def _system_argument(parser: "ArgumentParser") -> None:
    systems = ", ".join(options.COUNT_SYSTEMS)
    parser.add_argument("--system", default="hi-lo", metavar="NAME", help=f"{systems} (%(default)s)")


def _indices_arguments(parser: "ArgumentParser") -> None:
    _system_argument(parser)
    parser.add_argument("--indices", metavar="FILE", help=_("list your own instead, as they are understood"))
    _json_argument(parser)


def _plan_arguments(parser: "ArgumentParser") -> None:
    _system_argument(parser)
    bets = parser.add_mutually_exclusive_group()
    bets.add_argument(
        "--ramp",
        default=USUAL_RAMP,
        help=_("units bet at counts of 0 or less, 1, 2 and so on (%(default)s)"),
    )
    bets.add_argument("--spread", metavar="N", help=_("find the best ramp from 1 to N units instead"))
    parser.add_argument(
        "--indices",
        default="top",
        metavar="none|top|all|FILE",
        help=_("the chart alone, the 22 best-known indices (the default), all, or your own"),
    )
    parser.add_argument("--others", metavar="N", help=_("how many other players (as the rules say)"))
    parser.add_argument("--spots", default="1", metavar="N", help=_("how many you play (%(default)s)"))
    parser.add_argument(
        "--compare", action="store_true", help=_("also play every count, with its best ramp for the spread")
    )
    parser.add_argument(
        "--bankroll", default="1000", metavar="UNITS", help=_("for the risk of ruin (%(default)s)")
    )
    parser.add_argument(
        "--rounds", default="20,000,000", metavar="N", help=_("how many to play (%(default)s)")
    )
    parser.add_argument("--seed", metavar="N", help=_("the same seed gives the same figures"))
    parser.add_argument("--jobs", default="1", metavar="N", help=_("how many processes play (%(default)s)"))
    _json_argument(parser)


def _json_argument(parser: "ArgumentParser") -> None:
    parser.add_argument("--json", action="store_true", help=_("print JSON"))
