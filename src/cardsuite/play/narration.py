"""The table in words, for screen readers."""

from collections import defaultdict
from collections.abc import Collection

from cardsuite.api import Card, Chips, Label, Pile, Scoreboard, Seat, Table, _, card_name, ngettext
from cardsuite.play.tracking import faces_of, track

MOST_CARDS_NAMED = 5


def cards_text(cards: list[Card | None]) -> str:
    if all(cards) and len(cards) <= MOST_CARDS_NAMED:
        return ", ".join(card_name(card) for card in cards if card)
    if not any(cards):
        return ngettext("{count} card face down", "{count} cards face down", len(cards)).format(
            count=len(cards)
        )
    return ngettext("{count} card", "{count} cards", len(cards)).format(count=len(cards))


def spot_text(pile: Pile, position: int, stands_for: int, trumps: Collection[Card] = ()) -> str:
    """One card of a pile, which may stand for others beneath it."""
    if not pile.cards:
        return _("{pile}, empty").format(pile=pile.name)
    card = pile.cards[position]
    words = [cards_text([card] if card else [None] * stands_for), pile.name]
    if card in trumps:
        words.append(_("trump"))
    if card and stands_for > 1:
        words.append(_("{count} more beneath").format(count=stands_for - 1))
    if pile.marked is not None and pile.marked % len(pile.cards) == position:
        words.append(_("starred"))
    words += [mark.name for mark in pile.marks if mark.index % len(pile.cards) == position]
    if pile.groups:
        words.append(_("group {number}").format(number=1 + sum(start <= position for start in pile.groups)))
    return ", ".join(words)


def seat_text(seat: Seat) -> str:
    facts = [f"{caption} {value}" for caption, value in seat.facts]
    marks = [seat.tag, _("dealer") if seat.dealer else "", _("to move") if seat.active else ""]
    return ", ".join(filter(None, [seat.name, *facts, *marks]))


def label_text(label: Label) -> str:
    text = f"{label.text}. {label.detail}" if label.detail else label.text
    return f"{label.name}: {text}" if label.name else text


def scoreboard_text(board: Scoreboard) -> str:
    lines = [board.title]
    for standing in board.standings:
        cells = zip(board.headings, standing.cells, strict=False)
        lines.append(f"{standing.name}: " + ", ".join(f"{heading} {cell.text}" for heading, cell in cells))
    return ". ".join([*lines, *([board.note.text] if board.note else [])])


def chips_text(chips: Chips) -> str:
    return f"{chips.name}: {chips.amount:,.2f}".removesuffix(".00")


def changes_text(before: Table, after: Table) -> str:
    """What has moved, turned up or changed, for a game that does not say so itself."""
    origins, old = track(before, after), faces_of(before)
    arrived: defaultdict[str, list[Card | None]] = defaultdict(list)
    for spot, card in faces_of(after).items():
        origin = origins.get(spot)
        if origin is None or origin.pile != spot.pile or old[origin] != card:
            arrived[spot.pile].append(card)
    lines = [f"{pile.name}: {cards_text(arrived[pile.id])}" for pile in after.piles if pile.id in arrived]
    earlier = {seat.name: seat.facts for seat in before.seats}
    for seat in after.seats:
        if news := [" ".join(fact) for fact in seat.facts if fact not in earlier.get(seat.name, seat.facts)]:
            lines.append(f"{seat.name}: {', '.join(news)}")
    return ". ".join(lines)


def headlines(table: Table) -> list[str]:
    """The texts that are announced when they appear."""
    labels = [label_text(label) for label in table.labels if label.style in ("status", "banner")]
    return [text for text in labels + [panel.title for panel in table.panels] if text]
