"""The table of a trick-taking game: hands, name plates, the trick and how it is gathered."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from cardsuite.api import (
    DECK,
    Beat,
    Card,
    Cell,
    Context,
    Control,
    Gesture,
    Label,
    Mark,
    Moment,
    Panel,
    Pile,
    Point,
    Scoreboard,
    ScoreSheet,
    Seat,
    Standing,
    Table,
    Tone,
    _,
    card_name,
    suit_name,
)
from cardsuite.kit.hands import SeenHands
from cardsuite.kit.trick_places import Strip, places_for
from cardsuite.kit.tricks import Ranking, Trick, Tricks

_LONGEST_UPRIGHT_ROW = 8
"""With more cards in a row, a thumb could not tell them apart."""


class TrickTable:
    """Lays out one table for a presenter. Cards are played with the move "play CARD".

    It has a seat for each of `context.names`, two to six, and `context.seat` is at the bottom.
    """

    def __init__(self, ranking: Ranking, context: Context) -> None:
        self.ranking, self.context = ranking, context
        self._me, self._seats = context.seat, range(len(context.names))
        self._places = places_for(len(self._seats), context.aspect, context.small, context.review)
        self.width = self._places.width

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
        scores: ScoreSheet | None = None,
        scoreboard: Scoreboard | None = None,
        turned: Card = "",
        summary: str = "",
        received: Sequence[Card] = (),
    ) -> Table:
        """`pick` is the verb of a `Pick` from the person's hand, while cards are chosen and not played.

        `turned` is a card turned up for trumps. It lies where a `side_panel` would. Cards `received` in a
        pass are marked in the hand until the first trick is over.
        """
        fresh = () if tricks.done else received
        piles = [_marking(row, fresh) for row in self._own_hand(hands[self._me], pick, sort)]
        for seat in sorted(self._seats, key=self._place)[1:]:
            piles += self._other_hand(seat, hands[seat], bool(turned))
        piles += self._trick(tricks.open)
        texts = [*labels, *self._status(status)]
        if turned:
            x, bottom, _width = self._places.side_panel
            piles.append(Pile("turned", _("Turned up for trumps"), x, bottom - 0.57, [turned], scale=0.47))
            texts.append(
                Label(
                    _("Trumps") if self.ranking.trump else _("Turned up"),
                    x,
                    bottom - 0.12,
                    "print",
                    size=0.14,
                )
            )
        source = None
        if tricks.done and self._places.last_trick:
            last, caption = self._last_trick(tricks.done[-1], self._places.last_trick)
            piles.append(last)
            texts.append(caption)
            source = last.x, last.y
        elif not (any(hands) or tricks.done):
            piles.append(self._deck(plates))
        return Table(
            self.width,
            self._places.height,
            piles,
            seats=plates,
            labels=texts,
            panels=panels,
            source=source,
            sheet=sheet,
            summary=summary,
            scores=scores,
            scoreboard=scoreboard,
            notes=self._places.notes,
            trumps=dict.fromkeys(self.ranking.top_trumps, self.ranking.trump),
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
        x, y, width = self._places.plates[self._place(seat)]
        name = self.context.names[seat]
        return Seat(
            name,
            x,
            y,
            facts,
            width=width,
            active=active,
            dealer=dealer,
            team=team,
            tag=tag,
            tone=tone,
            number=seat,
        )

    def scoreboard(
        self, title: str, headings: Sequence[str], standings: Sequence[Standing], note: Cell | None = None
    ) -> Scoreboard:
        """In the top left corner, or along the top of an upright table. It takes the place of any `tally`."""
        return Scoreboard(self._places.scoreboard, title, headings, standings, note)

    def question(self, title: str, *rows: Sequence[Control]) -> Panel:
        """A panel of up to three rows where the trick would lie, clear of every hand."""
        x, y, room = self._places.question
        return Panel(x, y, min(4.8, room), rows, title)

    def side_panel(self, *controls: Control) -> Panel:
        """One or two buttons near the person's hand, clear of the trick."""
        x, bottom, width = self._places.side_panel
        rows = [[control] for control in controls] if self._places.upright else [controls]
        return Panel(x, bottom - Panel.MARGIN - len(rows) * Panel.ROW / 2, width, rows)

    def aside(self, text: str, tone: Tone = "plain") -> Label:
        """A reminder at the side. It leaves room for a `side_panel`."""
        x, y, width = self._places.aside
        return Label(text, x, y, "line", size=0.15, width=width, tone=tone)

    def banner(
        self, text: str, tone: Tone = "plain", *, moment: Moment | None = None, detail: str = ""
    ) -> Label:
        x, y, width = *self._places.trick, self._places.question.width
        return Label(text, x, y, "banner", size=0.32, width=width, tone=tone, moment=moment, detail=detail)

    def speech(self, seat: int, text: str) -> Label:
        """A few words from a seat, such as its bid."""
        x, y, width = self._places.plates[self._place(seat)]
        return Label(text, x, y, "speech", width=width, name=self.context.names[seat])

    def tally(self, line: int, text: str, tone: Tone = "plain") -> Label:
        """One of four lines in the top left corner, or along the top of an upright table."""
        lines = self._places.tallies
        x, y, width = lines[min(line, 3)]
        return Label(text, x, y + 0.3 * max(0, line - 3), "line", size=0.15, width=width, tone=tone)

    def status(self, tricks: Tricks) -> str:
        """The suit led, or whose lead it is."""
        if not tricks.open:
            lead = _("Your lead") if tricks.turn == self._me else _("{name} leads")
            return lead.format(name=self.context.names[tricks.turn])
        led = _("{suit} led. Your turn") if tricks.turn == self._me else _("{suit} led")
        text = led.format(suit=suit_name(self.ranking.suit(tricks.open[0].card)))
        return text[:1].upper() + text[1:]

    def beats(self, before: Tricks, after: Tricks, backdrop: Table) -> Iterator[Beat]:
        """Announce the card just played and, if it was the trick's last, show the trick and sweep it away.

        `backdrop` is the table of `before`, but with the hands of `after`.
        """
        trick = after.open or after.done[-1]
        seat, card = trick[-1]
        played = _("You play the {card}.") if seat == self._me else _("{name} plays the {card}.")
        said = played.format(name=self.context.names[seat], card=card_name(card))
        if after.open:
            yield Beat(say=said)
            return
        taken = _("You take the trick") if after.turn == self._me else _("{name} takes the trick")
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
        piles = [
            replace(pile, cards=[card for card in pile.cards if card not in cards], gestures=(), marks=())
            if pile.hand
            else pile
            for pile in table.piles
        ]
        name, step = _("Passed to you"), (1.08, 0.0)
        received = Pile("received", name, *self._places.trick, cards, step=step, centred=True)
        return replace(table, piles=[*piles, received], panels=())

    def _place(self, seat: int) -> int:
        """How many places clockwise from the bottom a seat is."""
        return (seat - self._me) % len(self._seats)

    def _spot(self, seat: int) -> Point:
        return self._places.spot(self._place(seat))

    def _hand_place(self, seat: int) -> Point:
        if seat == self._me:
            return self.width / 2, self._places.own_hand.y
        return self._places.other_hands[self._place(seat) - 1].face_down[:2]

    def _status(self, text: str) -> list[Label]:
        x, y, width = self._places.status
        return [Label(text, x, y, "status", width=width)] if text else []

    def _deck(self, plates: Sequence[Seat]) -> Pile:
        """In front of the dealer, so that the cards are seen to come from there."""
        dealers = (self._spot(seat) for seat, plate in enumerate(plates) if plate.dealer)
        undecided = self._places.own_hand if self._places.upright else self._places.status
        place = next(dealers, (undecided.x, undecided.y))
        return Pile("deck", _("The deck"), *place, [None] * len(DECK), scale=self._places.trick_scale)

    def _own_hand(self, hand: Sequence[Card | None], pick: str, sort: bool) -> list[Pile]:
        known = [card for card in hand if card]
        cards = (self.ranking.sorted(known, self.context.hand_order) if sort else known) or hand
        place, name = self._places.own_hand, f"hand{self._me}"
        if not self._places.upright or len(cards) <= _LONGEST_UPRIGHT_ROW:
            return [self._own_row(name, place, cards, pick)]
        split = self._row_break(cards)
        return [
            self._own_row(f"{name}-rest", place._replace(y=place.y - 0.7), cards[:split], pick),
            self._own_row(name, place, cards[split:], pick),
        ]

    def _row_break(self, cards: Sequence[Card | None]) -> int:
        """Between two suits, if that leaves neither row too long."""
        suits = [card and self.ranking.suit(card) for card in cards]
        fitting = range(len(cards) - _LONGEST_UPRIGHT_ROW, _LONGEST_UPRIGHT_ROW + 1)
        breaks = [at for at in fitting if suits[at - 1] != suits[at] and abs(2 * at - len(cards)) <= 5]
        return min(breaks, key=lambda at: abs(2 * at - len(cards)), default=len(cards) // 2)

    def _own_row(self, pile_id: str, place: Strip, cards: Sequence[Card | None], pick: str) -> Pile:
        gaps, upright = max(1, len(cards) - 1), self._places.upright
        widest, longest = (0.7, place.width) if upright or self.context.small else (0.62, 6.4)
        step = min(widest, (min(place.width, longest) - 1) / gaps)
        slack, onto = (place.width - 1 - step * gaps) / 2, f"trick{self._me}"
        gestures = [Gesture(f"play {card}", index, onto) for index, card in enumerate(cards) if card]
        return Pile(
            pile_id,
            _("Your hand"),
            min(max(self.width / 2, place.x - slack), place.x + slack),
            place.y,
            cards,
            step=(step, 0),
            centred=True,
            arc=min(4 if upright else 2 if self.context.small else 10, gaps),
            hand=True,
            gestures=() if pick else gestures,
            pick=pick,
        )

    def _other_hand(self, seat: int, hand: Sequence[Card | None], turned: bool) -> list[Pile]:
        name = _("{name}'s hand").format(name=self.context.names[seat])
        place = self._places.other_hands[self._place(seat) - 1]
        known = self.ranking.sorted([card for card in hand if card], self.context.hand_order)
        x, y, room = place.face_up if known else place.face_down
        pile = Pile(f"hand{seat}", name, x, y, known or hand, centred=True, scale=place.scale)
        if not known:
            step = (room - place.scale) / max(12, len(hand) - 1)
            arc = min(30, 2.5 * max(0, len(hand) - 1)) * min(1, 20 * step)
            return [replace(pile, step=(step, 0), arc=arc)]
        if place.rows == "one":  # It ends where a turned card lies.
            longest = room - pile.scale - 0.8 * turned
            return [replace(pile, x=x - 0.4 * turned, step=(0.4, 0), longest=longest)]
        if place.rows == "suits":
            row = replace(pile, x=x - (room - pile.scale) / 2, centred=False, step=(0.36, 0))
            order = self.context.hand_order
            in_suits = self.ranking.sorted(known, "ascending" if order == "rank" else order)
            rows = [list(cards) for _suit, cards in groupby(in_suits, self.ranking.suit)]
            return [
                replace(row, id=f"{row.id}-{at}", y=y + 0.42 * at, cards=cards, longest=room - row.scale)
                for at, cards in enumerate(rows)
            ]
        # Face up, every index must show, so a long hand takes two rows.
        split = (len(known) + 1) // 2
        pile = replace(pile, step=((room - pile.scale) / max(6, split - 1), 0))
        if len(known) <= 7:
            return [pile]
        apart = 0.345 * pile.scale
        return [
            replace(pile, y=y - apart, cards=known[:split]),
            replace(pile, id=f"{pile.id}-rest", y=y + apart, cards=known[split:]),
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
                scale=self._places.trick_scale,
                slot=awaited and seat == self._me,
                marked=0 if seat == holder else None,
            )
            # In the order of play, for screen readers.
            for seat in (*cards, *(seat for seat in self._seats if seat not in cards))
        ]

    def _last_trick(self, trick: Trick, place: Strip) -> tuple[Pile, Label]:
        best = self.ranking.winning(trick)
        caption = _("Last trick: yours") if best.seat == self._me else _("Last trick: {name}")
        caption = caption.format(name=self.context.names[best.seat])
        cards, marked = [play.card for play in trick], trick.index(best)
        x, y, room = place
        step = min(0.49, (room - 0.47) / max(1, len(cards) - 1))
        pile = Pile("last", caption, x, y, cards, step=(step, 0), centred=True, scale=0.47, marked=marked)
        return pile, Label(caption, x, y + 0.47, "print", size=0.14, width=room)


def _marking(row: Pile, received: Sequence[Card]) -> Pile:
    marks = [Mark(at, "new", _("passed to you")) for at, card in enumerate(row.cards) if card in received]
    return replace(row, marks=marks)
