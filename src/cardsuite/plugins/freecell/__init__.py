"""FreeCell. This module only describes the game; the rest is imported when it is played."""

from cardsuite import api
from cardsuite.api import _

api.require_api(3)

FREECELL = api.Game(
    "freecell",
    _("FreeCell"),
    _("Every card lies open, and nearly every deal can be won."),
    "cardsuite.plugins.freecell.engine:FreeCell",
    "cardsuite.plugins.freecell.table:FreeCellTable",
    rules=[api.Number("cells", _("Free cells"), 4, 1, 6)],
    presets=[
        api.Preset("four", _("Four cells"), {}),
        api.Preset("three", _("Three cells"), {"cells": 3}),
        api.Preset("two", _("Two cells"), {"cells": 2}),
    ],
    measures=[api.Measure(_("Cards home a game"), lambda sums: sums["home"] / sums["rounds"], "{:.1f}")],
    charts=[api.Chart(_("Cards home"), "home")],
    levels=[api.Level("steady", _("Steady"), "cardsuite.plugins.freecell.hints:steady")],
    lessons="cardsuite.plugins.freecell.lessons:LESSONS",
    daily=api.Daily("home"),
    menu_moves=[api.MenuMove(_("Give Up"), "resign")],
    round_names=(_("deal"), _("deals")),
    icon="M3.5 3.5h7v7h-7zM13.5 3.5h7v7h-7zM3.5 13.5h7v7h-7zM17 13l3.5 4-3.5 4-3.5-4z",
    picture_moves=0,
    patience=api.Patience(
        "resign",
        solver="cardsuite.plugins.freecell.solver:FreeCellSolver",
        numbered="cardsuite.plugins.freecell.engine:numbered",
    ),
)


@api.hookimpl
def cardsuite_games() -> list[api.Game]:
    return [FREECELL]
