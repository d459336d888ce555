"""What a patience's player gets from the suite, with no Qt."""

from datetime import date

import pytest
from patiences import GAMES, solver_of

from cardsuite.app.daily import daily_match
from cardsuite.app.daily_session import play_daily
from cardsuite.app.deal_numbers import dealt
from cardsuite.app.figures import figures
from cardsuite.testing import ScriptedDeal

GOLF, KLONDIKE, PYRAMID = GAMES["golf"], GAMES["klondike"], GAMES["pyramid"]
ACES = "KS  ?? 6H  ?? ?? 7C  ?? ?? 9D AD  ?? ?? ?? ?? 8H  ?? ?? ?? ?? ?? 3D  ?? ?? ?? ?? ?? 9C 2D"


@pytest.fixture
def sit(person, home):
    def start(game, seed=None, cards="", **settings):
        if cards:
            (home / "saves").mkdir()
            ScriptedDeal(game, cards).save(home / "saves" / f"{game.id}.json")
        player = person(game, **settings)
        player.suite.open_game(game.id, seed=seed)
        player.wait()
        return player

    return start


def moves_of(player):
    return [move for actor, move in player.match.record.steps if actor == 0]


def lose_golf(player):
    """Deal 2 can be won, until the stock is thrown away."""
    winning = solver_of("golf").solve(player.match.state).moves
    for move in winning[:20]:
        player.move(move)
    while "draw" in player.session.frame.legal:
        player.move("draw")
    while not player.sheets:
        player.move(player.session.frame.legal[0])


def test_every_variant_ships_deals_that_can_be_won():
    variants = [f"klondike draw={draw} passes={passes}" for draw in (1, 3) for passes in (0, 1, 3)]
    variants += [f"freecell cells={cells}" for cells in range(1, 7)] + [
        f"spider suits={n}" for n in (1, 2, 4)
    ]
    for variant in [*variants, "pyramid passes=1", "pyramid", "tripeaks", "golf", "golf wrap=no"]:
        assert len(solver_of(variant).solved()) >= 20, variant
    for name, game in GAMES.items():
        solver = solver_of(name)
        assert solver.solve(dealt(game, game.choose_rules(), solver.solved()[-1]).state).verdict == "won"


def test_a_new_player_gets_winnable_deals_which_are_found_ahead_and_count_apart(sit):
    player = sit(PYRAMID)
    assert player.match.record.winnable
    player.move("draw")
    player.idle()
    player.press("New Deal")
    player.press("Give Up")
    assert player.match.record.winnable
    assert solver_of("pyramid").solve(player.match.state).verdict == "won"
    player.settings.set("table/winnable_deals", False)
    player.press("New Deal")
    player.move("resign")
    titles = {each.title for each in player.suite.saves.slot.statistics.rule_sets()}
    assert titles == {"Three passes", "Three passes, winnable deals"}


def test_all_nine_holes_of_a_winnable_match_can_be_won(person):
    player = person(GOLF)
    player.suite.open_game("golf", GOLF.choose_rules("nine"))
    player.move("resign")
    player.press("Continue")
    assert (player.match.state.deal, solver_of("golf").solve(player.match.state).verdict) == (2, "won")


def test_safe_cards_go_home_after_a_move_and_undo_and_redo_pass_over_them(sit):
    player = sit(KLONDIKE, cards=ACES)
    assert moves_of(player) == []
    player.move("move 6H 3")
    assert moves_of(player)[:3] == ["move 6H 3", "home AD", "home 2D"]
    assert "home 3D" not in moves_of(player)
    made = moves_of(player)
    player.session.undo()
    assert moves_of(player) == []
    player.session.redo()
    assert moves_of(player) == made


def test_safe_cards_stay_for_one_who_wants_that(sit):
    player = sit(KLONDIKE, cards=ACES, table__safe_cards_home=False)
    player.move("move 6H 3")
    assert moves_of(player) == ["move 6H 3"]


def test_a_dead_end_says_so_and_offers_undo_in_golf_too(sit):
    player = sit(GOLF, 2)
    lose_golf(player)
    count = len(moves_of(player))
    assert player.text == "A dead end\nNo move is left."
    player.press("Undo")
    assert (len(moves_of(player)), player.sheets) == (count - 1, [])


def test_the_answer_says_that_it_saw_hidden_cards_and_marks_the_game(sit):
    player = sit(GOLF, 2)
    assert not player.match.record.assisted
    player.press("Can This Be Won?")
    assert "Yes" in player.text
    assert "hidden cards" in player.text
    assert player.match.record.assisted
    player.press("Show the Next Move")
    assert player.move(player.tips[-1].move) is None


def test_a_cancelled_question_costs_nothing(sit):
    player = sit(GOLF, 2)
    player.session.solving.can_it_be_won().close()
    player.wait()
    assert not player.match.record.assisted


def test_it_goes_back_to_the_last_position_that_could_be_won_and_plays_it_out(sit):
    player, solver = sit(GOLF, 2), solver_of("golf")
    lose_golf(player)
    player.press("Close")
    player.press("Can This Be Won?")
    assert "No. Every way" in player.text
    player.press("Go Back to a Winnable Position")
    state, losing = player.match.state, player.match.record.undone[0].move
    assert "taken back. The losing move was" in player.text
    assert solver.solve(solver.engine.apply(state, losing)).verdict == "lost"
    player.press("Play It Out")
    last = player.match.record.rounds[-1]
    assert (last.outcome, last.assisted, last.auto) == ("win", True, True)


def test_the_review_marks_the_move_that_lost_the_game(sit):
    player, solver = sit(GOLF, 2), solver_of("golf")
    lose_golf(player)
    player.press("End the Deal")
    player.press("Review")
    review = player.suite.current
    page, before = review.page(), review.position.open_view
    assert f"Move {page.at + 1} lost the game" in page.summary
    assert [at for at, row in enumerate(page.rows) if row.badge] == [page.row]
    assert {mark.kind for pile in page.table.piles for mark in pile.marks} == {"good", "bad"}
    after = solver.engine.apply(before, review.position.next_step.move)
    assert [solver.solve(each).verdict for each in (before, after)] == ["won", "lost"]


def test_undoing_every_move_is_no_way_out_of_a_loss(sit):
    player = sit(GOLF, 2)
    player.move("draw")
    player.press("Restart This Deal")
    assert moves_of(player) == []
    player.press("New Deal")
    assert "counts as a loss" in player.text


def test_the_statistics_have_the_best_time_score_and_moves(sit):
    player = sit(GOLF, 2)
    moves = solver_of("golf").solve(player.match.state).moves
    player.move(moves[0])
    for _second in range(75):
        player.session.tick()
    for move in moves[1:]:
        player.move(move)
    shown = {each.title: each.text for each in figures(GOLF, player.suite.saves.slot.statistics.summary())}
    assert (shown["Best time"], shown["Fewest moves"]) == ("1:15", str(len(moves)))
    assert shown["Best score"] == str(moves.count("draw") - 16)


def test_todays_deal_can_be_won_and_allows_undo_but_no_hint(person):
    player = person(PYRAMID)
    play_daily(player.suite, PYRAMID, player.suite.today())
    moves = solver_of("pyramid").solve(player.match.state).moves
    player.move("draw")
    assert (player.session.frame.rights.undo, player.session.frame.rights.hint) == (True, False)
    player.press("Restart")
    player.settings.set("table/safe_cards_home", False)
    for move in moves:
        player.move(move)
    assert "won in" in player.text
    assert daily_match(PYRAMID, date(2027, 1, 2)).record.seed != player.match.record.seed
