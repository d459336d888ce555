from itertools import product

import pytest

from cardsuite.api import Choice, Switch
from cardsuite.storage.rule_draft import RuleDraft


@pytest.mark.parametrize("name", ["spades", "blackjack"])
def test_any_one_choice_in_any_preset_gives_possible_rules(request, name):
    game = request.getfixturevalue(name)
    choices = [
        (rule.key, value)
        for rule in game.rules
        if isinstance(rule, Choice | Switch)
        for value in (rule.labels if isinstance(rule, Choice) else (False, True))
    ]
    for preset, (key, value) in product(game.presets, choices):
        draft = RuleDraft(game, before := game.choose_rules(preset.id))
        note = draft.change(key, value)
        assert (draft.rules[key], game.conflict(draft.rules)) == (value, None), (preset.id, key, value)
        assert bool(note) == bool(game.conflict(before | {key: value}))
        assert (draft.change(key, before[key]), draft.rules) == ("", before)


@pytest.mark.parametrize(
    ("name", "preset", "key", "along"),
    [
        ("spades", "classic", "partners", {"scoring": "standard"}),
        ("spades", "classic", "blind_nil", {"partners": True, "scoring": "standard"}),
        ("spades", "whiz", "jokers", {"bidding": "free"}),
        ("blackjack", "classic", "insurance", {"dealer_draws": "after"}),
    ],
)
def test_no_more_changes_than_must(request, name, preset, key, along):
    game = request.getfixturevalue(name)
    draft = RuleDraft(game, game.choose_rules(preset))
    draft.change(key, True)
    assert draft.rules == game.choose_rules(preset) | {key: True} | along
