"""Spades: the 1995 Classic game, partnerships and house rules. See docs/spades.md."""

from typing import TYPE_CHECKING

from cardsuite.api import (
    Chart,
    Command,
    Daily,
    Dialog,
    Game,
    Level,
    Measure,
    MenuMove,
    Scale,
    Sharing,
    _,
    hookimpl,
)
from cardsuite.plugins.spades.options import PREFERENCES, PRESETS, RULES, conflict

if TYPE_CHECKING:
    from argparse import ArgumentParser

LEVELS = (
    Level("easy", _("Easy"), f"{__name__}.ai.levels:easy", _("Plays like a beginner.")),
    Level("medium", _("Medium"), f"{__name__}.ai.levels:medium", _("Follows sound rules of thumb.")),
    Level("hard", _("Hard"), f"{__name__}.ai.levels:hard", _("Bids and plays well, and at once.")),
    Level("expert", _("Expert"), f"{__name__}.ai.levels:expert", _("Thinks ahead before each move.")),
)

MEASURES = (
    Measure(_("Deals"), lambda sums: sums["rounds"]),
    Measure(_("Points a deal"), lambda sums: sums["points"] / sums["rounds"], "{:.1f}"),
    Measure(
        _("Contracts made"),
        lambda sums: sums["contracts_made"] / sums["contracts"],
        "{:.0%}",
        _("How often your side took at least the tricks that it bid."),
    ),
    Measure(
        _("Bid accuracy"),
        lambda sums: sums["exact"] / sums["rounds"],
        "{:.0%}",
        _("How often you took exactly the tricks that you bid."),
    ),
    Measure(_("Nils bid"), lambda sums: sums["nils"]),
    Measure(_("Nils made"), lambda sums: sums["nils_made"] / sums["nils"], "{:.0%}"),
    Measure(
        _("Bags a deal"),
        lambda sums: sums["bags"] / sums["rounds"],
        "{:.2f}",
        _("Tricks that your side took beyond its contract."),
    ),
    Measure(
        _("Given up a deal"),
        lambda sums: sums["mistakes"] / sums["graded"],
        "{:.1f}",
        _("The points that your choices cost against the coach's, in the deals that it has graded."),
    ),
)

SPADES = Game(
    "spades",
    _("Spades"),
    _("Bid your tricks, then take them. Alone or with a partner."),
    f"{__name__}.engine:Spades",
    f"{__name__}.table:SpadesTable",
    opponents=("Walt", "Nora", "Eli"),
    rules=RULES,
    presets=PRESETS,
    conflict=conflict,
    preferences=PREFERENCES,
    levels=LEVELS,
    default_level="hard",
    coach=f"{__name__}.ai.levels:coach",
    lookout=f"{__name__}.ai.levels:lookout",
    cost=_("{:.1f} points"),
    graded=True,
    scale=Scale(
        slip=8,
        landmarks={"easy": 1230, "medium": 1340, "hard": 1730, "expert": 2400},
        themes=[
            _("Bidding"),
            _("Leads"),
            _("Following suit"),
            _("Trumping and discards"),
            _("Covering a nil"),
            _("Breaking a nil"),
        ],
    ),
    lessons=f"{__name__}.lessons:LESSONS",
    daily=Daily(
        "margin",
        preset="partnership",
        opening=("deal me",),
        level="hard",
        rival="expert",
        format=_("a margin of {:+g}"),
    ),
    recall=f"{__name__}.recall:recall",
    dialogs=(
        Dialog("scores", _("Display Scores"), "cardsuite.widgets:score_sheet", key="F5"),
        Dialog("scoring", _("Scoring"), f"{__name__}.dialogs.scoring:scoring_page", key="F6"),
    ),
    menu_moves=(MenuMove(_("Mystery Option"), "mystery"), MenuMove(_("Claim the Rest"), "claim")),
    measures=MEASURES,
    charts=(
        Chart(_("Points"), "points"),
        Chart(_("Bids made"), "contracts_made", format="{:.0%}", per="contracts"),
        Chart(_("Nils made"), "nils_made", format="{:.0%}", per="nils"),
        Chart(_("Points given up"), "mistakes", format="{:.1f}", per="rounds"),
        Chart(_("Over or under"), "over_bid"),
        Chart(_("Bags"), "bags"),
    ),
    round_names=(_("deal"), _("deals")),
    icon="M12 3c2 4 8 6.5 8 10.5a4 4 0 0 1-8 .5 4 4 0 0 1-8-.5C4 9.5 10 7 12 3z"
    "M12 14c0 4-1 6-3 7h6c-2-1-3-3-3-7",
    picture_moves=16,
    about=_("Classic follows the rules of Greg DeBacker's Spades for Windows (1995)."),
    sharing=Sharing(
        {"mystery": False},
        _("The Mystery Option is for one player: it may show or take another player's cards."),
        for_all=("claim",),
    ),
)


def _bot_arguments(parser: "ArgumentParser") -> None:
    levels = [level.id for level in LEVELS]
    parser.add_argument("--level", choices=levels, default=SPADES.default_level, help=_("how well it plays"))
    parser.add_argument("--seed", type=int, default=0, metavar="N", help=_("seed for its choices"))


@hookimpl
def cardsuite_games() -> list[Game]:
    return [SPADES]


@hookimpl
def cardsuite_commands() -> list[Command]:
    help = _("answer requests for bids and plays, one JSON object a line")
    return [Command("bot", help, f"{__name__}.commands:bot", game="spades", arguments=_bot_arguments)]
