from cardsuite.runner import record_file
from cardsuite.shell.menus import records


def finish(player):
    for move in ("put 4H right", "put 5H left", "put KS left"):
        player.wait()
        player.suite.session.play(move)
    player.until(lambda: player.sheet)
    player.click("Close")


def review(player):
    player.menu("Game", "Review a Round")
    player.click("Review")
    player.until(lambda: not player.suite.current.progress.isVisible())
    return player.suite.current


def test_review_finds_where_the_coach_differs_and_what_it_cost(toy):
    player = toy()
    finish(player)
    bar = review(player)
    while "4 of hearts right" not in bar.caption.text():
        player.click("Next Difference")
    assert "Coach: Put 4 of hearts left, better by 1.0. It comes first." in bar.caption.text()
    player.click("Done")
    assert player.match.over


def test_the_result_sheet_leads_straight_to_the_review(toy):
    player = toy()
    for card in ("4H", "5H", "KS"):
        player.wait()
        player.suite.session.play(f"put {card} left")
    player.until(lambda: player.sheet)
    player.click("Review")
    player.until(lambda: not player.suite.session)
    assert "Pass 2 of clubs, 3 of clubs" in player.suite.current.caption.text()


def test_review_shows_every_hand_face_up(spades):
    player = spades()
    player.click("Auto Play")
    player.until(lambda: player.sheet)
    player.click("I'll Play")
    player.wait()
    player.menu("Game", "Review a Round")
    player.click("Review")
    assert len({sprite.card for sprite in player.table.scene.cards.values()} - {None}) == 52
    player.click("Stop")
    assert not player.suite.current.progress.isVisible()


def test_practice_touches_neither_the_save_nor_the_statistics(toy, home):
    player = toy()
    finish(player)
    saved = (home / "saves/toy.json").read_bytes()
    review(player)
    player.keys("Home", "Right")
    player.click("Play On")
    for card in ("4H", "5H", "KS"):
        player.wait()
        player.suite.session.play(f"put {card} left")
    player.until(lambda: "Practice ends" in player.suite.current.bar.caption.text())
    assert player.match.record.rounds[0].result == {"left": 3}
    player.click("End Practice")
    assert (home / "saves/toy.json").read_bytes() == saved
    assert len(player.suite.saves.slot.statistics.rounds()) == 1


def test_practice_does_not_go_on_into_the_coming_cards_of_the_real_game(blackjack):
    player = blackjack(seed=2)
    for move in ("bet 10", "play", "stand"):
        player.suite.session.choose(move)
    player.wait()
    review(player)
    player.click("Play On")
    player.suite.session.set_autoplay(True)
    player.until(lambda: "Practice ends" in player.suite.current.bar.caption.text())
    assert player.match.rounds_done == 1
    assert player.match.legal() == ()


def test_a_games_sheet_goes_with_its_table(toy):
    player = toy()
    player.click("Notes")
    player.suite.show_home()
    assert player.sheet is None


def test_an_exported_record_deals_the_same_cards_again(spades, tmp_path, qapp):
    player = spades()
    hand, path = player.view.hand, tmp_path / "Zoë's 牌.json"
    player.menu("Game", "Export Record")
    dialog = qapp.activeModalWidget()
    dialog.fileSelected.emit(str(path))
    dialog.close()
    record = record_file.read(path)
    record.seed += 1
    path.write_text(record_file.dumps(record), encoding="utf-16")
    records.open_record(player.suite, path)
    player.click("Play the Same Cards")
    player.wait()
    player.click("Yes")
    player.wait()
    assert (player.view.hand, player.suite.session.table.slot) == (hand, None)


def test_a_file_that_is_no_record_is_refused_by_name(toy, tmp_path):
    player, path = toy(), tmp_path / "notes.json"
    path.write_text("[1, 2", encoding="utf-8")
    records.open_record(player.suite, path)
    assert "notes.json" in player.text_of_sheet()
