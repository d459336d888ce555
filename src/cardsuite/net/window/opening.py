"""Opens a shared table from the window. Nothing listens before the person has said who may join."""

import logging
from functools import partial

from cardsuite.api import Game, _
from cardsuite.app.opening import CannotOpenError
from cardsuite.app.prompts import Shortcut
from cardsuite.app.suite import LAST_GAME_MEMO, Suite
from cardsuite.net.hosting import Hosting, Wishes
from cardsuite.net.rules_form import in_order_of_offer
from cardsuite.net.server import Deliver
from cardsuite.net.window import HOSTING_MEMO
from cardsuite.net.window.session import HostSession
from cardsuite.net.window.setup import Setup, company_of, is_unfinished, tables_to_go_on_with
from cardsuite.registry import describe
from cardsuite.storage.games import Kind
from cardsuite.storage.saves import open_slot


def play_with_friends(suite: Suite, deliver: Deliver, game_id: str = "") -> None:
    """At a shared table, this shows its guests."""
    if isinstance(suite.current, HostSession):
        suite.current.open_lobby()
        return
    wanted = game_id or (suite.current.game.id if suite.current and suite.current.game else "")
    games = in_order_of_offer(suite.catalogue.games.values())
    games.sort(key=lambda game: (game.id != wanted, not tables_to_go_on_with(suite.settings, game)))
    if games:
        suite.display.open(Setup(games, suite.settings, suite.jobs, partial(_host, suite, deliver)))
    else:
        suite.say(_("Play with Friends"), _("None of the installed games can be shared."))


def unfinished(suite: Suite, deliver: Deliver) -> list[Shortcut]:
    """For the home screen: each game's latest table that can go on. It asks before it listens."""
    found = []
    for game in in_order_of_offer(suite.catalogue.games.values()):
        if saved := next(filter(is_unfinished, tables_to_go_on_with(suite.settings, game)), None):
            title, ask = (
                _("{game} with friends").format(game=game.title),
                partial(play_with_friends, suite, deliver, game.id),
            )
            found.append(Shortcut(title, company_of(saved), "friends", ask))
    return found


def offer_to_go_on(suite: Suite, deliver: Deliver, game_id: str) -> None:
    """After a kill, while the guests' pages wait. Another window may be hosting the game, though."""
    game = suite.catalogue.games.get(game_id)
    if game and (slot := open_slot(suite.settings.store, game, Kind.SHARED)).acquire():
        slot.release()
        suite.settings.set_memo(HOSTING_MEMO, "")
        play_with_friends(suite, deliver, game_id)


def _host(suite: Suite, deliver: Deliver, game: Game, wishes: Wishes) -> str | None:
    settings = suite.settings
    try:
        hosting = Hosting(settings.store, game, wishes, suite.jobs, deliver)
    except (CannotOpenError, OSError) as error:
        return str(error).rstrip(".") + "."
    except Exception as error:
        logging.getLogger(__name__).exception("%s cannot be hosted", game.id)
        return describe(error)
    suite.leave_game()
    settings.set_memo(LAST_GAME_MEMO, "")
    suite.show(HostSession(suite, hosting))
    return None
