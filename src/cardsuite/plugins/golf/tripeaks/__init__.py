"""TriPeaks. This module only describes the game; the rest is imported when it is played."""

from cardsuite import api
from cardsuite.api import _

api.require_api(3)

TRIPEAKS = api.Game(
    "tripeaks",
    _("TriPeaks"),
    _("Clear three peaks in long runs, one rank up or down at a time."),
    "cardsuite.plugins.golf.tripeaks.engine:TriPeaks",
    "cardsuite.plugins.golf.tripeaks.table:TriPeaksTable",
    measures=[
        api.Measure(_("Best score"), lambda sums: sums["most score"]),
        api.Measure(_("Cards cleared a game"), lambda sums: sums["cleared"] / sums["rounds"], "{:.1f}"),
    ],
    charts=[api.Chart(_("Cards cleared"), "cleared")],
    levels=[api.Level("sherpa", _("Sherpa"), "cardsuite.plugins.golf.hints:sherpa")],
    lessons="cardsuite.plugins.golf.tripeaks.lessons:LESSONS",
    daily=api.Daily("score"),
    menu_moves=[api.MenuMove(_("Give Up"), "resign")],
    round_names=(_("deal"), _("deals")),
    icon="M1 19l4.5-9 2.7 5L12 5l3.8 10 2.7-5L23 19z",
    picture_moves=0,
    patience=api.Patience("resign", solver="cardsuite.plugins.golf.solver:GolfSolver"),
)


@api.hookimpl
def cardsuite_games() -> list[api.Game]:
    return [TRIPEAKS]
