"""Spider. This module only describes the game; the rest is imported when it is played."""

from cardsuite import api
from cardsuite.api import _

api.require_api(3)

SPIDER = api.Game(
    "spider",
    _("Spider"),
    _("Two decks in ten columns: build each suit from king down to ace."),
    "cardsuite.plugins.spider.engine:Spider",
    "cardsuite.plugins.spider.table:SpiderTable",
    rules=[api.Choice("suits", _("Suits"), 1, {1: _("One"), 2: _("Two"), 4: _("Four")})],
    presets=[
        api.Preset("one", _("One suit"), {}),
        api.Preset("two", _("Two suits"), {"suits": 2}),
        api.Preset("four", _("Four suits"), {"suits": 4}),
    ],
    measures=[
        api.Measure(_("Best score"), lambda sums: sums["most score"]),
        api.Measure(_("Cards home a game"), lambda sums: sums["home"] / sums["rounds"], "{:.1f}"),
    ],
    charts=[api.Chart(_("Cards home"), "home")],
    levels=[api.Level("steady", _("Steady"), "cardsuite.plugins.spider.hints:steady")],
    lessons="cardsuite.plugins.spider.lessons:LESSONS",
    daily=api.Daily("score"),
    menu_moves=[api.MenuMove(_("Give Up"), "resign")],
    round_names=(_("deal"), _("deals")),
    icon="M9 14a3 4 0 1 0 6 0 3 4 0 1 0-6 0M12 10V2M10 11L6 8V4M14 11l4-3V4M9 13H5l-2.5-3M15 13h4l2.5-3"
    "M9 15.5l-4 1-2 3M15 15.5l4 1 2 3M10 17l-2 2v3M14 17l2 2v3",
    picture_moves=0,
    patience=api.Patience("resign", solver="cardsuite.plugins.spider.solver:SpiderSolver"),
)


@api.hookimpl
def cardsuite_games() -> list[api.Game]:
    return [SPIDER]
