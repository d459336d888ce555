"""Golf. This module only describes the game; the rest is imported when it is played."""

from cardsuite import api
from cardsuite.api import _

api.require_api(3)

GOLF = api.Game(
    "golf",
    _("Golf"),
    _("A quick patience: clear seven columns, one rank up or down at a time."),
    "cardsuite.plugins.golf.engine:Golf",
    "cardsuite.plugins.golf.table:GolfTable",
    rules=[
        api.Switch("wrap", _("Kings and aces are neighbours"), default=True),
        api.Choice("holes", _("Holes"), 1, {1: _("One"), 9: _("Nine")}, help=_("A match adds up its deals.")),
    ],
    presets=[
        api.Preset("relaxed", _("Relaxed"), {}),
        api.Preset("strict", _("Strict"), {"wrap": False}),
        api.Preset("nine", _("Nine holes"), {"holes": 9}),
    ],
    measures=[
        api.Measure(_("Best score"), lambda sums: sums["least score"]),
        api.Measure(_("Average score"), lambda sums: sums["score"] / sums["rounds"], "{:.1f}"),
    ],
    charts=[api.Chart(_("Score"), "score")],
    levels=[api.Level("caddie", _("Caddie"), "cardsuite.plugins.golf.hints:caddie")],
    lessons="cardsuite.plugins.golf.lessons:LESSONS",
    daily=api.Daily("points"),
    menu_moves=[api.MenuMove(_("Give Up"), "resign")],
    round_names=(_("deal"), _("deals")),
    icon="M10 18V3l9 4-9 4M7 16c-2 .5-3 1.3-3 2.3C4 20 7 21 11 21s7-1 7-2.7c0-1.2-2-2.2-5-2.6",
    picture_moves=0,
    patience=api.Patience("resign", solver="cardsuite.plugins.golf.solver:GolfSolver"),
)


@api.hookimpl
def cardsuite_games() -> list[api.Game]:
    return [GOLF]
