"""Klondike. This module only describes the game; the rest is imported when it is played."""

from cardsuite import api
from cardsuite.api import _

api.require_api(3)

KLONDIKE = api.Game(
    "klondike",
    _("Klondike"),
    _("The classic patience: build down in turn of colour, and up by suit."),
    "cardsuite.plugins.klondike.engine:Klondike",
    "cardsuite.plugins.klondike.table:KlondikeTable",
    rules=[
        api.Choice("draw", _("Cards drawn at a time"), 1, {1: _("One"), 3: _("Three")}),
        api.Choice(
            "passes",
            _("Passes through the stock"),
            0,
            {0: _("Any number"), 1: _("One"), 3: _("Three")},
            help=_(
                "Vegas scoring has its own limit: one pass when drawing one, and three when drawing three."
            ),
        ),
        api.Choice(
            "scoring",
            _("Scoring"),
            "none",
            {"none": _("None"), "standard": _("Standard"), "vegas": _("Vegas")},
        ),
    ],
    presets=[
        api.Preset("one", _("Draw one"), {}),
        api.Preset("three", _("Draw three"), {"draw": 3}),
        api.Preset(
            "vegas", _("Vegas"), {"draw": 3, "scoring": "vegas"}, _("Draw three, for a running stake.")
        ),
    ],
    measures=[
        api.Measure(_("Best score"), lambda sums: sums["most score"]),
        api.Measure(_("Cards home a game"), lambda sums: sums["home"] / sums["rounds"], "{:.1f}"),
    ],
    charts=[api.Chart(_("Cards home"), "home")],
    levels=[api.Level("steady", _("Steady"), "cardsuite.plugins.klondike.hints:steady")],
    lessons="cardsuite.plugins.klondike.lessons:LESSONS",
    daily=api.Daily("home"),
    menu_moves=[api.MenuMove(_("Give Up"), "resign")],
    round_names=(_("deal"), _("deals")),
    icon="M3 4h4v7H3zM10 4h4v12h-4zM17 4h4v17h-4zM10 9h4M17 9h4M17 14h4",
    picture_moves=0,
    patience=api.Patience("resign", solver="cardsuite.plugins.klondike.solver:KlondikeSolver"),
)


@api.hookimpl
def cardsuite_games() -> list[api.Game]:
    return [KLONDIKE]
