"""Oh Hell for cardsuite. This module only describes the game; the rest is imported when it is played."""

from cardsuite import api
from cardsuite.api import Choice, Level, Measure, Number, Preset, Scale, Switch, _

OH_HELL = api.Game(
    "oh-hell",
    _("Oh Hell"),
    _("Bid your tricks exactly, as the hands shrink and grow. For three to six."),
    "cardsuite.plugins.oh_hell.engine:OhHell",
    "cardsuite.plugins.oh_hell.table:OhHellTable",
    opponents=("Ida", "Omar", "June", "Felix", "Noor"),
    seat_count=lambda rules: rules["players"],
    rules=[
        Number("players", _("Players"), 4, 3, 6),
        Number("cards", _("Cards in the first hand"), 7, 1, 10, help=_("Six players get at most 8.")),
        Switch("back_up", _("Go back up after the hand of one card"), True),
        Switch("hook", _("The dealer may not make the bids add up"), True),
        Choice(
            "scoring",
            _("Scoring"),
            "tricks",
            {
                "tricks": _("Every trick scores"),
                "exact": _("A miss scores nothing"),
                "penalty": _("A miss loses points"),
            },
            help=_("An exact bid always scores 10 and its tricks."),
        ),
        Choice(
            "trumps",
            _("Trumps"),
            "turned",
            {"turned": _("A card is turned up"), "rotate": _("Each suit in turn, then none")},
        ),
    ],
    presets=[
        Preset("standard", _("Standard"), {}),
        Preset("exact", _("Exact or nothing"), {"scoring": "exact"}, _("A missed bid scores nothing.")),
    ],
    levels=[
        Level("easy", _("Easy"), f"{__name__}.ai.thumb:easy", _("Plays like a beginner.")),
        Level("medium", _("Medium"), f"{__name__}.ai.thumb:medium", _("Follows sound rules of thumb.")),
        Level("hard", _("Hard"), f"{__name__}.ai.levels:hard", _("Bids and plays well, and at once.")),
        Level("expert", _("Expert"), f"{__name__}.ai.levels:expert", _("Reads the bids, and thinks ahead.")),
    ],
    default_level="hard",
    coach=f"{__name__}.ai.levels:coach",
    cost=_("{:.1f} points"),
    graded=True,
    scale=Scale(
        slip=1,
        landmarks={"easy": 900, "medium": 1150, "hard": 1340, "expert": 2040},
        themes=[_("Bidding"), _("Winning your tricks"), _("Ducking")],
    ),
    lessons=f"{__name__}.lessons:LESSONS",
    daily=api.Daily("margin", preset="standard", level="hard", rival="expert", format=_("a margin of {:+g}")),
    dialogs=[api.Dialog("scores", _("Scores"), "cardsuite.widgets:score_sheet", key="F5")],
    measures=[Measure(_("Bids made"), lambda sums: sums["made"] / sums["rounds"], "{:.0%}")],
    charts=[api.Chart(_("Bids made"), "made", format="{:.0%}", per="rounds")],
    recall="cardsuite.plugins.oh_hell.engine:recall",
    round_names=(_("deal"), _("deals")),
    icon="M12 2.5c1 4.5 7 6.5 7 12a7 7 0 0 1-14 0c0-2 1-4 2.5-5 .3 1.5 1 2.5 2 3C9 9 10 5 12 2.5z",
    picture_moves=11,
    sharing=api.Sharing(),
)


@api.hookimpl
def cardsuite_games() -> list[api.Game]:
    return [OH_HELL]
