"""Turns each step of a game into beats: what is shown on the way, said and noted."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from cardsuite.api import Beat, Label, Table, Values, _, ngettext
from cardsuite.kit import SEATS, TrickTable
from cardsuite.plugins.spades import moments, mystery, wording
from cardsuite.plugins.spades.state import NIL, Gift, Mystery, View, partner_of


@dataclass(frozen=True)
class Narrator:
    rules: Values
    layout: TrickTable
    table: Callable[[View], Table]

    def beats(self, before: View, after: View) -> Iterator[Beat]:
        if after.phase in ("first-deal", "shuffle"):
            return
        if before.phase == "shuffle":
            yield Beat(say=self._about(after.dealer, _("You deal."), _("{name} deals.")))
        elif after.play_to != before.play_to:
            yield Beat(note=_("This game is now played to {score}.").format(score=after.play_to))
        elif after.mystery and after.mystery != before.mystery:
            yield self._mystery(after, after.mystery)
        elif after.bids != before.bids:
            yield from self._bid(before.turn, after)
        elif before.phase == "exchange" and after.hands != before.hands:
            yield self._pass(before, after)
        elif after.claimed != before.claimed:
            yield self._claim(before, after)
        elif after.tricks != before.tricks:
            yield from self._play(before, after)
        for banner in moments.banners(self.rules, before, after, self.layout):
            won = banner.moment == "won"
            yield Beat(self._showing(after, banner), pause=2.4 if won else 1.8, celebrate=won)
        if after.phase == "over":
            yield Beat(say=self._scores(after), pause=0.5)

    @property
    def _me(self) -> int:
        return self.layout.context.seat

    def _about(self, seat: int, mine: str, theirs: str, **fields: object) -> str:
        return (mine if seat == self._me else theirs).format(name=self.layout.context.names[seat], **fields)

    def _showing(self, view: View, *labels: Label, status: str = "") -> Table:
        """The table of `view` with some more labels, and with `status` as its status line."""
        table = self.table(view)
        kept = [
            replace(label, text=status) if label.style == "status" else label
            for label in table.labels
            if status or label.style != "status"
        ]
        return replace(table, labels=[*kept, *labels])

    def _bid(self, seat: int, after: View) -> Iterator[Beat]:
        bid = after.bids[seat]
        if seat == after.blind:
            said = self._about(seat, _("You bid blind nil."), _("{name} bids blind nil."))
        elif bid == NIL:
            said = self._about(seat, _("You bid nil."), _("{name} bids nil."))
        else:
            said = self._about(seat, _("You bid {bid}."), _("{name} bids {bid}."), bid=bid)
        if None in after.bids:
            yield Beat(self.table(after), say=said, pause=0.4)
            return
        total = _("The bids total {total}").format(total=wording.total_bid(after))
        spoken = wording.spoken_bids(self.rules, after, self.layout)
        yield Beat(self._showing(after, *spoken, status=total), say=said, pause=1.5)

    def _pass(self, before: View, after: View) -> Beat:
        giver, taker = before.turn, partner_of(before.turn)
        if taker == self._me:
            text = _("{name} passes you {cards}.")
            table = self.layout.receiving(self._showing(after), after.gifts[-1].cards)
            return Beat(table, note=self._gift_text(text, giver, after.gifts[-1]), pause=2)
        if giver == self._me:
            text = _("You pass {name} {cards}.")
            return Beat(say=self._gift_text(text, taker, after.gifts[-1]))
        names = self.layout.context.names
        text = _("{giver} passes {cards} to {taker}.")
        cards = wording.passed(self.rules, before)
        return Beat(note=text.format(giver=names[giver], cards=cards, taker=names[taker]), pause=0.5)

    def _gift_text(self, text: str, seat: int, gift: Gift) -> str:
        return text.format(name=self.layout.context.names[seat], cards=wording.named(gift.cards))

    def _play(self, before: View, after: View) -> Iterator[Beat]:
        backdrop = self.table(before._replace(hands=after.hands))
        played, *gathered = self.layout.beats(before.tricks, after.tricks, backdrop)
        if after.broken and not before.broken and not self.rules["lead_spades_anytime"]:
            played = replace(played, note=_("Spades are broken."))
        yield played
        yield from gathered

    def _claim(self, before: View, after: View) -> Beat:
        """Everyone lays their cards down, so that the claim can be seen to be good."""
        rest = after.tricks.plays[len(before.tricks.plays) :]
        hands = tuple(tuple(play.card for play in rest if play.seat == seat) for seat in SEATS)
        mine = ngettext("You claim the last trick", "You claim the last {count} tricks", after.claimed)
        theirs = ngettext(
            "{name} claims the last trick", "{name} claims the last {count} tricks", after.claimed
        )
        status = self._about(before.turn, mine, theirs, count=after.claimed)
        return Beat(self._showing(before._replace(hands=hands), status=status), pause=2)

    def _mystery(self, after: View, drawn: Mystery) -> Beat:
        if not drawn.effect:
            return Beat(self._showing(after, status=_("You tempt fate…")), pause=1)
        effect = mystery.EFFECTS[drawn.effect]
        story = mystery.story(after, drawn, self.layout.context.names)
        banner = self.layout.banner(effect.title, wording.EFFECT_TONES[effect.kind])
        return Beat(
            self._showing(after, banner, status=_("Mystery!")),
            note=_("{title}: {story}").format(title=effect.title, story=story),
            pause=2,
            celebrate=drawn.effect == "parade",
        )

    def _scores(self, after: View) -> str:
        names, sides = self.layout.context.names, after.history[-1].sides
        line = _("{name}: {points} this deal, {score} in all.")
        return " ".join(
            line.format(
                name=wording.side_name(SEATS[index :: len(sides)], names),
                points=side.points,
                score=after.scores[index],
            )
            for index, side in enumerate(sides)
        )
