import errno

from cardsuite.app.daily_session import play_daily


def test_a_deal_played_on_a_full_disk_stands_and_is_written_once_there_is_room(person, spades, monkeypatch):
    def refuse(*_arguments, **_named):
        raise OSError(errno.ENOSPC, "No space left on device")

    ada = person(spades)
    with monkeypatch.context() as patch:
        patch.setattr("cardsuite.storage.store.write_atomically", refuse)
        ada.do(play_daily, ada.suite, spades, ada.suite.today())
        ada.play_on()
        steps, store = list(ada.match.record.steps), ada.settings.store
        ada.suite.show_home()
        ada.do(play_daily, ada.suite, spades, ada.suite.today())
        assert (ada.session.over, store.flush(), "No space left" in store.trouble) == (True, False, True)
    assert store.flush()
    ada.quit()
    again = person(spades)
    again.do(play_daily, again.suite, spades, again.suite.today())
    assert (again.session.over, again.match.record.steps) == (True, steps)
