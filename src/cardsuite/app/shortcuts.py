"""What the home screen offers beside the games."""

from functools import partial

from cardsuite.api import _, ngettext
from cardsuite.app import daily
from cardsuite.app.content import Content, Row, Rows, to_choose
from cardsuite.app.grades import is_rated
from cardsuite.app.navigator import Navigator
from cardsuite.app.prompts import Shortcut
from cardsuite.app.puzzles import Puzzles
from cardsuite.app.syllabus import Syllabus


def shortcuts(nav: Navigator) -> list[Shortcut]:
    games, found = nav.catalogue.games.values(), []
    if any(game.daily for game in games):
        found.append(Shortcut(_("Today's Deal"), _daily_detail(nav), "today", nav.show_calendar))
    if any(game.lessons for game in games):
        done = sum(len(nav.store.notes(game.id).get("lessons", [])) for game in games)
        detail = ngettext("{done} lesson done", "{done} lessons done", done).format(done=done)
        detail = detail if done else _("Short lessons at the table")
        found.append(Shortcut(_("Learn"), detail, "learn", partial(what_to_learn, nav)))
    if rated := list(filter(is_rated, games)):
        due = sum(Puzzles(nav.store, game).due(nav.today()) for game in rated)
        detail = ngettext("{due} puzzle is due", "{due} puzzles are due", due).format(due=due)
        detail = detail if due else _("Your rating, and puzzles")
        found.append(Shortcut(_("Progress"), detail, "progress", nav.show_progress))
    return [*found, *nav.display.shortcuts()]


def what_to_learn(nav: Navigator) -> Content:
    every = [Syllabus(nav, game) for game in nav.games() if game.lessons]
    if len(every) == 1:
        return every[0].content()
    rows = [
        Row(
            each.game.title,
            "",
            each.content,
            note=_("{done} of {count} done").format(done=len(each.done), count=len(each.lessons)),
            icon=each.game.icon,
            done=each.next is None,
        )
        for each in every
    ]
    return Content(_("Learn"), [Rows(_("Games"), rows)], to_choose(_("Lessons")), width=25)


def _daily_detail(nav: Navigator) -> str:
    played, today = daily.days_played(nav.store, nav.catalogue.games.values()), nav.today()
    if not (streak := daily.streak(played, today)):
        return _("The same cards for all")
    days = ngettext("{count} day in a row", "{count} days in a row", streak).format(count=streak)
    return "  ·  ".join([_("Played") if today in played else _("To play"), days])
