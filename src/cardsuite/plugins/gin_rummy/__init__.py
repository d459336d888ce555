"""Gin Rummy for cardsuite. This module only describes the game; the rest is imported when it is played."""

from cardsuite import api
from cardsuite.api import Level, Measure, Number, Preset, Scale, Switch, _

GIN_RUMMY = api.Game(
    "gin-rummy",
    _("Gin Rummy"),
    _("Draw and discard to make sets and runs, and knock first. For two."),
    "cardsuite.plugins.gin_rummy.engine:GinRummy",
    "cardsuite.plugins.gin_rummy.table:GinRummyTable",
    opponents=("Ida",),
    rules=[
        Number("play_to", _("Play to"), 100, 25, 500),
        Number("bonus", _("Bonus for gin or an undercut"), 25, 0, 50),
        Switch("oklahoma", _("The first upcard sets the knock"), False, help=_("An ace calls for gin.")),
        Switch("spades_double", _("In Oklahoma, a spade turned up doubles the deal"), False),
        Switch("straight", _("No knocking: only gin ends a deal"), False),
        Switch(
            "big_gin", _("Big gin"), False, help=_("Eleven cards melded score 31 and the other's deadwood.")
        ),
        Switch(
            "game_bonus",
            _("Bonuses at the game's end"),
            False,
            help=_("100 for the game, doubled for a shutout, and 25 for each deal won."),
        ),
    ],
    presets=[
        Preset("standard", _("Standard"), {}),
        Preset("oklahoma", _("Oklahoma"), {"oklahoma": True, "play_to": 150}),
        Preset("straight", _("Straight"), {"straight": True}, _("Only gin ends a deal.")),
    ],
    rules_version=2,
    kind=_("Rummy"),
    levels=[
        Level("easy", _("Easy"), f"{__name__}.ai.thumb:easy", _("Plays like a beginner.")),
        Level("medium", _("Medium"), f"{__name__}.ai.thumb:medium", _("Follows sound rules of thumb.")),
        Level("hard", _("Hard"), f"{__name__}.ai.levels:hard", _("Counts its outs, and watches your picks.")),
        Level("expert", _("Expert"), f"{__name__}.ai.levels:expert", _("Reads your hand, and thinks ahead.")),
    ],
    default_level="hard",
    coach=f"{__name__}.ai.levels:coach",
    cost=_("{:.1f} points"),
    graded=True,
    scale=Scale(
        slip=2,
        landmarks={"easy": 1610, "medium": 1750, "hard": 1980, "expert": 1990},
        themes=[_("Drawing"), _("Discarding"), _("Knocking")],
    ),
    lessons=f"{__name__}.lessons:LESSONS",
    daily=api.Daily("net", preset="standard", level="hard", rival="expert", format=_("a margin of {:+g}")),
    dialogs=[api.Dialog("scores", _("Scores"), "cardsuite.widgets:score_sheet", key="F5")],
    measures=[
        Measure(_("Deals won"), lambda sums: sums["won"] / sums["rounds"], "{:.0%}"),
        Measure(_("Gins"), lambda sums: sums["gins"]),
    ],
    charts=[api.Chart(_("Points won less points lost"), "net", running=True)],
    round_names=(_("deal"), _("deals")),
    icon="M12 6h9v13h-9zM12 6H7.5v13H12M7.5 6H3v13h4.5M16.5 10l1.7 2.5-1.7 2.5-1.7-2.5z",
    picture_moves=4,
    sharing=api.Sharing(),
)


@api.hookimpl
def cardsuite_games() -> list[api.Game]:
    return [GIN_RUMMY]
