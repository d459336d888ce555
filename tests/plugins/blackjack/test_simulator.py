"""The array simulator against the real engine, on the same shoes."""

from collections import Counter
from dataclasses import asdict, replace

import numpy as np
import pytest

from cardsuite.api import RoundEnd, Shuffle
from cardsuite.plugins.blackjack.ai.runs import strategy_for
from cardsuite.plugins.blackjack.ai.simulator import Shoes, Simulator, shuffled
from cardsuite.plugins.blackjack.engine import Blackjack
from cardsuite.plugins.blackjack.position import VALUE_NAMES, actions_by_the_rules
from cardsuite.plugins.blackjack.study.counting import count_at_table


def through_the_engine(rules, strategy, values, met):
    """(true count at the bet, win in tenths) of each round of a shoe. Its refill follows its cards."""
    engine, size = Blackjack(asdict(rules)), 52 * rules.decks
    cards = tuple(VALUE_NAMES[value - 1] + "S" for value in values)
    state, rounds = engine.start({"cents": 10**9, "bet": 0}), []
    while True:
        turn, view = engine.turn(state), engine.view(state, 0)
        count = count_at_table(rules, view).floored
        if isinstance(turn, Shuffle):
            met["refill"] += len(turn.cards) < size
            state = engine.deal(
                state, cards[:size] if len(turn.cards) == size else (cards[size:] * 9)[: len(turn.cards)]
            )
        elif isinstance(turn, RoundEnd):
            rounds[-1].append(view.net // 100)
            if view.shuffle_due:
                return rounds
            state = engine.next_round(state, turn.result)
        else:
            if view.phase == "bet":
                move = "bet 10"
                rounds.append([count])
            elif view.phase == "insurance":
                move = "insure" if strategy.insures(count) else "decline"
            else:
                position = view.position(rules)
                move = strategy.play(position, actions_by_the_rules(rules, position), count).action
                move = "continue" if view.phase == "early" and move != "surrender" else move
            assert move in engine.legal(view) or view.phase == "bet"
            met[move] += 1
            state = engine.apply(state, move)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"soft17": "hit", "blackjack_pays": "6:5", "double_on": "10-11", "das": False, "max_hands": 3},
        {"blackjack_pays": "1:1", "double_on": "none", "max_hands": 1, "insurance": False, "penetration": 0},
        {"resplit_aces": True, "double_on": "9-11", "late_surrender": False, "peek": False},
        {"hit_split_aces": True, "resplit_aces": True, "charlie": 5, "early_surrender": "ten"},
        {
            "early_surrender": "any",
            "late_surrender": False,
            "charlie": 6,
            "max_hands": 2,
            "hit_split_aces": True,
        },
        {"early_surrender": "any", "late_surrender": False, "peek": False, "original_bets_only": True},
        {"early_surrender": "ten", "late_surrender": False, "peek": False, "charlie": 7, "decks": 8},
        {"decks": 1, "penetration": 90},
        {"decks": 1, "penetration": 90, "late_surrender": False, "peek": False, "charlie": 5},
    ],
    ids=lambda changes: " ".join(f"{key}={value}" for key, value in changes.items()),
)
def test_round_for_round(rules, changes):
    table = rules(**{"decks": 2} | changes)
    # Both must follow any strategy at all, so one serves for every rule, with a Charlie's squares added.
    strategy = strategy_for(rules(), "all")
    if table.charlie == 5:
        strategy = type(strategy)(strategy_for(rules(charlie=5), "none").squares, strategy.indices)
    rng = np.random.default_rng(1)
    count = 400 if not table.penetration else 240 // table.decks
    order = np.array(
        [rng.permutation(np.repeat(np.arange(1, 11), table.full_shoe)) for _shoe in range(count)]
    )
    # In every other shoe, like cards lie close together, which brings resplits, long hands and far counts.
    for shoe in order[::2]:
        shoe[:] = shoe[np.argsort(rng.permutation(11)[shoe] + rng.normal(0, 1.5, len(shoe)))]
    shoes = Shoes(table, order.astype(np.uint8))
    places, counts, results = Simulator(table, strategy).play(shoes, rng)

    met, expected = Counter(), []
    for shoe, top in zip(order.tolist(), shoes.tops, strict=True):
        refill = shoes.cards[top + shoes.size : top + shoes.stride].tolist()
        expected += through_the_engine(table, strategy, shoe + refill, met)
    assert np.column_stack([counts, results])[np.argsort(places)].tolist() == expected
    assert bool(met["split"]) == (table.max_hands > 1)
    assert bool(met["insure"]) == table.insurance
    assert bool(met["surrender"]) == table.has_surrender
    assert met["refill"] or table.penetration < 90


def test_a_shuffle_keeps_the_cards_and_favours_no_place(rules):
    shoes = shuffled(replace(rules(), decks=1, penetration=90), 20_000, np.random.default_rng(1))
    decks = shoes.cards.reshape(20_000, -1)[:, :52]
    assert (np.sort(decks, axis=1) == np.repeat(np.arange(1, 11), [4] * 9 + [16])).all()
    assert (decks == 10).mean(axis=0) == pytest.approx(16 / 52, abs=0.013)
    assert (decks[:, 1:] == decks[:, :-1]).mean() == pytest.approx((9 * 4 * 3 + 16 * 15) / 52 / 51, abs=0.002)
