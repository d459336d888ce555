"""Hearts, Gin Rummy and Oh Hell: their batches against their engines, their levels, coaches and lessons."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from cardsuite.api import Decision, Task, allows, load
from cardsuite.app.lesson import Script
from cardsuite.kit import plays
from cardsuite.kit.batches import count
from cardsuite.kit.batches.policy import GRAIN, Policy
from cardsuite.kit.batches.training import Trainer
from cardsuite.plugins.gin_rummy import GIN_RUMMY
from cardsuite.plugins.gin_rummy.ai import hands as gin_hands
from cardsuite.plugins.gin_rummy.melds import arrange
from cardsuite.plugins.hearts import HEARTS
from cardsuite.plugins.oh_hell import OH_HELL
from cardsuite.testing import ScriptedDeal, dealt_round

VARIANTS = [
    (HEARTS, {}),
    (HEARTS, {"players": "3", "jack_of_diamonds": "on", "moon": "choose", "queen_breaks_hearts": "on"}),
    (HEARTS, {"players": "5", "passing": "none", "points_on_first_trick": "on", "end_early": "on"}),
    (OH_HELL, {}),
    (OH_HELL, {"players": "6", "cards": "3", "scoring": "penalty", "trumps": "rotate"}),
    (GIN_RUMMY, {}),
    (GIN_RUMMY, {"oklahoma": "on", "spades_double": "on", "big_gin": "on"}),
]
GAMES = pytest.mark.parametrize("game", [HEARTS, OH_HELL, GIN_RUMMY], ids=lambda game: game.id)


def player_of(game):
    return load(game.coach.replace(":coach", ":PLAYER"))


def decision_in(deal, game, changes=None, seed=0):
    rules = game.choose_rules(changes=changes)
    return Decision(deal.view(deal.turn), deal.legal, rules, Random(seed), seat=deal.turn)


@pytest.mark.parametrize(("game", "changes"), VARIANTS)
def test_the_batch_offers_legal_moves_and_every_level_makes_one(game, changes):
    deal, player, rng = ScriptedDeal(game, changes=changes, seed=3), player_of(game), Random(0)
    while isinstance(deal.turn, int):
        decision = decision_in(deal, game, changes)
        batch = player.batch.guess(decision, 1, np.random.default_rng(0), None)
        if isinstance(deal.legal[0], str) and not deal.legal[0].startswith(("moon", "meld")):
            offered, legal = set(batch.choices()[1].tolist()), set(map(batch.code, deal.legal))
            assert offered <= legal if game is GIN_RUMMY else offered == legal
        level = rng.choices(game.levels, [5, 5, 5, 1])[0]
        deal.play(load(level.bot)(decision).move)


@pytest.mark.parametrize(("game", "changes"), VARIANTS[:5])
def test_a_trick_batch_scores_as_the_engine_does(game, changes):
    deal = ScriptedDeal(game, changes=changes, seed=5).play_out("easy")
    decision = Decision(deal.view(None), [], game.choose_rules(changes=changes), Random(0))
    end = player_of(game).batch.guess(decision, 1, np.random.default_rng(0), None)
    points = np.array(deal.results[0]["points"])
    assert end.over().all()
    assert np.corrcoef(end.payoffs()[:, 0], points)[0, 1] == pytest.approx(-1 if game is HEARTS else 1)


def test_deadwood_in_arrays_is_the_engines():
    rng, dense = Random(0), [rank + suit for rank in "A234567" for suit in "CDHS"]
    hands = [rng.sample(dense, 11) for _hand in range(300)]
    loose = gin_hands.deadwood(np.array([gin_hands.bits(hand) for hand in hands]))
    assert gin_hands.points(loose).tolist() == [arrange(hand).points for hand in hands]


@GAMES
def test_the_coach_prices_every_move_and_the_position_alone_decides(game):
    deal = ScriptedDeal(game, seed=2).play_out("easy", moves=9)
    coach, decision = load(game.coach), replace(decision_in(deal, game), effort=0.25)
    advice = coach(decision)
    assert coach(replace(decision, rng=Random(1))) == advice
    assert set(advice.values) == set(deal.legal)
    assert allows(deal.legal, advice.move)
    assert advice.reason
    assert advice.theme
    assert len(advice.details) <= 1


def test_the_pass_that_was_made_is_priced_and_changes_no_other_figure():
    deal = ScriptedDeal(HEARTS, dealt_round("QS AS 2C 3C 4C 5C 2D 3D 4D KH 2H 3H 4H", "", "", ""))
    coach, decision = load(HEARTS.coach), decision_in(deal, HEARTS)
    hint, review = coach(decision), coach(replace(decision, asked="pass 3C 2D 2H"))
    assert review.cost_of("pass 3C 2D 2H") > 1
    assert (review.move, review.details) == (hint.move, hint.details)
    assert hint.values.items() <= review.values.items()


def test_guesses_respect_a_bid():
    def trumps_guessed(bid):
        deal = ScriptedDeal(OH_HELL, dealt_round("", "2H 3H 4H 5C 6C 7D 8D", "", "") + " 2S").play(bid)
        player, rng = player_of(OH_HELL), np.random.default_rng(0)
        guesses = player.batch.guess(decision_in(deal, OH_HELL), 200, rng, player.policy.judge)
        return count(guesses.hands[0] >> 48).mean()

    assert trumps_guessed("bid 4") > trumps_guessed("bid 0") + 0.5


@pytest.mark.parametrize("level", ["steady", "hard", "expert"])
def test_a_moon_is_stopped_by_the_last_to_play(level):
    scene = load(HEARTS.lessons)[-1].scenes[-1]
    deal = ScriptedDeal(HEARTS, scene.shuffles[0], changes=scene.changes).play(
        *scene.setup, *plays("TH 3H 2H")
    )
    assert (deal.view().taken[1], deal.legal) == (18, plays("6H 7H QH"))
    assert load(HEARTS.bot(level))(decision_in(deal, HEARTS)).move == "play QH"


@pytest.mark.parametrize("level", OH_HELL.levels, ids=lambda level: level.id)
@pytest.mark.parametrize(
    ("hand", "earlier", "bids"),
    [
        ("AS KS QS", "0 0 0", "2"),  # The dealer may not bid 3.
        ("AS KS 2H", "0 1 1", "2"),
        ("AS KS 2H", "0 0 1", "3"),  # 2 is barred, and 1 cannot be made.
        ("2H 3D 2C", "1 1 0", "0"),
        ("2H 3D 2C", "1 1 1", "1"),
        ("AH", "0 1 1", "0"),
        ("2H 3H 4H 2D 3D 2C 4C", "0 0 0", "0"),
    ],
)
def test_the_dealer_bids_as_a_person_would(level, hand, earlier, bids):
    changes = {"cards": str(len(hand.split()))}
    deal = ScriptedDeal(OH_HELL, dealt_round("", "", "", hand) + " 9S", changes=changes)
    deal.play(*(f"bid {bid}" for bid in earlier.split()))
    assert load(level.bot)(decision_in(deal, OH_HELL, changes)).move == f"bid {bids}"


@pytest.mark.parametrize("game", [HEARTS, OH_HELL], ids=lambda game: game.id)
def test_the_coach_finds_no_fault_with_what_the_lessons_teach(game):
    for scene in (scene for lesson in load(game.lessons) for scene in lesson.scenes):
        table = (script := Script(game, scene)).table
        table.start()
        while not script.at_last_line:
            if isinstance(task := script.line, Task):
                advice = load(game.coach)(
                    replace(table.match.decision(0, {}), asked=task.right[0], effort=0.5)
                )
                assert (advice.cost_of(task.right[0]) or 0) < 0.5, task.text
                table.submit(0, task.right[0])
            else:
                script.read_on()


def test_training_makes_a_better_player():
    player = player_of(OH_HELL)
    trainer, made = Trainer(player, np.random.default_rng(0), tables=32), []
    for done in range(15):
        trainer.practise(1 - done / 15)
        if done in (0, 14):
            policy = Policy({name: array.astype("f4") * GRAIN for name, array in trainer.weights().items()})
            ends = [
                policy.play_out(player.batch.practice(99, np.random.default_rng(seed))) for seed in range(5)
            ]
            made.append(np.mean([(end.won == end.bids).mean() for end in ends]))
    assert made[1] > made[0] + 0.03


def test_guesses_stay_varied_however_unlikely_the_play_so_far():
    deal, player = ScriptedDeal(HEARTS).play_out("easy", moves=24), player_of(HEARTS)
    guesses = player.batch.guess(
        decision_in(deal, HEARTS), 100, np.random.default_rng(0), player.policy.judge
    )
    assert np.unique(guesses.hands, axis=1).shape[1] > 50


@GAMES
def test_the_shipped_network_s_sums_are_exact(game):
    player = player_of(game)
    with np.load(player.weights) as stored:
        precise = Policy({name: stored[name] * GRAIN for name in stored.files})
    batch = player.batch.practice(60, np.random.default_rng(1))
    while len(batch := batch.take(np.flatnonzero(~batch.over()))):
        choices = batch.choices()
        assert (player.policy.scores(batch, *choices) == precise.scores(batch, *choices)).all()
        batch.apply(precise.choose(batch))


@pytest.mark.parametrize(("scores", "shooter", "rival"), [((82, 81, 45, 78), 0, 2), ((45, 94, 95, 78), 1, 0)])
def test_a_moon_that_ends_the_game_is_worth_nothing_to_a_loser_and_costs_the_winner_nothing(
    scores, shooter, rival
):
    end = player_of(HEARTS).batch.guess(
        decision_in(ScriptedDeal(HEARTS), HEARTS), 1, np.random.default_rng(0), None
    )
    end.scores, end.taken[shooter] = scores, end.live
    assert (end.payoffs()[shooter, 0], end.payoffs()[rival, 0]) == (0, 25)
