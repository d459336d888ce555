import json
from dataclasses import replace
from importlib.metadata import entry_points

import pytest

from cardsuite.api import Number
from cardsuite.paths import Folders
from cardsuite.registry import descriptions, discover
from cardsuite.registry.installed import installed_plugins
from cardsuite.storage.settings import Settings
from cardsuite.storage.store import Store

HOOKS = "from pathlib import Path\nfrom cardsuite.api import *\n"


def plugin(registry, name):
    return next(each for each in reversed(registry.plugins) if each.name == name)


def fault_of(site, name="bad"):
    """The plugin's fault, once it is seen to have harmed no other."""
    site.add_game("sound-one")
    registry = discover()
    assert {"spades", "blackjack", "sound-one"} <= set(registry.games)
    assert not plugin(registry, name).loaded
    assert any(name in notice for notice in registry.notices)
    assert "\n" not in plugin(registry, name).fault
    return plugin(registry, name).fault


def test_a_plugin_adds_a_game_a_deck_and_a_command(site):
    site.add_game("mine", package="My_Games", version="2.5")
    site.add(
        "extras",
        HOOKS
        + "@hookimpl\ndef cardsuite_decks(): yield Deck('plain', 'Plain', Path(__file__))\n"
        + "@hookimpl\ndef cardsuite_commands(): return Command('hello', 'greets', print)\n",
    )
    registry = discover()
    assert registry.games["mine"].title == "Mine"
    assert "plain" in [deck.id for deck in registry.decks]
    assert "hello" in [command.name for command in registry.commands]
    mine = plugin(registry, "mine")
    assert (mine.package, mine.version, mine.folder, mine.built_in) == (
        "my-games",
        "2.5",
        str(site.folder),
        False,
    )
    assert plugin(registry, "spades").built_in
    assert registry.notices == []


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("\nraise ValueError('two\\nlines')", "ValueError: two lines (site/plugin_0.py, line 2)"),
        ("raise SystemExit(3)", "tried to exit the program with 3"),
        ("raise BaseException", "BaseException"),
        ("class E(Exception):\n def __str__(self): raise OSError\nraise E", "E (site/plugin_0.py"),
        ("import not_installed", "No module named 'not_installed'"),
        ("def (", "SyntaxError"),
        (HOOKS + "require_api(99)", "needs plugin API 99"),
        ("def cardsuite_games(): return []", "no function marked with @hookimpl"),
        (HOOKS + "@hookimpl\ndef cardsuite_game(): return []", "cardsuite_game is not a hook"),
        (HOOKS + "@hookimpl\ndef cardsuite_games(extra): return []", "a hook is declared wrongly"),
        (HOOKS + "@hookimpl\ndef cardsuite_games(): return 1 / 0", "ZeroDivisionError"),
        (HOOKS + "@hookimpl\ndef cardsuite_games(): return [7]", "must give Game objects, not int"),
        (
            HOOKS + "@hookimpl\ndef cardsuite_decks(): return [Deck('d', 'D', Path('gone'))]",
            "deck d: its path",
        ),
        (
            HOOKS + "@hookimpl\ndef cardsuite_commands(): return [Command('play', '', print)]",
            "'play' is already",
        ),
        (
            HOOKS + "@hookimpl\ndef cardsuite_commands(): return [Command('bot', '', print, game='spades')]",
            "'spades bot' is already taken",
        ),
    ],
)
def test_a_faulty_plugin_is_listed_with_its_reason(site, source, reason):
    site.add("bad", source)
    assert reason in fault_of(site)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ("id='spades'", "the game id 'spades' is already taken"),
        ("id='../up'", "lower-case letters"),
        ("id='table'", "is reserved"),
        ("id='nul'", "is reserved"),
        ("title=None", "must be text"),
        ("engine='no colon'", "engine must be"),
        ("opponents='Bob'", "opponents must be a list of str"),
        ("preferences=[Switch('level', 'L', True)]", "'level' is reserved"),
        ("preferences=[Switch('any_card', 'W', True)]", "the option key 'any_card' is already taken"),
        ("preferences=[Number('n', 'N', 9, 1, 5)]", "n must be a whole number from 1 to 5"),
        ("presets=[Preset('p', 'P', {'warp': True})]", "sets 'warp', which is not one of its rules"),
        ("presets=[Preset('p', 'P', {'any_card': 'no'})]", "'no' is not a value"),
        ("conflict=lambda rules: 'never'", "its relaxed rules conflict: never"),
        ("default_level='best'", "not one of its levels"),
    ],
)
def test_a_bad_description_is_a_fault(site, changes, reason):
    site.add_game("bad", changes)
    assert reason in fault_of(site)


def test_a_faulty_plugin_adds_nothing_at_all(site):
    site.add_game("half", before=HOOKS + "@hookimpl\ndef cardsuite_decks(): raise OSError\n")
    assert "half" not in discover().games


def test_a_stranger_cannot_take_a_built_in_plugins_name(site):
    site.add_game("spades", "id='other'", package="aaa")
    registry = discover()
    assert "other" not in registry.games
    assert "already taken by cardsuite" in plugin(registry, "spades").fault


def test_the_packages_of_games_that_are_now_built_in_are_named_for_removal(site, command):
    for name in ("hearts", "golf"):
        site.add_game(name, package=f"cardsuite-{name}")
    (notice,) = discover().notices
    assert notice.endswith("pip uninstall cardsuite-golf cardsuite-hearts")
    status, out, err = command("games", "--json")
    assert [each for each in json.loads(out) if each["id"] == "hearts"] == [
        {"id": "hearts", "title": "Hearts", "error": None}
    ]
    assert (status, notice in err) == (0, True)


def test_a_second_start_loads_only_the_plugin_that_it_needs(site, tmp_path):
    folders, loaded = Folders.under(tmp_path), []
    site.add_game("mine", "id='other-name'")
    order = list(discover(folders).games)
    registry = discover(folders, on_game=lambda game: loaded.append(game.id))
    assert (registry.games["other-name"].title, loaded) == ("Mine", ["other-name"])
    assert (list(registry.games), "absent" in registry.games) == (order, False)
    site.add_game("new")
    assert "new" in discover(folders).games


@pytest.mark.parametrize("text", ["", "[1, 2]", "null", '["\xff'])
def test_a_damaged_index_is_made_anew(tmp_path, text):
    folders = Folders.under(tmp_path)
    order = list(discover(folders).games)
    (folders.cache / "plugins.json").write_text(text, encoding="latin-1")
    assert list(discover(folders).games) == order


def test_entry_points_are_read_as_the_standard_library_reads_them(site):
    text = b"[other]\nx = y\n\n[cardsuite]\r\n# note\nmy game=plugin_0 : Hooks [extra]\nb = a.b\n[z]\nc = d\n"
    site.add("many", "", entry_points=text)
    standard = {(each.name, each.module, each.attr or "") for each in entry_points(group="cardsuite")}
    assert ("my game", "plugin_0", "Hooks") in standard
    assert {(each.name, *each.target.partition(":")[::2]) for each in installed_plugins()} == standard


def test_malformed_entry_points_harm_only_their_own_package(site):
    site.add("unrelated", "", entry_points=b"[console_scripts]\nno equals sign\n")
    site.add("undecodable", "", entry_points=b"\xff\xfe\x00")
    site.add("bad", "", entry_points=b"[cardsuite]\nno equals sign\n")
    assert "malformed" in fault_of(site)


@pytest.mark.parametrize("how", [{"off": ["loud"]}, {"safe_mode": True}])
def test_a_plugin_that_is_off_is_not_even_imported(site, capsys, how):
    site.add_game("loud", before="print('imported')\n")
    registry = discover(**how)
    assert "loud" not in registry.games
    assert "spades" in registry.games
    assert plugin(registry, "loud").fault is None
    assert capsys.readouterr() == ("", "")


def test_what_a_plugin_prints_stays_out_of_json(site, command):
    site.add_game("loud", before="print('imported')\n")
    assert {"id": "loud", "title": "Loud", "error": None} in json.loads(command("games", "--json").out)


def test_every_name_that_the_settings_use_is_reserved(tmp_path):
    settings = Settings(Store(Folders.under(tmp_path)))
    assert {key.partition("/")[0] for key in settings.as_dict()} <= descriptions.SETTINGS_SECTIONS
    for game in discover(safe_mode=True).games.values():
        settings.declare(game)
        keys = {key.partition("/")[2] for key in settings.as_dict() if key.startswith(f"{game.id}/")}
        of_suite = keys - {option.key for option in (*game.rules, *game.preferences)}
        assert of_suite or not game.presets
        assert all(map(descriptions.SETTINGS_KEYS.fullmatch, of_suite))


def test_a_game_whose_rule_is_named_like_a_seats_level_is_refused():
    spades = discover(safe_mode=True).games["spades"]
    game = replace(spades, rules=[*spades.rules, Number("level1", "First stake", 5, 1, 9)])
    with pytest.raises(descriptions.PluginError, match="'level1' is reserved"):
        descriptions.check_games([game], ())
