"""What the player sees of Gin Rummy."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from cardsuite import api
from cardsuite.api import Beat, Button, Card, Cell, Context, Gesture, Label, Mark, Move, Pile, _, card_name
from cardsuite.plugins.gin_rummy.engine import STOCK, View, has_big_gin, settle
from cardsuite.plugins.gin_rummy.melds import Layout, arrange, best_discard
from cardsuite.plugins.gin_rummy.rules_text import rules_text


class GinRummyTable(api.Presenter[View]):
    def rules_text(self) -> str:
        return rules_text(self.rules)

    def describe(self, move: Move) -> str:
        verb, _space, rest = move.partition(" ")
        if verb == "meld":
            return _("Meld {}").format(_melds_in_short(move))
        if verb == "knock" and rest:
            return _("Knock, discarding the {}").format(card_name(rest))
        words = {"take": _("Take the upcard"), "draw": _("Draw from the stock")}
        return words.get(move) or super().describe(move)

    def table(self, view: View, context: Context) -> api.Table:
        me, names, upright = context.seat, context.names, context.aspect < 1
        low = context.small and not upright
        if upright:
            width, height = 5.4, 5.4 / min(context.aspect, 0.62)
        else:
            width, height = (max(8.9, 5.4 * context.aspect), 5.4) if low else (6.4 * context.aspect, 6.4)
        middle, level = width / 2, height / 2 - (0.55 if context.small or upright else 0.2)
        room = min(width - 0.3, 8.6 if low else 8.0)
        result = settle(view, self.rules) if view.over else {}
        deals = [*view.history, result["points"]] if result else view.history
        layouts = view.layouts() if result else [arrange(filter(None, hand)) for hand in view.piles[:STOCK]]
        if view.knocked and not result and view.turn == me:
            layouts[me] = next(iter(view.meld_choices().values()))
        piles = [
            Pile("stock", _("Stock"), middle - 0.62, level, view.piles[STOCK], gestures=[Gesture("draw")]),
            Pile(
                "discards",
                _("Discards"),
                middle + 0.62,
                level,
                view.discards,
                slot=True,
                gestures=[Gesture("take")],
            ),
        ]
        captions: list[Label] = []
        for seat, y, scale in (
            (1 - me, 0.55, 0.66) if low else (1 - me, 0.75, 0.85),
            (me, height - 0.85, 1.0),
        ):
            if result:
                shown = _laid_down(layouts[seat], seat, context, middle, y - 0.18 * (seat == me), room, scale)
                piles, captions = [*piles, *shown[0]], [*captions, *shown[1]]
            elif seat == me and any(view.piles[me]):
                piles += _own_hand(view, layouts[me], context, middle, y, room)
            else:
                name = _("Your hand") if seat == me else _("{}'s hand").format(names[seat])
                cards = [card for group in _groups(layouts[seat], context) for card in group]
                step = 0.42 if cards else 0.3
                pile = Pile(f"hand{seat}", name, middle, y, cards or view.piles[seat], step=(step, 0))
                piles.append(replace(pile, longest=room - 1, centred=True, scale=scale))
        knocking = any(str(move).startswith("knock ") for move in context.legal)
        if knocking:
            piles.insert(2, Pile("knock", _("Knock with this card"), middle + 1.86, level, [], slot=True))
        side, own, other = (
            (middle, height - 2.8, 2.1) if upright else (middle - 2.65, level + 0.5, level - 0.5)
        )
        plates = []
        for seat in (0, 1):
            facts = [(_("Score"), str(sum(deal[seat] for deal in deals)))]
            if view.piles[seat] and None not in view.piles[seat]:
                eleven = len(view.piles[seat]) > 10
                points = (
                    best_discard(view.piles[seat], view.just_taken)[0] if eleven else layouts[seat].points
                )
                facts.append((_("Deadwood"), str(points)))
            active, dealer = seat == view.turn and not result, seat != len(view.history) % 2
            place = (1.25 if upright else side), own if seat == me else other
            plates.append(api.Seat(names[seat], *place, facts, width=2.25, active=active, dealer=dealer))
        right = width - 1.15 if upright else min(middle + 3.45, width - 1.05)
        knock = _("Knock with {} or less").format(view.limit) if view.limit else _("Only gin will do")
        terms = knock if context.daily else _("Play to {play_to} · {knock}").format(knock=knock, **self.rules)
        terms += _(" · Doubled") * view.doubled
        left = _("{} left").format(len(view.piles[STOCK]))
        labels = [
            *(captions or [Label(terms, middle, level - 0.98, "print", size=0.15)]),
            Label(left, middle - 0.62, level + 0.88, "print", size=0.14),
        ]
        if knocking:
            labels.append(Label(_("Knock here"), middle + 1.86, level + 0.88, "print", size=0.14))
        if status := _ending(view, result, context) if result else _status(view, context):
            labels.append(Label(status, middle, level + 1.25, "status", width=width - 0.4))
        panels = []
        if "knock" in context.legal:
            panels = [api.Panel(right, own, 1.9, [[self._knock_button(view)]])]
        elif "pass" in context.legal:
            panels = [api.Panel(right, own, 1.9, [[Button(_("Pass"), "pass", key="p")]])]
        elif view.knocked and context.legal:
            ways = [[_meld_button(move, layout)] for move, layout in view.meld_choices().items()]
            panels = [api.Panel(middle + 0.8 * (not upright), level, 4.2, ways, _("Choose your melds"))]
            labels = []
        return api.Table(
            width,
            height,
            piles,
            seats=plates,
            labels=labels,
            panels=panels,
            source=(middle - 0.62, level),
            notes=api.Area(right, other, 2.2, 1.0) if upright or low else None,
            sheet="scores" if result else "",
            scores=_scores(view, deals, result, context),
        )

    def _knock_button(self, view: View) -> Button:
        if has_big_gin(view, self.rules):
            return Button(_("Big gin!"), "knock", key="k", primary=True)
        points, card = best_discard(view.hand, view.just_taken)[0], view.knocks()[0]
        detail = _("discard {}").format(_in_short([card]))
        return Button(_("Knock") if points else _("Gin!"), "knock", key="k", primary=True, detail=detail)

    def beats(self, before: View, after: View, context: Context) -> Iterator[Beat]:
        name, theirs = context.names[before.turn], before.turn != context.seat
        if after.over and not before.over:
            result = settle(after, self.rules)
            yield Beat(pause=3, celebrate=result["ending"].endswith("gin") and not theirs)
        elif theirs and len(after.discards) < len(before.discards) and any(after.piles[context.seat]):
            yield Beat(note=_("{} takes the {}.").format(name, card_name(before.discards[-1])), pause=0.5)
        elif theirs and after.passes == (before.passes or 0) + 1:
            yield Beat(note=_("{} passes.").format(name))


def _in_short(cards: Sequence[Card]) -> str:
    return "".join(card[0].replace("T", "10") + "♣♦♥♠"[api.SUITS.index(card[1])] for card in cards)


def _melds_in_short(move: Move) -> str:
    return "  ·  ".join(_in_short(meld.split("-")) for meld in move.split()[1:])


def _meld_button(move: Move, layout: Layout) -> Button:
    return Button(_melds_in_short(move), move, detail=_("deadwood {}").format(layout.points))


def _groups(layout: Layout, context: Context) -> list[list[Card]]:
    """The melds, the cards laid off and the deadwood, each in the order that the person likes."""

    def place(card: Card) -> tuple[int, int]:
        rank, suit = "A23456789TJQK".index(card[0]), "DCHS".index(card[1])
        return {"rank": (rank, suit), "descending": (suit, -rank)}.get(context.hand_order, (suit, rank))

    return [sorted(group, key=place) for group in (*layout.melds, layout.laid_off, layout.deadwood) if group]


def _own_hand(view: View, layout: Layout, context: Context, x: float, y: float, room: float) -> list[Pile]:
    """On an upright phone it takes two rows, so that a thumb can tell the cards apart."""
    groups = _groups(layout, context)
    cards, starts = [card for group in groups for card in group], list(accumulate(map(len, groups[:-1])))
    knocking = any(str(move).startswith("knock ") for move in context.legal)
    rows = [(f"hand{context.seat}", 0, len(cards), y)]
    if context.aspect < 1:
        melded = sum(map(len, layout.melds))
        splits = range(len(cards) - 7, 8)
        split = min(splits, key=lambda at: (at < melded and at not in starts, abs(2 * at - len(cards))))
        rows = [(f"upper{context.seat}", 0, split, y - 0.66), (f"hand{context.seat}", split, len(cards), y)]
    piles = []
    for pile_id, first, end, row_y in rows:
        row = cards[first:end]
        gestures = [Gesture(f"discard {card}", at, "discards") for at, card in enumerate(row)]
        gestures += [
            Gesture(f"knock {card}", at, "knock", aimed=True) for at, card in enumerate(row) if knocking
        ]
        pile = Pile(
            pile_id,
            _("Your hand"),
            x,
            row_y,
            row,
            step=(0.72 if context.small else 0.58, 0),
            longest=room - 1,
            centred=True,
            hand=True,
            gestures=gestures,
            groups=[at - first for at in starts if first < at < end],
            marks=[Mark(at, "new", _("just drawn")) for at, card in enumerate(row) if card == view.drawn],
        )
        piles.append(pile)
    return piles


def _laid_down(
    layout: Layout, seat: int, context: Context, x: float, y: float, room: float, scale: float
) -> tuple[list[Pile], list[Label]]:
    """A hand at the deal's end: each group apart, and named."""
    groups, gap = _groups(layout, context), 0.12
    kinds: list[tuple[str, api.Tone]] = [(_("Meld"), "plain")] * len(layout.melds)
    if layout.laid_off:
        kinds.append((_("Laid off"), "accent"))
    if layout.deadwood:
        kinds.append((_("Deadwood"), "bad"))
    steps = sum(len(group) - 1 for group in groups)
    scale = min(scale, (room - gap * (len(groups) - 1)) / (len(groups) + 0.33 * steps))
    widths = [scale * (1 + 0.33 * (len(group) - 1)) for group in groups]
    left, piles, labels = x - (sum(widths) + gap * (len(groups) - 1)) / 2, [], []
    for at, (group, width, (kind, tone)) in enumerate(zip(groups, widths, kinds, strict=True)):
        name, middle = f"{context.names[seat]}: {kind}", left + width / 2
        piles.append(
            Pile(
                f"group{seat}-{at}", name, middle, y, group, step=(0.33 * scale, 0), centred=True, scale=scale
            )
        )
        labels.append(
            Label(
                kind,
                middle,
                y + 0.7 * scale + 0.17,
                "print" if tone == "plain" else "pill",
                size=0.15,
                width=width + 2 * gap,
                tone=tone,
            )
        )
        left += width + gap
    return piles, labels


def _status(view: View, context: Context) -> str:
    if not context.legal or view.knocked:
        return ""
    if view.drawn:
        return _("Knock, or discard and play on") if "knock" in context.legal else _("Discard a card")
    if "take" not in context.legal:
        return _("Draw from the stock")
    return _("Take the upcard, or pass") if "pass" in context.legal else _("Draw, or take the discard")


def _ending(view: View, result: dict[str, Any], context: Context) -> str:
    texts = {
        "void": _("The stock has run out, and nobody scores."),
        "gin": _("Gin! {points} to {winner}."),
        "big gin": _("Big gin! {points} to {winner}."),
        "knock": _("A knock with {own} against {other}: {points} to {winner}."),
        "undercut": _("Undercut! A knock with {own} against {other}: {points} to {winner}."),
    }
    winner = 1 - view.turn if result["ending"] == "undercut" else view.turn
    return texts[result["ending"]].format(
        own=result["deadwood"][view.turn],
        other=result["deadwood"][1 - view.turn],
        points=result["points"][winner],
        winner=_("you") if winner == context.seat else context.names[winner],
    )


def _scores(view: View, deals: Any, result: dict[str, Any], context: Context) -> api.ScoreSheet:
    title = _("Scores")
    for name, points in zip(context.names, result.get("points", ()), strict=False):
        if points:
            title = _("{name} wins the deal").format(name=name)
    if result and result["points"][context.seat]:
        title = _("You win the deal")
    for winner in result.get("winners", ()):
        won = _("You win the game!") if winner == context.seat else _("{name} wins the game")
        title = won.format(name=context.names[winner])
    rows = [[str(number), *(str(points or "") for points in deal)] for number, deal in enumerate(deals, 1)]
    if "bonuses" in result:
        rows.append([_("Bonuses"), *map(str, result["bonuses"])])
    scores = result.get("scores") or [sum(deal[seat] for deal in deals) for seat in (0, 1)]
    totals = [_("Score"), *map(str, scores)]
    page = api.ScorePage(
        _("Scores"), [_("Deal"), *context.names], [*rows, [Cell(t, bold=True) for t in totals]]
    )
    return api.ScoreSheet(title, [page], _ending(view, result, context) if result else "")
