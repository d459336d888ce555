"""Pyramid. This module only describes the game; the rest is imported when it is played."""

from cardsuite import api
from cardsuite.api import _

api.require_api(3)

PYRAMID = api.Game(
    "pyramid",
    _("Pyramid"),
    _("Take the pyramid down in pairs that add up to 13."),
    "cardsuite.plugins.pyramid.engine:Pyramid",
    "cardsuite.plugins.pyramid.table:PyramidTable",
    rules=[api.Choice("passes", _("Passes through the stock"), 3, {3: _("Three"), 1: _("One")})],
    presets=[api.Preset("three", _("Three passes"), {}), api.Preset("one", _("One pass"), {"passes": 1})],
    measures=[
        api.Measure(_("Cards cleared a game"), lambda sums: sums["cleared"] / sums["rounds"], "{:.1f}")
    ],
    charts=[api.Chart(_("Cards cleared"), "cleared")],
    levels=[api.Level("steady", _("Steady"), "cardsuite.plugins.pyramid.hints:steady")],
    lessons="cardsuite.plugins.pyramid.lessons:LESSONS",
    daily=api.Daily("cleared"),
    menu_moves=[api.MenuMove(_("Give Up"), "resign")],
    round_names=(_("deal"), _("deals")),
    icon="M12 3l10 17H2zM8.7 8.7h6.6M5.4 14.3h13.2M12 8.7v5.6M8.7 14.3V20M15.3 14.3V20",
    picture_moves=0,
    patience=api.Patience("resign", solver="cardsuite.plugins.pyramid.solver:PyramidSolver"),
)


@api.hookimpl
def cardsuite_games() -> list[api.Game]:
    return [PYRAMID]
