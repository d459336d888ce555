"""Change the cards that a seat cannot see, and the bytes that it is sent stay the same."""

import json
import re
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from plain_coach import lowest_card

from cardsuite.api import DECK, card_name
from cardsuite.plugins.spades import SPADES
from cardsuite.runner.match import Match
from cardsuite.runner.record import Record, Step


def dealt(cards):
    """Seats 0 and 2 are far enough behind to bid blind nil, and seat 0 is asked."""
    match = Match(SPADES, Record("spades", SPADES.choose_rules("partnership", {"blind_nil": "on"})))
    public = match.state.public._replace(phase="shuffle", dealer=3, scores=(0, 200, 0, 200))
    match._enter(match.state._replace(public=public))
    match.play("chance", " ".join(["shuffle", *cards]))
    return match


def all_sent_to(guest):
    """Without its key and the countdown, which differ from run to run."""
    return json.dumps([each | {"seconds": None} for each in guest.heard if each["op"] != "seated"])


@pytest.mark.parametrize("seat", [1, 3])
def test_a_blind_nils_exchange_shows_the_other_side_nothing(party, seat):
    def sent(shuffle):
        others = [card for at, card in enumerate(DECK) if at % 4 != seat]
        Random(shuffle).shuffle(others)
        table = party(
            people=4, match=dealt([card if at % 4 == seat else others.pop() for at, card in enumerate(DECK)])
        )
        guests = [table.join(name, seat=at, aspect=0.55) for at, name in enumerate("ABCD")]
        for guest, move in zip(guests, ["blind-nil", "bid 3", "bid 4", "bid 2"], strict=True):
            assert guest.say("move", seq=guest.frame["seq"], move=move) is None
        for giver in (0, 2):
            guests[giver].move(Random(shuffle))
        assert guests[0].frame["legal"][0].startswith("play ")
        return all_sent_to(guests[seat])

    assert sent(1) == sent(2)


def test_a_blind_bidder_is_not_sent_their_own_cards(party):
    guest = party(people=1, match=dealt(DECK)).join()
    assert guest.frame["legal"] == ["look", "blind-nil"]
    assert {card for pile in guest.frame["table"]["piles"] for card in pile["cards"]} == {None}


@pytest.mark.parametrize("preset", ["classic", "jokers"])
def test_through_a_deal_no_card_is_named_before_it_is_played(party, preset):
    table = party(people=4, preset=preset, mystery="off")
    guests = [table.join(seat=seat) for seat in range(4)]

    def check():
        for guest, seat in ((guests[seat], seat) for seat in (0, 3)):
            hands = table.table.match.state.hands
            hidden = [card for at, hand in enumerate(hands) if at != seat for card in hand]
            text = json.dumps(guest.heard[-4:])
            assert not set(re.findall(r"\b\w\w\b", text)).intersection(hidden)
            assert not [card for card in hidden if card_name(card) in text]

    table.play(*guests, until=check)
    assert all(guest.frame["round_over"] for guest in guests)


def test_the_seed_does_not_predict_a_shared_deal(party):
    def first_shuffle():
        table = party(people=1, match=Match(SPADES, Record("spades", SPADES.choose_rules("solo"), seed=1)))
        table.join().move()
        assert not table.table.can_undo
        return table.table.match.record.steps[1]

    assert first_shuffle() != first_shuffle()


def test_two_cards_that_change_hands_unseen_change_nothing_until_they_are_played(party):
    def sent(cards, moves):
        table = party(people=4, match=dealt(cards))
        guests = [table.join(name, seat=at) for at, name in enumerate("ABCD")]
        for seat, move in moves:
            assert guests[seat].say("move", seq=guests[seat].frame["seq"], move=move) is None
        return all_sent_to(guests[0])

    match = dealt(DECK)
    while isinstance(match.turn, int):
        legal = match.legal()
        match.play(match.turn, next(move for move in ("look", "bid 3", legal[0]) if move in legal))
    moves, last_trick = match.record.steps[1:-4], match.record.steps[-4:]
    kept = [move.split()[1] for seat, move in last_trick if seat != 0]
    one, other = next(pair for pair in combinations(kept, 2) if pair[0][1] == pair[1][1])
    swapped = [{one: other, other: one}.get(card, card) for card in DECK]
    assert sent(DECK, moves) == sent(swapped, moves)


def test_a_bots_fault_is_not_quoted(party, monkeypatch):
    monkeypatch.setattr("cardsuite.play.bots.fault_of", lambda job, decision: "no card among AS KS")
    table = party(people=1, match=dealt(DECK))
    guest = table.join(seat=0)
    table.play(guest)
    assert guest.frame["round_over"]
    assert "AS KS" not in json.dumps(guest.heard)


def test_a_hint_does_not_depend_on_the_others_cards(party):
    def hinted(shuffle):
        others = [card for at, card in enumerate(DECK) if at % 4]
        Random(shuffle).shuffle(others)
        match = dealt([others.pop() if at % 4 else card for at, card in enumerate(DECK)])
        match.record.seed = 1
        guest = party(people=1, match=match).visit("Ada")
        guest.say("agree"), guest.say("move", seq=guest.frame["seq"], move="look"), guest.say("hint")
        assert guest.last("tip")["move"].startswith("bid")
        return json.dumps([guest.all("tip"), guest.all("frame")])

    assert hinted(1) == hinted(2)


def test_every_guest_reviews_their_own_choices_and_the_review_tells_nothing_of_the_deal_in_play(party):
    table = party(game=replace(SPADES, coach=lowest_card))
    ada, ben = table.gather("Ada", "Ben")
    assert "finished" in ben.say("review")
    table.play(ada, ben)
    ada.say("ready"), ben.say("ready")

    def reviewed(guest):
        guest.say("review")
        for at in (0, 20, 999):
            guest.say("review", at=at)
        return guest.heard[-3:]

    before = reviewed(ben)
    assert (before[0]["seat"], reviewed(ada)[0]["seat"]) == (2, 0)
    assert any("badge" in row for row in before[0]["rows"])
    assert len({card for pile in before[1]["table"]["piles"] for card in pile["cards"]}) > 30
    record, match = table.table.match.record, table.table.match
    at = max(at for at, step in enumerate(record.steps) if step.actor == "chance")
    record.steps[at] = Step("chance", " ".join(["shuffle", *DECK]))
    match.mix_unseen()
    assert reviewed(ben) == before
