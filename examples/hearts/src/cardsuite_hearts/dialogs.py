"""The score sheet."""

from cardsuite.api import PERSON, _
from cardsuite.widgets import Cell, Grid, Host, Sheet


def score_sheet(host: Host) -> Sheet:
    names, results = host.context.names, host.results
    scores, winners = (results[-1]["scores"], results[-1]["winners"]) if results else ([0] * 4, [])
    title = _("Scores")
    if winners:
        won = _("You win the game!") if PERSON in winners else _("{name} wins the game")
        title = won.format(name=names[winners[0]])
    deals = [[str(number), *map(str, result["points"])] for number, result in enumerate(results, 1)]
    totals = [Cell(str(score), "good" if score == min(scores) else "plain", bold=True) for score in scores]
    grid = Grid(_("Scores"), [_("Deal"), *names], [*deals, [Cell(_("Score"), bold=True), *totals]])
    grid.scrollToBottom()
    sheet = Sheet(title)
    sheet.body.addWidget(grid)
    return sheet
