"""Euchre, as a cardsuite plugin."""

from cardsuite import api, kit
from cardsuite.api import Say, Task, _

from .engine import Euchre
from .players import SEARCH
from .table import EuchreTable

BOWERS = api.Scene(
    [kit.stacked("JH JD AH AS 9C", "9H KS QS TC 9D", "TH AC KC 9S TD", "QH AD KD JS QC", then="KH")],
    [],
    [
        Say(_("If hearts are trumps, these two jacks, the bowers, are the highest."), show=["JH", "JD"]),
        Task(_("Make hearts trumps."), ["make H"], _("You hold the top three, but need your partner.")),
        "discard QC",
        Task(_("{3} took the king. Lead the right bower to draw trumps."), ["play JH"], _("It is a heart.")),
        *kit.plays("9H TH QH"),
        Task(_("Draw the king with the left bower."), ["play JD"], _("It is the other red jack.")),
        *kit.plays("9D TD KH"),
        Say(_("Your jack counted as a heart, so {3} had to follow with the king. A third trick scores.")),
    ],
)

GAME = api.Game(
    "euchre",
    _("Euchre"),
    _("Name trumps, and take three of five tricks with your partner."),
    Euchre,
    EuchreTable,
    opponents=("Wren", "Noor", "Otto"),
    rules=[api.Switch("stick_the_dealer", _("The dealer must name a suit"), True)],
    levels=SEARCH.levels(expert=True),
    default_level="hard",
    graded=True,
    lessons=[api.Lesson("bowers", _("The bowers"), _("Make trumps, and lead the two top jacks."), [BOWERS])],
    kind=_("Trick-taking"),
    sharing=api.Sharing(),
    round_names=(_("deal"), _("deals")),
)


@api.hookimpl
def cardsuite_games() -> list[api.Game]:
    return [GAME]
