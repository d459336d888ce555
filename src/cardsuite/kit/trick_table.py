"""The table of a four-handed trick-taking game: hands, name plates, the trick and how it is gathered."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardsuite.api import (
    DECK,
    PERSON,
    Beat,
    Card,
    Context,
    Control,
    Gesture,
    Label,
    Panel,
    Pile,
    Point,
    Seat,
    Table,
    Tone,
    _,
    card_name,
    suit_name,
)
from cardsuite.kit.hands import SeenHands
from cardsuite.kit.tricks import SEATS, Ranking, Trick, Tricks

_HEIGHT = 6.2
_MARGIN = 0.12
_PLATE = 1.95
_FLANK = _PLATE + 2 * _MARGIN
"""The width of the columns at the left and right, which hold the side seats."""
_TRICK_Y = 2.62
_STATUS_Y = 4.3
_HAND_Y = 5.33
_SIDE_HAND_Y = 2.14
_SIDE_PLATE_Y = 3.0
_FROM_MIDDLE = ((0.0, 0.72), (-1.08, 0.0), (0.0, -0.72), (1.08, 0.0))


class TrickTable:
    """Lays out one table for a presenter. Cards are played with the move "play CARD"."""

    def __init__(self, ranking: Ranking, context: Context) -> None:
        self.ranking, self.context = ranking, context
        self.width = _HEIGHT * context.aspect
        self._middle = self.width / 2
        # In a very wide window the side seats stay within reach of the trick.
        self._left = max(_FLANK / 2, self._middle - 4.1)
        self._right = self.width - self._left

    def table(
        self,
        hands: SeenHands,
        tricks: Tricks,
        plates: Sequence[Seat],
        status: str,
        *,
        labels: Sequence[Label] = (),
        panels: Sequence[Panel] = (),
        pick: str = "",
        sort: bool = True,
        sheet: str = "",
    ) -> Table:
        """`pick` is the verb of a `Pick` from the person's hand, while cards are chosen and not played."""
        piles = [self._own_hand(hands[PERSON], pick, sort)]
        for seat in (1, 2, 3):
            piles += self._other_hand(seat, hands[seat])
        piles += self._trick(tricks.open)
        texts = [*labels, *self._status(status)]
        source = None
        if tricks.done:
            last, caption = self._last_trick(tricks.done[-1])
            piles.append(last)
            texts.append(caption)
            source = last.x, last.y
        elif not any(hands):
            piles.append(self._deck(plates))
        return Table(
            self.width, _HEIGHT, piles, seats=plates, labels=texts, panels=panels, source=source, sheet=sheet
        )

    def plate(
        self,
        seat: int,
        facts: Sequence[tuple[str, str]],
        *,
        active: bool = False,
        dealer: bool = False,
        team: int | None = None,
        tag: str = "",
        tone: Tone = "plain",
    ) -> Seat:
        x, y = self._plate_place(seat)
        name = self.context.names[seat]
        return Seat(
            name, x, y, facts, width=_PLATE, active=active, dealer=dealer, team=team, tag=tag, tone=tone
        )

    def question(self, title: str, *rows: Sequence[Control]) -> Panel:
        """A panel of up to three rows where the trick would lie, clear of every hand."""
        return Panel(self._middle, _TRICK_Y, min(4.2, self._clearing), rows, title)

    def side_panel(self, *controls: Control) -> Panel:
        """One or two buttons above the person's plate, clear of the trick."""
        y = 4.88 - len(controls) * Panel.ROW / 2
        return Panel(self._left, y, _PLATE, [[control] for control in controls])

    def aside(self, text: str, tone: Tone = "plain") -> Label:
        """A reminder above the person's plate. It leaves room for a `side_panel` of one button."""
        return Label(text, self._left, 3.95, size=0.15, width=_PLATE, tone=tone)

    def banner(self, text: str, tone: Tone = "plain") -> Label:
        return Label(text, self._middle, _TRICK_Y, "banner", size=0.3, width=self._clearing, tone=tone)

    def speech(self, seat: int, text: str) -> Label:
        """A few words from a seat, such as its bid, where its card would lie."""
        x, y = self._spot(seat)
        return Label(text, x, y, size=0.2, width=1.2, name=self.context.names[seat])

    def tally(self, line: int, text: str, tone: Tone = "plain") -> Label:
        """One of four lines in the top left corner."""
        return Label(text, self._left, 0.26 + 0.3 * line, size=0.15, width=_FLANK - 0.1, tone=tone)

    def status(self, tricks: Tricks) -> str:
        """The suit led, or whose lead it is."""
        if not tricks.open:
            lead = _("Your lead") if tricks.turn == PERSON else _("{name} leads")
            return lead.format(name=self.context.names[tricks.turn])
        led = _("{suit} led. Your turn") if tricks.turn == PERSON else _("{suit} led")
        text = led.format(suit=suit_name(self.ranking.suit(tricks.open[0].card)))
        return text[:1].upper() + text[1:]

    def beats(self, before: Tricks, after: Tricks, backdrop: Table) -> Iterator[Beat]:
        """Announce the card just played and, if it was the fourth, show the trick and sweep it away.

        `backdrop` is the table of `before`, but with the hands of `after`.
        """
        trick = after.open or after.done[-1]
        seat, card = trick[-1]
        played = _("You play the {card}.") if seat == PERSON else _("{name} plays the {card}.")
        said = played.format(name=self.context.names[seat], card=card_name(card))
        if after.open:
            yield Beat(say=said)
            return
        taken = _("You take the trick") if after.turn == PERSON else _("{name} takes the trick")
        labels = [label for label in backdrop.labels if label.style != "status"]
        labels += self._status(taken.format(name=self.context.names[after.turn]))
        bare = replace(
            backdrop,
            piles=[pile for pile in backdrop.piles if not pile.id.startswith("trick")],
            seats=[replace(plate, active=at == after.turn) for at, plate in enumerate(backdrop.seats)],
            labels=labels,
        )
        yield Beat(replace(bare, piles=[*bare.piles, *self._trick(trick)]), say=said, pause=1)
        yield Beat(replace(bare, sink=self._hand_place(after.turn)))

    def receiving(self, table: Table, cards: Sequence[Card]) -> Table:
        """`table` with some cards of the person's hand laid out in the middle, on their way to it."""
        hand, *others = table.piles
        hand = replace(hand, cards=[card for card in hand.cards if card not in cards], gestures=())
        name, step = _("Passed to you"), (1.08, 0.0)
        received = Pile("received", name, self._middle, _TRICK_Y, cards, step=step, centred=True)
        return replace(table, piles=[hand, *others, received], panels=())

    @property
    def _clearing(self) -> float:
        return self._right - self._left - _FLANK

    def _spot(self, seat: int) -> Point:
        return self._middle + _FROM_MIDDLE[seat][0], _TRICK_Y + _FROM_MIDDLE[seat][1]

    def _hand_place(self, seat: int) -> Point:
        x = (self._middle, self._left, self._middle, self._right)[seat]
        return x, (_HAND_Y, _SIDE_HAND_Y, 0.6, _SIDE_HAND_Y)[seat]

    def _plate_place(self, seat: int) -> Point:
        north = min(self._middle + 2.45, self.width - _FLANK / 2), 0.54
        return ((self._left, 5.55), (self._left, _SIDE_PLATE_Y), north, (self._right, _SIDE_PLATE_Y))[seat]

    def _status(self, text: str) -> list[Label]:
        return [Label(text, self._middle, _STATUS_Y, "status", width=self._clearing + 0.2)] if text else []

    def _deck(self, plates: Sequence[Seat]) -> Pile:
        """In front of the dealer, so that the cards are seen to come from there."""
        dealers = (self._spot(seat) for seat, plate in enumerate(plates) if plate.dealer)
        return Pile("deck", _("The deck"), *next(dealers, (self._middle, _STATUS_Y)), [None] * len(DECK))

    def _own_hand(self, hand: Sequence[Card | None], pick: str, sort: bool) -> Pile:
        known = [card for card in hand if card]
        if sort:
            known = self.ranking.sorted(known, self.context.hand_order)
        # The outer cards of a fan lean beyond its ends.
        start, end = self._left + _FLANK / 2 + 0.1, self.width - _MARGIN - 0.1
        gaps = max(1, len(hand) - 1)
        step = min(0.62, (min(end - start, 6.4) - 1) / gaps)
        gestures = [Gesture(f"play {card}", index, f"trick{PERSON}") for index, card in enumerate(known)]
        return Pile(
            f"hand{PERSON}",
            _("Your hand"),
            max(self._middle, start + (1 + step * gaps) / 2),
            _HAND_Y,
            known or hand,
            step=(step, 0),
            centred=True,
            arc=min(10, gaps),
            hand=True,
            gestures=() if pick else gestures,
            pick=pick,
        )

    def _other_hand(self, seat: int, hand: Sequence[Card | None]) -> list[Pile]:
        name = _("{name}'s hand").format(name=self.context.names[seat])
        x, y = self._hand_place(seat)
        pile = Pile(f"hand{seat}", name, x, y, hand, centred=True, scale=0.58)
        known = self.ranking.sorted([card for card in hand if card], self.context.hand_order)
        if not known:
            step = 0.125 if seat == 2 else 0.085
            return [replace(pile, y=y - 0.1, step=(step, 0), arc=2.5 * max(0, len(hand) - 1))]
        # Face up, every index must show: north's cards spread away from its plate, the others take two rows.
        if seat == 2:
            pile = replace(pile, scale=0.68)
            end = self._plate_place(seat)[0] - _PLATE / 2 - 0.08
            start = self._left + _FLANK / 2
            step = min(0.3, (end - start - pile.scale) / max(1, len(known) - 1))
            x = min(x, end - (pile.scale + step * (len(known) - 1)) / 2)
            return [replace(pile, x=x, cards=known, step=(step, 0))]
        pile = replace(pile, step=((_PLATE + 0.1 - pile.scale) / 6, 0))
        if len(known) <= 7:
            return [replace(pile, cards=known)]
        split = (len(known) + 1) // 2
        return [
            replace(pile, y=y - 0.36, cards=known[:split]),
            replace(pile, id=f"{pile.id}-rest", y=y + 0.04, cards=known[split:]),
        ]

    def _trick(self, trick: Trick) -> list[Pile]:
        """A pile for each seat. Empty ones keep notes off the places where cards will land."""
        cards, holder = dict(trick), self.ranking.winning(trick).seat if trick else None
        awaited = any(str(move).startswith("play ") for move in self.context.legal)
        played = _("Played by {name}")
        return [
            Pile(
                f"trick{seat}",
                played.format(name=self.context.names[seat]) if seat in cards else _("The trick"),
                *self._spot(seat),
                [cards[seat]] if seat in cards else [],
                slot=awaited and seat == PERSON,
                marked=0 if seat == holder else None,
            )
            # In the order of play, for screen readers.
            for seat in (*cards, *(seat for seat in SEATS if seat not in cards))
        ]

    def _last_trick(self, trick: Trick) -> tuple[Pile, Label]:
        best = self.ranking.winning(trick)
        caption = _("Last trick: yours") if best.seat == PERSON else _("Last trick: {name}")
        caption = caption.format(name=self.context.names[best.seat])
        cards, marked = [play.card for play in trick], trick.index(best)
        pile = Pile(
            "last", caption, self._right, 3.99, cards, step=(0.49, 0), centred=True, scale=0.47, marked=marked
        )
        return pile, Label(caption, self._right, 4.46, "print", size=0.14, width=_PLATE)
