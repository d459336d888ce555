"""What the coach says: the facts that its play-outs are compared by, and the point of a pass or a card."""

from collections.abc import Iterator, Sequence

from cardsuite.api import Card, Decision, Move, _, card_name, suit_name
from cardsuite.kit import Comparison, Fact, listed
from cardsuite.kit.batches import Array, count
from cardsuite.plugins.hearts.ai.deals import HEARTS, QUEEN_BIT, HeartsDeals, penalties
from cardsuite.plugins.hearts.ai.thumb import QUEEN_CATCHERS, moon_threat, rank
from cardsuite.plugins.hearts.engine import JACK, QUEEN, RANKING, View, penalty


def _kept(end: HeartsDeals, decision: Decision[View]) -> Array:
    """The cards that the seat has taken, unless they came to a moon."""
    kept: Array = end.taken[decision.seat] * ~end.moons()[decision.seat]
    return kept


def _rival_moon(end: HeartsDeals, decision: Decision[View]) -> Array:
    """One that hands the seat the game is no risk."""
    moons, seat = end.moons(), decision.seat
    shot: Array = moons.any(axis=0) & ~moons[seat] & (end.game_chances()[seat] < 1)
    return shot


TAKES_QUEEN = Fact(
    _("Risk of being left with the queen"), lambda end, at: _kept(end, at) & QUEEN_BIT != 0, -13
)
SHOOTS = Fact(_("Chance to shoot the moon"), lambda end, at: end.moons()[at.seat], 30)
RIVAL_SHOOTS = Fact(_("Risk of another's moon"), _rival_moon, -14)
TAKES_JACK = Fact(_("Chance of the jack"), lambda end, at: end.taken[at.seat] & end.jack != 0, 10)
FACTS = (
    TAKES_QUEEN,
    SHOOTS,
    RIVAL_SHOOTS,
    TAKES_JACK,
    Fact(
        _("Hearts that you take, on average"),
        lambda end, at: count(end.taken[at.seat] & HEARTS),
        -1,
        "{:.1f}",
    ),
    Fact(
        _("Points that you take, on average"), lambda end, at: penalties(end.taken[at.seat]), -0.4, "{:.1f}"
    ),
    Fact(_("Chance to win the game"), lambda end, at: end.game_chances()[at.seat], 15),
)


def theme(decision: Decision[View]) -> str:
    view = decision.view
    if view.passer is not None:
        return _("Passing")
    if view.played_out or (view.sole_taker is not None and sum(view.taken) % 13 >= 4):
        return _("The moon")
    if not view.tricks.open:
        return _("Leading")
    return _("Following suit") if RANKING.of_suit(view.hand, view.tricks.open[0].card[1]) else _("Discarding")


def of_moon_scoring(move: Move) -> str:
    if move == "moon add":
        return _("Either way you gain 26 on everyone, and adding does not lose you the game.")
    return _("Adding 26 would end the game, and you would not have the lowest score.")


def explain(choice: Comparison[View]) -> str:
    view = choice.decision.view
    verb, *cards = choice.move.split()
    moon = choice.means.get(SHOOTS, 0)
    shooting = moon > 0.4 or (choice.fact is SHOOTS and moon > 0.15)
    if verb == "pass":
        return _("Keep the winners: this hand may shoot the moon.") if shooting else _pass(view, cards)
    card, rival = cards[0], choice.rival[-2:]
    if len(choice.decision.legal) == 1:
        return _("It is the only card that you may play.")
    if card == rival:
        return _("These cards are equals: none that is still in play ranks between them.")
    if shooting:
        return _shooting(view, card)
    if choice.fact is SHOOTS:
        return _("Keep the {}: with it you could yet shoot the moon.").format(card_name(rival))
    if point := _stopping(view, card, choice) or _jack(view, card, choice):
        return point
    if not view.tricks.open:
        return _lead(view, card, rival)
    return _follow(view, card, rival) if card[1] == view.tricks.open[0].card[1] else _discard(view, card)


def _pass(view: View, cards: Sequence[Card]) -> str:
    kept = [card for card in view.hand if card not in cards]
    top = [card for card in cards if card in (QUEEN, *QUEEN_CATCHERS)]
    rest = [card for card in cards if card not in top]
    emptied = [suit for suit in "CDH" if RANKING.of_suit(rest, suit) and not RANKING.of_suit(kept, suit)]
    rest = [card for card in rest if card[1] not in emptied]
    aims = []
    if QUEEN in top:
        guarded = len(RANKING.of_suit(view.hand, "S")) > 3
        aims.append(_("be rid of the queen") if guarded else _("be rid of the poorly guarded queen"))
    elif top:
        aims.append(_("be rid of top spades") if QUEEN in kept else _("be rid of what could catch the queen"))
    if emptied:
        aims.append(_("run out of {}").format(listed([*map(suit_name, emptied)])))
    if len(aims) < 2 and rest:
        high = [card for card in rest if rank(card) >= rank("9C")]
        suits = listed([*dict.fromkeys(suit_name(card[1]) for card in rest)])
        aims.insert(
            bool(top),
            (_("lose high {} that could win tricks") if high == rest else _("shorten your {}")).format(suits),
        )
    sentences = [aim[:1].upper() + aim[1:] + "." for aim in aims]
    return " ".join(sentences + [_("You can then discard when they are led.")] * bool(emptied))


def _wins_now(view: View, card: Card) -> bool:
    return not view.tricks.open or RANKING.beats(card, RANKING.winning(view.tricks.open).card)


def _is_last(view: View) -> bool:
    return len(view.tricks.open) == len(view.hands) - 1


def _out(view: View, card: Card) -> tuple[int, int]:
    """How many cards of its suit in the other hands are lower, and how many higher."""
    out = RANKING.of_suit(view.unseen, card[1])
    lower = sum(rank(other) < rank(card) for other in out)
    return lower, len(out) - lower


def _sure_to_win(view: View, card: Card) -> bool:
    return _wins_now(view, card) and (_is_last(view) or not _out(view, card)[1])


def _shooting(view: View, card: Card) -> str:
    if _sure_to_win(view, card):
        return _("Go for the moon: nobody else has a point, and this card cannot be beaten.")
    if _wins_now(view, card) and view.tricks.open:
        return _("Go for the moon: nobody else has a point, so try to take this trick.")
    return _("Go for the moon: part with this card now, and keep your sure winners.")


def _stopping(view: View, card: Card, choice: Comparison[View]) -> str:
    taker, trick = view.sole_taker, view.tricks.open
    if choice.fact is not RIVAL_SHOOTS:
        hearts = [each for each in RANKING.of_suit(view.hand, "H") if not _out(view, each)[1]]
        if hearts and trick and card[1] not in ("H", trick[0].card[1]) and moon_threat(view) is not None:
            return _("One player has every point so far. Keep your top heart, to stop the moon.")
        if taker is not None and (risk := choice.means.get(RIVAL_SHOOTS, 0)) > 0.4:
            if risk > 0.75:
                return _("One player has every point so far, and your cards can hardly stop the moon.")
            return _("One player has every point so far, and may well shoot the moon whatever you play.")
        return ""
    rival = choice.rival[-2:]
    if taker is None:
        text = _("Keep the {}: it could take a point from anyone who tries for the moon.")
        return text.format(card_name(rival)) if rank(rival) >= rank("QC") and rival != QUEEN else ""
    points = penalty([card, *(play.card for play in trick)])
    if points and _sure_to_win(view, card):
        return _("One player has every point so far. Taking this trick stops the moon.")
    if points and _wins_now(view, card) and _out(view, card)[0]:
        return _("One player has every point so far. Try to take a point, to stop the moon.")
    if penalty([card]) and trick and RANKING.winning(trick).seat != taker:
        return _("One player has every point so far. Give one to somebody else, to stop the moon.")
    kept = card_name(rival) if rank(rival) >= rank("TC") else _("cards")
    return _("One player has every point so far. Keep the {} that may stop the moon.").format(kept)


def _jack(view: View, card: Card, choice: Comparison[View]) -> str:
    if choice.fact is not TAKES_JACK:
        return ""
    if JACK in (card, *(play.card for play in view.tricks.open)) and _wins_now(view, card):
        sure = _sure_to_win(view, card)
        return _("It wins the jack of diamonds, for -10.") if sure else _("It may win the jack of diamonds.")
    return _("Play for the jack of diamonds, which is worth -10.")


def _lead(view: View, card: Card, rival: Card) -> str:
    suit, (lower, higher), unseen = suit_name(card[1]), _out(view, card), view.unseen
    own = RANKING.of_suit(view.hand, card[1])
    if card == QUEEN and higher:
        return _("The king or ace of spades is still out, and may have to take the queen.")
    if card[1] == "S" and QUEEN in unseen and rank(card) < rank(QUEEN):
        if set(own) & set(QUEEN_CATCHERS):
            return _("A spade below the queen cannot catch her, as your top spade could.")
        return _("A spade below the queen cannot catch her, and helps to force her out.")
    if higher and not lower:
        return _("All the {} still out are higher, so it gets you off the lead.").format(suit)
    if not lower:
        if any(_out(view, each)[1] for each in view.hand):
            return _("Nobody else has {}: it must win a trick some time, so be done with it.").format(suit)
        return _("You take the rest of the tricks, whatever you lead.")
    if (
        higher
        and not any(_out(view, each)[1] for each in view.hand if each[1] != card[1])
        and own != view.hand
    ):
        return _("Nobody can beat your other suits, so this is your chance to lose the lead.")
    if len(own) == 1 and len(view.hand) > 3 and (higher <= 2 * lower or QUEEN in view.hand):
        aim = _("the queen") if QUEEN in view.hand and card != QUEEN else _("dangerous cards")
        text = _("It is the last of your {suit}: when they are led again, you can throw {aim}.")
        cost = _(" It takes this trick's hearts, though.") if card[1] == "H" and not higher else ""
        return text.format(suit=suit, aim=aim) + cost
    is_void = any(card[1] in suits for seat, suits in view.tricks.voids(RANKING).items() if seat != view.seat)
    if rank(card) >= rank("TC") and lower > higher and card[1] != "H" and not is_void and lower + higher >= 6:
        text = _("Get a high card out while the others can probably follow: {count} {suit} are still out.")
        return text.format(count=lower + higher, suit=suit)
    if rival[1] == card[1] and rank(rival) < rank(card):
        return _("Use the higher card now, and keep the {} to duck with later.").format(card_name(rival))
    if higher > lower > min(_out(view, each)[0] for each in own):
        return _("It will probably lose, and you keep a lower card of the suit to duck with later.")
    if len(own) == 2 and card[1] != "H" and lower >= higher and len(view.hand) > 5:
        return _("It shortens your {}, so that you can soon discard on them.").format(suit)
    if higher:
        text = _("It may lose the lead: of the {count} {suit} still out, {higher} can beat it.")
        return text.format(count=lower + higher, suit=suit, higher=higher)
    return _("It would win a trick sooner or later, so get it over with now.")


def _follow(view: View, card: Card, rival: Card) -> str:
    trick, own = view.tricks.open, RANKING.of_suit(view.hand, card[1])
    best = RANKING.winning(trick).card
    under = [each for each in own if rank(each) < rank(best)]
    if card not in under:
        return next(_overtaking(view, card, rival, bool(under)))
    if card == QUEEN:
        return _("A higher spade is on the trick, so somebody else takes the queen.")
    if QUEEN in (play.card for play in trick):
        return _("The queen is on this trick: stay under the {}.").format(card_name(best))
    if card in QUEEN_CATCHERS and QUEEN in view.unseen:
        return _("The ace is on the trick, so shed your king before it catches the queen.")
    if under[1:] and card == max(under, key=rank):
        return _("Duck with the highest card that stays under, and keep lower ones for later.")
    if under[1:] and card[1] == "S" and QUEEN in view.hand:
        return _("Stay under, and keep your other spades to guard your queen.")
    return _("Stay under the {}, so that the trick and the lead are not yours.").format(card_name(best))


def _overtaking(view: View, card: Card, rival: Card, could_duck: bool) -> Iterator[str]:
    """True things about a card that beats those on the trick, the most telling first."""
    trick, (lower, higher) = view.tricks.open, _out(view, card)
    points, own = penalty(play.card for play in trick), RANKING.of_suit(view.hand, card[1])
    is_high = card == max((each for each in own if each != QUEEN), key=rank, default=card)
    behind = set(view.seats) - {view.seat, *(play.seat for play in trick)}
    voids = view.tricks.voids(RANKING)
    may_be_thrown_on = lower + higher < 2 * len(behind) or any(
        card[1] in voids.get(seat, ()) for seat in behind
    )
    if card != QUEEN and rival == QUEEN:
        yield _("Hold the queen back: played now, she could come straight back to you.")
    if not behind and not points and card != QUEEN:
        if card in QUEEN_CATCHERS and QUEEN in view.unseen:
            yield _("You are last and the queen is not on the trick: shed a spade that could catch her.")
        if rank(card) >= rank("9C"):
            yield _("You are last and the trick holds no points, so a high card goes for nothing.")
        yield _("You are last and the trick holds no points, so it is safe to take.")
    if (
        card in QUEEN_CATCHERS
        and QUEEN in view.given
        and QUEEN in view.unseen
        and view.taker(view.seat) not in behind
    ):
        yield _("You passed the queen to a player who has played already, so a top spade can go safely.")
    if not view.tricks.done and not points:
        if is_high:
            yield _("The first trick hardly ever holds points, so shed your highest club.")
        yield _("The first trick is safe, but your top club would more likely leave you on lead.")
    if card[1] == "S" and QUEEN in view.unseen and rank(card) < rank(QUEEN):
        yield _("A spade below the queen cannot catch her.")
    if not could_duck and is_high and not behind:
        yield _("You must take this trick anyway, so use your highest card.")
    if not could_duck and is_high:
        yield _("You cannot duck, and may well win with any card, so use your highest.")
    if not could_duck and higher and behind and rival[1] == card[1] and rank(rival) < rank(card):
        yield _("You cannot duck. A later player may go over this, and you keep the {}.").format(
            card_name(rival)
        )
    if not could_duck and higher and behind:
        yield _("You cannot duck, so stay low: a later player may have to go over it.")
    if points and could_duck:
        yield (
            _("Take a small loss now, and keep your low card to duck something worse.") if points < 13 else ""
        )
    if card[1] == "S" and QUEEN in view.hand and card != QUEEN and not may_be_thrown_on:
        yield _("You hold the queen, so she cannot fall on your high spade.")
    if could_duck and not may_be_thrown_on:
        text = _("Shed a high card while the others can probably follow: {count} {suit} are still out.")
        yield text.format(count=lower + higher, suit=suit_name(card[1]))
    if could_duck:
        yield _("It may cost points now, but it keeps your low card to duck with later.")
    yield _("You cannot stay under the cards that have been played.")


def _discard(view: View, card: Card) -> str:
    suit, (lower, higher) = suit_name(card[1]), _out(view, card)
    own = RANKING.of_suit(view.hand, card[1])
    if card == QUEEN:
        return _("You cannot follow suit: give the queen and her 13 points away.")
    if card in QUEEN_CATCHERS and QUEEN in view.unseen:
        return _("Throw a high spade before it catches the queen.")
    if card[1] == "H" and lower and lower >= higher:
        return _("It gives a point away, and a heart this high would take more of them later.")
    if lower and not higher:
        return _("It beats all the {} still out, so it could well win a trick later.").format(suit)
    if len(own) == 1 and lower and len(view.hand) > 3:
        return _("It is the last of your {}, so you can then discard on them too.").format(suit)
    if card[1] == "H" and moon_threat(view) is not None and any(rank(each) > rank(card) for each in own):
        return _("One player has every point so far. Throw a lower heart, and keep one to stop the moon.")
    if lower and (lower >= higher or card == max(own, key=rank)) and card[1] != "H":
        text = _("It could win a trick later: it beats {lower} of the {count} {suit} still out.")
        return text.format(lower=lower, count=lower + higher, suit=suit)
    if card[1] == "H":
        return _("It gives a point to whoever takes this trick.")
    if not lower and not higher:
        return _("Nobody else has {}, so you could never lose the lead with it.").format(suit)
    if len(own) <= 2 and len(view.hand) > len(own) + 2:
        return _("It shortens your {}, so that you can soon discard on them too.").format(suit)
    return _("You cannot follow suit, and this is the card that you can best spare.")
