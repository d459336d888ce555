"""What the player sees of a game of Spades."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from zlib import crc32

from cardsuite.api import (
    Beat,
    Button,
    Context,
    Entry,
    Label,
    Move,
    Panel,
    Presenter,
    Seat,
    Table,
    Tone,
    _,
    allows,
    ngettext,
)
from cardsuite.kit import SEATS, SeenHands, TrickTable, replaced
from cardsuite.plugins.spades import legal, scoring, wording
from cardsuite.plugins.spades.mystery import EFFECTS
from cardsuite.plugins.spades.narrator import Narrator
from cardsuite.plugins.spades.rules_text import rules_text
from cardsuite.plugins.spades.score_sheet import score_sheet
from cardsuite.plugins.spades.state import NIL, TRICKS, View, partner_of, ranking_for


class SpadesTable(Presenter[View]):
    def table(self, view: View, context: Context) -> Table:
        layout = self._layout(view, context)
        questions = self._questions(view, layout) if context.legal else []
        labels = self._tallies(view, layout)
        if view.phase in ("blind", "bid") and not questions:
            labels += wording.spoken_bids(self.rules, view, layout)
        if effect := EFFECTS.get(_effect(view)):
            labels.append(layout.aside(effect.title, wording.EFFECT_TONES[effect.kind]))
        shaken = _effect(view) == "earthquake"
        return layout.table(
            _shaken(view.hands, context.seat) if shaken else view.hands,
            view.tricks,
            [self._plate(view, layout, seat) for seat in SEATS],
            self._status(view, layout),
            labels=labels,
            panels=questions + _extras(layout),
            pick="pass" if view.phase == "exchange" and view.turn == context.seat else "",
            sort=not shaken,
            sheet="scores" if view.phase == "over" else "",
            scores=score_sheet(self.rules, view, context),
        )

    def beats(self, before: View, after: View, context: Context) -> Iterable[Beat]:
        waiting = replace(context, legal=())
        narrator = Narrator(self.rules, self._layout(after, waiting), lambda view: self.table(view, waiting))
        return narrator.beats(before, after)

    def rules_text(self) -> str:
        return rules_text(self.rules)

    def describe(self, move: Move) -> str:
        if move.startswith("bid "):
            return _("Bid nil") if move == "bid 0" else _("Bid {bid}").format(bid=move.split()[1])
        return wording.MOVES.get(move) or super().describe(move)

    def _layout(self, view: View, context: Context) -> TrickTable:
        if _effect(view) == "royalty":
            context = replace(context, names=wording.titled(context.names))
        return TrickTable(ranking_for(self.rules), context)

    def _plate(self, view: View, layout: TrickTable, seat: int) -> Seat:
        facts = [
            (_("Bid"), wording.bid_text(view.bids[seat])),
            (_("Tricks"), str(view.tricks.won[seat])),
            (_("Score"), str(view.scores[seat])),
        ]
        if self.rules["bag_limit"] and not self.rules["partners"]:
            facts.insert(2, (_("Bags"), str(self._bags(view, (seat,)))))
        tag, tone = self._standing(view, seat, layout.context.seat)
        return layout.plate(
            seat,
            facts,
            active=view.turn == seat and view.phase not in ("shuffle", "over"),
            dealer=view.dealer == seat and view.phase != "first-deal",
            team=seat % 2 if self.rules["partners"] else None,
            tag=tag,
            tone=tone,
        )

    def _standing(self, view: View, seat: int, me: int) -> tuple[str, Tone]:
        bid, won = view.bids[seat], view.tricks.won[seat]
        if bid == NIL:
            blind = seat == view.blind
            if won:
                return _("Blind nil broken") if blind else _("Nil broken"), "bad"
            if view.phase == "over":
                return _("Blind nil made") if blind else _("Nil made"), "good"
            return _("Blind nil alive") if blind else _("Nil alive"), "good"
        if self.rules["partners"]:
            return _("Partner") if seat == partner_of(me) else "", "plain"
        if bid is None or won < bid:
            return (_("Set"), "bad") if self._is_set(view, (seat,)) else ("", "plain")
        if won > bid:
            return _("{count} over").format(count=won - bid), "accent"
        return _("Exact") if self.rules["scoring"] == "classic" else _("Made"), "good"

    def _is_set(self, view: View, side: Sequence[int]) -> bool:
        counted = scoring.counted_tricks(self.rules, side, view.bids, view.tricks.won)
        return counted + TRICKS - len(view.tricks.done) < sum(view.bids[seat] or 0 for seat in side)

    def _bags(self, view: View, side: Sequence[int]) -> int:
        """Those carried in, and those taken so far in this deal."""
        taken = scoring.overtricks(self.rules, side, view.bids, view.tricks.won)
        return view.bags[side[0]] + (0 if view.phase == "over" else taken)

    def _tallies(self, view: View, layout: TrickTable) -> list[Label]:
        number = len(view.history) + (view.phase != "over")
        deal = _("Deal {number} · Play to {score}").format(number=number, score=view.play_to)
        lines: list[tuple[str, Tone]] = [(deal, "plain")]
        if self.rules["partners"] and view.phase != "first-deal":
            sides = wording.own_side_first(self.rules, layout.context.seat)
            lines += [self._side_tally(view, side, ours=side == sides[0]) for side in sides]
        if any(bid is not None for bid in view.bids):
            total = _("Bids so far: {total}") if None in view.bids else _("Total bid: {total}")
            lines.append((total.format(total=wording.total_bid(view)), "plain"))
        return [layout.tally(line, text, tone) for line, (text, tone) in enumerate(lines)]

    def _side_tally(self, view: View, side: Sequence[int], *, ours: bool) -> tuple[str, Tone]:
        contract = sum(view.bids[seat] or 0 for seat in side)
        counted = scoring.counted_tricks(self.rules, side, view.bids, view.tricks.won)
        text = _("Us: {tricks} of {contract}") if ours else _("Them: {tricks} of {contract}")
        if all(view.bids[seat] is None for seat in side):
            text = _("Us: no bid yet") if ours else _("Them: no bid yet")
        elif not contract:
            text = _("Us: nil") if ours else _("Them: nil")
        text = text.format(tricks=counted, contract=contract)
        if self.rules["bag_limit"]:
            bags = self._bags(view, side)
            text += " · " + ngettext("{count} bag", "{count} bags", bags).format(count=bags)
        return text, "bad" if self._is_set(view, side) else "good" if counted >= contract > 0 else "plain"

    def _status(self, view: View, layout: TrickTable) -> str:
        me, names = layout.context.seat, layout.context.names
        mine = view.turn == me
        match view.phase:
            case "first-deal" if not mine:
                return _("{name} is choosing who deals").format(name=names[view.turn])
            case "play":
                return layout.status(view.tricks)
            case "blind" if mine:
                return _("You are {points} behind").format(points=max(view.scores) - view.scores[me])
            case "bid" if mine and len(layout.context.legal) > 2 and layout.context.aspect >= 1:
                return _("Click or type your bid")
            case "blind" | "bid":
                return _("Your bid") if mine else _("{name} is bidding").format(name=names[view.turn])
            case "exchange":
                passing = _("Choose {cards}") if mine else _("{name} is passing {cards}")
                return passing.format(name=names[view.turn], cards=wording.passed(self.rules, view))
            case "over":
                return wording.headline(view, layout.context)
        return ""

    def _questions(self, view: View, layout: TrickTable) -> list[Panel]:
        match view.phase:
            case "first-deal":
                answers = (
                    Button(_("Yes"), "deal me", key="y", primary=True),
                    Button(_("No"), "deal left", key="n"),
                )
                return [layout.question(_("Do you want the first deal?"), answers)]
            case "blind":
                title = _("Bid nil unseen, for {stake}?").format(
                    stake=scoring.nil_stake(self.rules, blind=True)
                )
                look = Button(_("See my cards"), "look", key="s", primary=True)
                return [layout.question(title, [look], [Button(_("Blind nil"), "blind-nil", key="b")])]
            case "exchange":
                partner = layout.context.names[partner_of(layout.context.seat)]
                title = _("Pass {cards} to {name}").format(
                    cards=wording.passed(self.rules, view), name=partner
                )
                return [layout.question(title, [Button(_("Pass"), "pass", key="p", primary=True)])]
            case "bid":
                return [self._bid_panel(view, layout)]
        return []

    def _bid_panel(self, view: View, layout: TrickTable) -> Panel:
        bids = legal.legal_bids(self.rules, view)
        if self.rules["bidding"] in ("whiz", "mirror") or list(bids) == [NIL]:
            titles = {"whiz": _("Bid your spades, or nil"), "mirror": _("You must bid your spades")}
            title = titles.get(self.rules["bidding"], _("Your partner's bid leaves you nil"))
            moves = [f"bid {bid}" for bid in bids]
            return layout.question(
                title, [Button(self.describe(move), move, primary=move == moves[-1]) for move in moves]
            )
        buttons = [Button(wording.bid_text(bid), f"bid {bid}") for bid in range(TRICKS + 1)]
        typed = Entry(_("Type your bid"), "bid", span=4), Button(_("Bid"), "bid", span=3)
        # On a phone, a field would only call up a keyboard that covers the hand.
        rows = [buttons[:7], buttons[7:], *([typed] if layout.context.aspect >= 1 else [])]
        return layout.question(_("How many tricks will you take?"), *rows)


def _extras(layout: TrickTable) -> list[Panel]:
    offers = Button(_("Claim the rest"), "claim", key="r"), Button(_("Mystery?"), "mystery", key="m")
    buttons = [button for button in offers if allows(layout.context.optional, button.move)]
    return [layout.side_panel(*buttons)] if buttons else []


def _effect(view: View) -> str:
    return view.mystery.effect if view.mystery else ""


def _shaken(hands: SeenHands, seat: int) -> SeenHands:
    """The person's cards in an order that makes no sense, but that stays put as they are played."""
    return replaced(hands, seat, tuple(sorted(hands[seat], key=lambda card: crc32(str(card).encode()))))
