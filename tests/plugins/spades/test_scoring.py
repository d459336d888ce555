import pytest

from cardsuite.plugins.spades.scoring import score_side, winners


@pytest.mark.parametrize(
    ("bid", "took", "points"), [(4, 4, 60), (4, 6, 42), (4, 3, -40), (0, 2, -50), (0, 0, 50), (13, 13, 150)]
)
def test_classic(rules_of, bid, took, points):
    score = score_side(rules_of("classic"), [0], [bid], [took], bags=0)
    assert (score.points, score.bags) == (points, 0)


@pytest.mark.parametrize(
    ("house", "bids", "tricks", "bags", "points", "carried"),
    [
        ({}, (4, 3), (5, 4), 0, 72, 2),
        ({}, (4, 3), (5, 4), 9, -28, 1),
        ({}, (4, 3), (2, 4), 3, -70, 3),
        ({}, (0, 5), (0, 6), 0, 151, 1),
        ({}, (0, 5), (1, 4), 0, -149, 1),
        ({}, (0, 0), (0, 2), 0, 2, 2),
        ({}, (1, 1), (7, 6), 9, -169, 0),
        ({"bag_limit": 5}, (4, 3), (5, 4), 4, 22, 1),
        ({"bag_limit": 0}, (4, 3), (5, 4), 0, 72, 0),
        ({"nil_value": 50}, (0, 5), (0, 5), 0, 100, 0),
        ({"nil_tricks_help": True}, (0, 5), (1, 4), 0, -50, 0),
        ({"nil_tricks_help": True}, (0, 5), (2, 4), 0, -49, 1),
        ({"nil_tricks_help": True}, (0, 5), (1, 3), 0, -150, 0),
        ({"ten_for_200": True}, (5, 5), (6, 5), 0, 201, 1),
        ({"ten_for_200": True}, (6, 5), (5, 5), 0, -200, 0),
        ({"ten_for_200": True}, (5, 4), (5, 5), 0, 91, 1),
    ],
)
def test_partnership(rules_of, house, bids, tricks, bags, points, carried):
    score = score_side(rules_of(**house), [0, 1], bids, tricks, bags)
    assert (score.points, score.bags) == (points, carried)


@pytest.mark.parametrize(("took", "points"), [(0, 250), (1, -149)])
def test_blind_nil_doubles_the_stake(rules_of, took, points):
    assert score_side(rules_of(blind_nil=True), [0, 1], (0, 5), (took, 5), 0, blind=0).points == points


def test_a_failed_nil_takes_bags_in_solo_but_not_under_classic_scoring(rules_of):
    solo = score_side(rules_of("solo"), [0], [0], [2], bags=0)
    classic = score_side(rules_of("classic", bag_limit=5), [0], [0], [2], bags=4)
    assert (solo.points, solo.bags) == (-98, 2)
    assert (classic.points, classic.bags) == (-50, 4)


@pytest.mark.parametrize(
    ("preset", "mercy", "scores", "won"),
    [
        ("classic", False, (499, 0, 0, 0), ()),
        ("classic", False, (500, 0, 0, 0), (0,)),
        ("classic", False, (510, 520, 0, 0), (1,)),
        ("classic", False, (510, 0, 510, 0), ()),
        ("partnership", False, (510, 520, 510, 520), (1, 3)),
        ("partnership", False, (510, 510, 510, 510), ()),
        ("partnership", False, (90, -200, 90, -200), ()),
        ("partnership", True, (90, -200, 90, -200), (0, 2)),
        ("partnership", True, (90, -199, 90, -199), ()),
        ("solo", True, (90, 90, 10, -250), ()),
    ],
)
def test_the_end_of_the_game(rules_of, preset, mercy, scores, won):
    assert winners(rules_of(preset, mercy=mercy), scores, 500) == won
