"""The Mystery Option: its effects, when each can be drawn, and what it does."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from cardsuite.api import PERSON, Card, Draw, Values, _, card_name
from cardsuite.kit import SEATS
from cardsuite.plugins.spades.legal import unseen_cards
from cardsuite.plugins.spades.state import NIL, TRICKS, Mystery, View, ranking_for, sides_for

WINDFALL = 25
TAX = 25
CHARITY = 15
SWAPS = ("sleight", "pickpocket")

FORTUNES = (
    _("A small club will surprise you."),
    _("Whoever counts the spades sleeps soundly."),
    _("You will soon meet a tall, dark king."),
    _("The ace you are saving is not saving you."),
    _("Help! I am trapped in a card factory."),
)


class Effect(NamedTuple):
    kind: Literal["helps", "hurts", "harmless"]
    title: str
    story: str
    """May name {name}, {gave}, {got}, {bid} and {fortune}."""
    details: Callable[[Values, View], Sequence[int]] = lambda rules, view: (0,)
    """From the person's view: each `Mystery.detail` that it could have now."""


def _rivals(rules: Values, view: View) -> list[int]:
    return [seat for seat in SEATS if seat not in sides_for(rules)[0]]


def _can_bid_more(rules: Values, view: View, seats: Sequence[int]) -> list[int]:
    """Once all bids are in, so that a raised bid cannot leave a later bidder with no legal one."""
    if view.phase != "play":
        return []
    room = [side for side in sides_for(rules) if sum(view.bids[seat] or 0 for seat in side) < TRICKS]
    return [seat for side in room for seat in side if seat in seats and view.bids[seat] != NIL]


def swap(rules: Values, view: View, effect: str) -> tuple[Card, Card] | None:
    """The card that the person would give and the one they would get, as far apart as can be.

    Both are of one suit, so nobody gains a suit that they have shown out of.
    """
    ranking, unseen = ranking_for(rules), unseen_cards(rules, view)
    # To someone going nil, the lower card is the better one.
    upward = 1 if (effect == "sleight") == (view.bids[PERSON] != NIL) else -1
    gains = {
        (mine, other): upward * (ranking.rank(other) - ranking.rank(mine))
        for mine in sorted(view.hand)
        for other in ranking.of_suit(unseen, ranking.suit(mine))
    }
    return max((pair for pair in gains if gains[pair] > 0), key=gains.__getitem__, default=None)


EFFECTS = {
    "x-ray": Effect(
        "helps",
        _("X-ray specs"),
        _("You can see {name}'s cards for the rest of the deal."),
        lambda rules, view: [seat for seat in _rivals(rules, view) if view.hands[seat]],
    ),
    "sleight": Effect(
        "helps",
        _("Sleight of hand"),
        _("You slip {name} the {gave} and palm the {got}."),
        lambda rules, view: (0,) if swap(rules, view, "sleight") else (),
    ),
    "dare": Effect(
        "helps",
        _("Double dare"),
        _("{name} cannot resist a dare, and now bids {bid}."),
        lambda rules, view: _can_bid_more(rules, view, _rivals(rules, view)),
    ),
    "angel": Effect("helps", _("Guardian angel"), _("If this deal costs you points, you get them back.")),
    "windfall": Effect("helps", _("Windfall"), _("You find 25 points down the back of the sofa.")),
    "pickpocket": Effect(
        "hurts",
        _("Pickpocket"),
        _("{name} lifts your {gave} and leaves you the {got}."),
        lambda rules, view: (0,) if swap(rules, view, "pickpocket") else (),
    ),
    "big-mouth": Effect(
        "hurts",
        _("Big mouth"),
        _("You were heard boasting. Your bid is now {bid}."),
        lambda rules, view: _can_bid_more(rules, view, [PERSON]),
    ),
    "tax": Effect("hurts", _("Tax audit"), _("Those tricks were never declared. The fine is 25 points.")),
    "robin-hood": Effect("hurts", _("Robin Hood"), _("He takes 15 of your points for {name}."), _rivals),
    "earthquake": Effect(
        "harmless", _("Earthquake"), _("Nobody is hurt, but your cards are all out of order.")
    ),
    "royalty": Effect("harmless", _("Royal visit"), _("Everyone is given a title, until the deal is over.")),
    "fortune": Effect(
        "harmless", _("Fortune cookie"), "“{fortune}”", lambda rules, view: range(len(FORTUNES))
    ),
    "parade": Effect("harmless", _("Parade"), _("The town turns out to cheer you, for no reason at all.")),
}


def refusal(rules: Values, view: View) -> str | None:
    """Why the person may not use the Mystery Option now, or None if they may."""
    if not rules["mystery"]:
        return _("The Mystery Option is not among this game's rules.")
    if not view.history:
        return _("The Mystery Option cannot be used in a game's first deal.")
    if view.mystery:
        return _("The Mystery Option can be used only once a deal.")
    if view.phase not in ("bid", "play") or not view.hand:
        return _("The Mystery Option needs cards in your hand, and none being passed.")
    return None


def draw(rules: Values, view: View) -> Draw:
    """Every effect that is possible in the person's view, each as likely as the next."""
    weights: dict[str, float] = {}
    for name, effect in EFFECTS.items():
        details = effect.details(rules, view)
        weights |= {f"effect {name} {detail}": 1 / len(details) for detail in details}
    return Draw(list(weights), list(weights.values()))


def points(mystery: Mystery | None, earned: Sequence[int]) -> list[int]:
    """What the effect adds to each side's points, given what each side earned in the deal."""
    moved = [0] * len(earned)
    match mystery:
        case Mystery("windfall"):
            moved[0] = WINDFALL
        case Mystery("tax"):
            moved[0] = -TAX
        case Mystery("angel"):
            moved[0] = max(0, -earned[0])
        case Mystery("robin-hood", seat):
            moved[0], moved[seat % len(earned)] = -CHARITY, CHARITY
    return moved


def story(view: View, mystery: Mystery, names: Sequence[str]) -> str:
    """What has just happened, for the person."""
    effect = EFFECTS[mystery.effect]
    if mystery.effect == "fortune":
        return effect.story.format(fortune=FORTUNES[mystery.detail])
    cards = {}
    if mystery.effect in SWAPS:
        gave, got = (gift.cards[0] for gift in view.gifts[-2:])
        cards = {"gave": card_name(gave), "got": card_name(got)}
    return effect.story.format(name=names[mystery.detail], bid=view.bids[mystery.detail], **cards)
