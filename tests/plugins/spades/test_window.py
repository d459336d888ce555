"""House rules in the real window, by clicks and keys."""

import pytest
from PySide6.QtWidgets import QTableWidget, QTextBrowser

from cardsuite.paths import Folders
from cardsuite.plugins.spades import SPADES, mystery
from cardsuite.storage.saves import SaveSlot
from cardsuite.storage.store import Store

QUICK = {"spades/level": "easy"}


@pytest.fixture
def resume(play, home):
    """Open the window on a game that has been brought to some position."""

    def resume(match):
        slot = SaveSlot(Store(Folders.under(home)), SPADES)
        slot.save(match)
        slot.release()
        player = play("spades", settings=QUICK)
        player.wait()
        return player

    return resume


def rows(sheet):
    grid = sheet.findChild(QTableWidget)
    cells = [
        [grid.item(row, at).text() for at in range(grid.columnCount())] for row in range(grid.rowCount())
    ]
    return {title: rest for title, *rest in cells}


def last_card(match):
    return match.turn == 0 and len(match.view(0).hand) == 1


@pytest.mark.parametrize("preset", ["whiz", "mirror"])
def test_bidding_the_number_of_spades(play, preset):
    player = play("spades", preset=preset, seed=2, settings=QUICK)
    player.click("Yes")
    player.wait()
    spades = sum(card[1] == "S" for card in player.view.hand)
    player.click(f"Bid {spades}")
    assert player.moves == ["deal me", f"bid {spades}"]


def test_a_bid_that_suicide_forbids_is_refused_with_the_reason(rules_of, new_match, resume):
    match = new_match(rules_of("suicide"))
    match.play(0, "deal me")
    match.advance()
    for seat, bid in ((1, 4), (2, 0), (3, 0)):
        match.play(seat, f"bid {bid}")
    player = resume(match)
    player.click("2")
    assert "must bid from 4 to 13" in player.bubble
    player.type("5")
    player.keys("Return")
    assert player.moves == ["deal me", "bid 5"]


def test_a_blind_nil_and_its_exchange(rules_of, new_match, play_until, resume):
    match = new_match(rules_of(blind_nil=True, play_to=2000))
    player = resume(play_until(match, lambda match: match.turn == 0 and "blind-nil" in match.legal()))
    assert set(player.table.scene.table.piles[0].cards) == {None}
    player.click("Blind nil")
    player.wait()
    given = player.view.hand[:2]
    for card in given:
        player.click_card(card)
    player.click("Pass")
    player.wait()
    assert player.view.gifts[0] == (0, 2, given)
    assert len(player.view.hand) == 13
    assert "passes you the" in player.bubble
    assert player.table.scene.table.seats[0].tag == "Blind nil alive"


def test_claiming_the_rest_brings_the_score_sheet(rules_of, new_match, play_until, resume):
    player = resume(play_until(new_match(rules_of(play_to=2000)), lambda match: "claim" in match.optional()))
    tricks = player.view.tricks.won[0] + len(player.view.hand)
    player.click("Claim the rest")
    player.until(lambda: player.sheet)
    assert rows(player.sheet)["Tricks"][0].startswith(f"{tricks} + ")


def test_the_mystery_button_draws_an_effect_and_goes_away(rules_of, new_match, play_until, resume):
    match = new_match(rules_of("classic"))
    player = resume(play_until(match, lambda match: match.turn == 0 and "mystery" in match.optional()))
    player.click("Mystery?")
    player.wait()
    assert mystery.EFFECTS[player.view.mystery.effect].title in player.bubble
    assert "Mystery?" not in [button.text() for button in player.table.panels.buttons]


def test_the_score_sheet_itemises_the_deal_and_leads_to_every_deal(rules_of, new_match, play_until, resume):
    match = new_match(rules_of(mystery=True, bag_limit=5))
    play_until(match, lambda match: "mystery" in match.optional()).play(0, "mystery")
    match.play("chance", "effect windfall 0")
    player = resume(play_until(match, last_card))
    player.click_card(player.view.hand[0])
    player.until(lambda: player.sheet)
    sheet, (first, second) = rows(player.sheet), (each.result for each in player.match.record.rounds)
    assert sheet["Windfall"] == ["+25", ""]
    for side in (0, 1):
        items = [int(cells[side]) for cells in list(sheet.values())[2:-3] if cells[side]]
        assert sum(items) == int(sheet["This deal"][side]) == second["scores"][side] - first["scores"][side]
        assert sheet["Score"][side] == str(second["scores"][side])
        assert sheet["Bags carried"][side] == f"{second['bags'][side]} of 5"
    player.click("Every Deal")
    assert rows(player.sheet)["1"][0] == "{0} ({0:+})".format(first["scores"][0])


def test_scores_and_scoring_open_on_demand(play):
    player = play("spades", preset="jokers", settings=QUICK)
    player.keys("F5")
    assert "No deal has been scored yet" in player.text_of_sheet()
    player.click("Close")
    player.keys("F6")
    assert "wins or loses 200" in player.sheet.findChild(QTextBrowser).toPlainText()
