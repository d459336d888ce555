"""Hearts for cardsuite. This module only describes the game; the rest is imported when it is played."""

from cardsuite import api
from cardsuite.api import Choice, Level, Measure, Number, Preset, Scale, Switch, _

RULES = [
    Number("players", _("Players"), 4, 3, 5),
    Number("play_to", _("Play to"), 100, 25, 500, help=_("The game ends when anyone has this many.")),
    Choice(
        "passing",
        _("Passing"),
        "rotate",
        {"rotate": _("Each way in turn"), "left": _("Always to the left"), "none": _("None")},
    ),
    Choice(
        "moon",
        _("A moon"),
        "add",
        {"add": _("Others get 26"), "subtract": _("Takes 26 off"), "choose": _("Shooter chooses")},
    ),
    Switch("jack_of_diamonds", _("The jack of diamonds scores -10"), False),
    Switch("queen_breaks_hearts", _("The queen of spades breaks hearts"), False),
    Switch("points_on_first_trick", _("Points may be played on the first trick"), False),
    Switch("end_early", _("A deal ends once every point is taken"), False),
]

HEARTS = api.Game(
    "hearts",
    _("Hearts"),
    _("Dodge the hearts and the queen of spades, or take them all."),
    f"{__name__}.engine:Hearts",
    f"{__name__}.table:HeartsTable",
    opponents=("Ida", "Omar", "June", "Felix"),
    seat_count=lambda rules: rules["players"],
    rules=RULES,
    presets=[
        Preset("standard", _("Standard"), {}),
        Preset("omnibus", _("Omnibus"), {"jack_of_diamonds": True}, _("The jack of diamonds scores -10.")),
    ],
    levels=[
        Level("easy", _("Easy"), f"{__name__}.ai.thumb:easy", _("Plays like a beginner.")),
        Level("steady", _("Steady"), f"{__name__}.ai.thumb:steady", _("Follows sound rules of thumb.")),
        Level("hard", _("Hard"), f"{__name__}.ai.levels:hard", _("Plays well, and may shoot the moon.")),
        Level("expert", _("Expert"), f"{__name__}.ai.levels:expert", _("Reads your pass, and thinks ahead.")),
    ],
    default_level="steady",
    coach=f"{__name__}.ai.levels:coach",
    cost=_("{:.1f} points"),
    graded=True,
    scale=Scale(
        slip=1,
        landmarks={"easy": 1090, "steady": 1370, "hard": 1710, "expert": 1840},
        themes=[_("Leading"), _("Following suit"), _("Discarding")],
    ),
    lessons=f"{__name__}.lessons:LESSONS",
    daily=api.Daily("margin", preset="standard", level="hard", rival="expert", format=_("a margin of {:+g}")),
    dialogs=[api.Dialog("scores", _("Scores"), "cardsuite.widgets:score_sheet", key="F5")],
    measures=[
        Measure(_("Points a deal"), lambda sums: sums["points"] / sums["rounds"], "{:.1f}"),
        Measure(_("Moons shot"), lambda sums: sums["moons"]),
    ],
    charts=[api.Chart(_("Points in each deal"), "points")],
    recall=f"{__name__}.table:recall",
    round_names=(_("deal"), _("deals")),
    icon="M12 20.5C9 17 3.5 14 3.5 8.8a4.3 4.3 0 0 1 8.5-1 4.3 4.3 0 0 1 8.5 1c0 5.2-5.5 8.2-8.5 11.7z",
    picture_moves=15,
    sharing=api.Sharing(),
)


@api.hookimpl
def cardsuite_games() -> list[api.Game]:
    return [HEARTS]
