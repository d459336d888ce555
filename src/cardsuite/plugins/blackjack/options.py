"""The rule options, the presets and the preferences. An option's default is its value in Classic."""

from random import Random
from typing import TYPE_CHECKING

from cardsuite.api import Choice, Number, Option, Preset, Switch, Values, _

from .money import LARGEST_BUY_IN, LARGEST_CLASSIC_BUY_IN, USUAL_BET
from .ramp import USUAL_RAMP, RampOption
from .rules import TABLE_SPOTS

if TYPE_CHECKING:
    from .state import View

COUNT_SYSTEMS = {"hi-lo": "Hi-Lo", "ko": "KO", "hi-opt-2": "Hi-Opt II", "omega-2": "Omega II", "zen": "Zen"}


def rules() -> list[Option]:
    return [
        Choice(
            "dealer_draws",
            _("Dealer draws"),
            "with-player",
            {"after": _("After the player"), "with-player": _("With each hit")},
            help=_("In Classic the dealer, while under 17, takes a face-down card whenever you hit."),
        ),
        Number(
            "others",
            _("Other players"),
            0,
            0,
            TABLE_SPOTS - 1,
            help=_("They play by the chart, and their cards count too. Friends can take their seats."),
        ),
        Number(
            "seat",
            _("Your seat"),
            TABLE_SPOTS,
            1,
            TABLE_SPOTS,
            help=_("1 is dealt first. The last sees the most cards before deciding."),
        ),
        Number("decks", _("Decks"), 1, 1, 8, help=_("How many decks the shoe holds.")),
        Choice(
            "soft17",
            _("Dealer on soft 17"),
            "stand",
            {"stand": _("Stands"), "hit": _("Hits")},
            help=_("A soft 17 counts an ace as 11, as in ace and six."),
        ),
        Choice(
            "blackjack_pays",
            _("Blackjack pays"),
            "1:1",
            {"3:2": _("3 to 2"), "6:5": _("6 to 5"), "1:1": _("Even money")},
            help=_("What a two-card 21 wins."),
        ),
        Choice(
            "double_on",
            _("Double on"),
            "none",
            {
                "any": _("Any two cards"),
                "9-11": _("Hard 9 to 11"),
                "10-11": _("Hard 10 or 11"),
                "none": _("Never"),
            },
            help=_("Which first two cards may double the bet for exactly one more card."),
        ),
        Switch("das", _("Double after a split"), False, help=_("A hand that came of a split may double.")),
        Number("max_hands", _("Most hands by splitting"), 1, 1, 4, help=_("With 1, there is no splitting.")),
        Switch(
            "resplit_aces", _("Resplit aces"), False, help=_("A split ace that draws an ace may split again.")
        ),
        Switch(
            "hit_split_aces", _("Hit split aces"), False, help=_("A split ace may draw on, but not double.")
        ),
        Switch(
            "late_surrender",
            _("Late surrender"),
            False,
            help=_("Give up half the bet as your first decision, once the dealer has no blackjack."),
        ),
        Choice(
            "early_surrender",
            _("Early surrender"),
            "none",
            {"none": _("Never"), "ten": _("Except against an ace"), "any": _("Against any card")},
            help=_("Give up half the bet before the dealer looks for blackjack."),
        ),
        Switch(
            "insurance",
            _("Insurance"),
            False,
            help=_("Under an ace, stake half the bet at 2 to 1 that the dealer has blackjack."),
        ),
        Switch(
            "peek",
            _("Dealer peeks for blackjack"),
            True,
            help=_("If off, there is no hole card, and a dealer blackjack takes doubles and splits too."),
        ),
        Switch(
            "original_bets_only",
            _("Original bets only"),
            False,
            help=_("Where the dealer does not peek, a blackjack takes your first bet alone."),
        ),
        Choice(
            "charlie",
            _("Charlie"),
            0,
            {0: _("Off"), 5: _("Five cards"), 6: _("Six cards"), 7: _("Seven cards")},
            help=_("So many cards without busting win at once, unless the dealer has blackjack."),
        ),
        Number(
            "penetration",
            _("Dealt before a shuffle (%)"),
            50,
            0,
            90,
            help=_("Where the cut card lies. With 0, the cards are shuffled for every round."),
        ),
        Number(
            "min_bet",
            _("Smallest bet"),
            1,
            1,
            LARGEST_BUY_IN,
            help=_("The least that a round may begin with."),
        ),
        Number(
            "max_bet",
            _("Largest bet"),
            0,
            0,
            LARGEST_BUY_IN,
            help=_("With 0, there is no limit. Doubles and splits may pass it."),
        ),
    ]


_CASINO = {
    "dealer_draws": "after",
    "decks": 6,
    "blackjack_pays": "3:2",
    "double_on": "any",
    "das": True,
    "max_hands": 4,
    "insurance": True,
    "penetration": 75,
}
_VEGAS = _CASINO | {"late_surrender": True}
_USUAL_FRIENDS = 3


def presets() -> list[Preset]:
    return [
        Preset("classic", _("Classic"), {}, _("Hit or stand, one deck, even money: the 1995 game.")),
        Preset(
            "vegas",
            _("Vegas"),
            _VEGAS,
            _("Six decks. Double any two cards, split and surrender; the dealer stands on soft 17."),
        ),
        Preset(
            "full-table",
            _("Full Table"),
            _VEGAS | {"others": 4},
            _("Vegas with four other players, and room for three spots of your own."),
        ),
        Preset(
            "downtown",
            _("Downtown"),
            _CASINO | {"decks": 2, "soft17": "hit"},
            _("Two decks. Double any two cards and split; the dealer hits soft 17."),
        ),
        Preset(
            "single-deck",
            _("Single Deck"),
            _CASINO | {"decks": 1, "soft17": "hit", "double_on": "10-11", "das": False},
            _("One deck. Double on 10 or 11 only, and not after a split; the dealer hits soft 17."),
        ),
        Preset(
            "european",
            _("European"),
            _CASINO | {"double_on": "9-11", "peek": False},
            _("Six decks and no hole card. Double on 9 to 11."),
        ),
    ]


def for_friends(rules: Values) -> Values:
    """Classic is a game for one, so Vegas takes its place. Friends need seats."""
    table = _VEGAS if rules["dealer_draws"] == "with-player" else {}
    return table | {"others": rules["others"] or _USUAL_FRIENDS}


def conflict(rules: Values) -> str | None:
    if rules["dealer_draws"] == "with-player":
        needs = {
            "double_on=none": rules["double_on"] == "none",
            "max_hands=1": rules["max_hands"] == 1,
            "late_surrender=false": not rules["late_surrender"],
            "early_surrender=none": rules["early_surrender"] == "none",
            "insurance=false": not rules["insurance"],
            "peek=true": rules["peek"],
            "others=0": not rules["others"],
        }
        if unmet := [need for need, met in needs.items() if not met]:
            return _(
                "A dealer who draws with each hit (dealer_draws=with-player) allows only hit and stand,"
                " and needs {options}."
            ).format(options=", ".join(unmet))
        if rules["min_bet"] > LARGEST_CLASSIC_BUY_IN:
            sentence = _(
                "With dealer_draws=with-player a bankroll is {most:,} at most, so min_bet cannot be more."
            )
            return sentence.format(most=LARGEST_CLASSIC_BUY_IN)
    if 0 < rules["max_bet"] < rules["min_bet"]:
        return _("max_bet must be at least min_bet, or 0 for no limit.")
    if rules["late_surrender"] and not rules["peek"]:
        return _("Late surrender comes after the dealer's peek, so late_surrender needs peek=true.")
    return None


def preferences() -> list[Option]:
    return [
        Choice(
            "coach_shoe",
            _("The coach"),
            "seen",
            {"seen": _("Counts seen cards"), "full": _("Assumes a full shoe")},
            help=_("With a full shoe, the coach's advice is basic strategy."),
            menu=("seen", "full"),
        ),
        Choice(
            "pace",
            _("The dealer's pace"),
            "brisk",
            {"slow": _("Slow"), "steady": _("Steady"), "brisk": _("Brisk"), "fast": _("Fast")},
            help=_("How long you have to count. Slow and Steady deal one card at a time."),
            menu=("slow", "steady", "brisk", "fast"),
        ),
        Choice(
            "learning",
            _("I am learning"),
            "chart",
            systems_to_learn(),
            help=_(
                "What the report on a sitting grades you against. With a count, a bet's hint"
                " follows your ramp."
            ),
        ),
        Choice(
            "indices",
            _("Indices that I use"),
            "top",
            index_sets(),
            help=_("For the plan, the drills and the report."),
        ),
        RampOption(
            "ramp",
            _("Betting ramp"),
            USUAL_RAMP,
            longest=160,
            help=_("Units bet at counts of 0 or less, 1, 2 and so on. For KO, add a start: 1,2,4,8 from -4."),
        ),
        Number(
            "unit",
            _("Betting unit ($)"),
            USUAL_BET,
            1,
            LARGEST_BUY_IN,
            help=_("What 1 on the ramp stands for."),
        ),
        Choice(
            "count_system",
            _("Counting system"),
            "hi-lo",
            COUNT_SYSTEMS,
            help=_("For the indices, the plan, the drills, the reports and the count at the table."),
            menu=tuple(COUNT_SYSTEMS),
        ),
        Switch(
            "show_count",
            _("Show the count"),
            False,
            help=_("Shows the running and the true count, and how many cards the shoe and the tray hold."),
        ),
        Choice(
            "count_check",
            _("Check my count"),
            0,
            {0: _("Never"), 12: _("Now and then"), 4: _("Often"), 1: _("After every round")},
            help=_("Between rounds, the dealer asks for your running count."),
            menu=(0, 12, 4, 1),
        ),
    ]


def systems_to_learn() -> dict[str, str]:
    return {"chart": _("The chart alone"), "hi-lo": _("My count and my ramp")}


def index_sets() -> dict[str, str]:
    return {
        "none": _("No indices"),
        "top": _("Top 22 indices"),
        "all": _("All indices"),
        "own": _("My own indices"),
    }


def count_check_is_due(view: "View", preferences: Values) -> bool:
    """After one round in `count_check`. Its cards decide, so that the player cannot see it coming."""
    if not view.yet_to_bet or view.shuffle_due or view.test or not (one_in := preferences.get("count_check")):
        return False
    return not Random("".join(view.table_cards())).randrange(one_in)
