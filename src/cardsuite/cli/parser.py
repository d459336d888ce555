"""The suite's own commands and their arguments."""

import argparse
from collections.abc import Callable
from pathlib import Path

from cardsuite.api import Lazy, load
from cardsuite.cli.arguments import Parser, add_rules, add_seed, deal_numbers, seconds, whole_number
from cardsuite.registry.descriptions import SUITE_COMMANDS

_SAFE_MODE = "--safe-mode"


def run(words: list[str]) -> int:
    if words == ["--worker"]:  # A frozen bundle has no interpreter of its own to start the worker with.
        from cardsuite.child.serving import serve

        serve()
    # The flag belongs to every command, a plugin's too, wherever it stands.
    arguments = argparse.Namespace(safe_mode=_SAFE_MODE in words)
    words = [word for word in words if word != _SAFE_MODE]
    if words and not words[0].startswith("-") and words[0] not in SUITE_COMMANDS:
        from cardsuite.cli.plugin_commands import run_plugin_command

        return run_plugin_command(words, arguments)
    parser = build_parser(only_window=words[:1] in ([], ["play"]))
    parser.parse_args(words, arguments)
    if arguments.help:
        from cardsuite.cli.plugin_commands import list_plugin_commands

        print(parser.format_help() + list_plugin_commands(arguments), end="")
        return 0
    if arguments.version:
        from importlib.metadata import version

        print("cardsuite", version("cardsuite"))
        return 0
    command: Lazy[Callable[[argparse.Namespace], int]] = f"cardsuite.cli.{arguments.run}"
    return load(command)(arguments)


def build_parser(*, only_window: bool = False) -> Parser:
    """Declaring the other commands would cost a launch 10 ms."""
    parser = Parser(
        prog="cardsuite",
        description="A suite of card games. With no command, it opens the window.",
        add_help=False,
    )
    parser.add_argument("-h", "--help", action="store_true", help="show this help")
    parser.add_argument("--version", action="store_true", help="show the version")
    parser.add_argument(_SAFE_MODE, action="store_true", help="load only the built-in games")
    parser.set_defaults(run="window:open_suite")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add(name: str, run: str, text: str, under: "argparse._SubParsersAction[Parser]" = commands) -> Parser:
        command = under.add_parser(name, help=text, description=text[0].upper() + text[1:] + ".")
        command.set_defaults(run=run)
        return command

    play = add("play", "window:play", "open a game in the window")
    play.add_argument("game", metavar="GAME")
    add_rules(play)
    add_seed(play)
    play.add_argument("--autoplay", action="store_true", help="a demonstration that plays itself")
    if only_window:
        return parser

    host = add("host", "host:host", "host a game for friends' browsers, with no display")
    host.add_argument("game", metavar="GAME")
    add_rules(host)
    host.add_argument(
        "--people",
        type=whole_number(1, 99),
        metavar="N",
        help="start once so many are here and agree (2)",
    )
    host.add_argument("--new", action="store_true", help="put an unfinished game aside, and begin another")
    host.add_argument("--level", default="", metavar="NAME", help="the bots' level")
    _add_serving(host)
    host.add_argument(
        "--patience", type=whole_number(0, 3600), metavar="SECONDS", help="until a bot stands in; 0 is never"
    )
    _add_json(host)

    club = add("club", "club:club", "run a server at which friends open their own tables")
    _add_serving(club)
    club.add_argument("--links", action="store_true", help="print the club's links, and do not start it")
    _add_json(club)

    games = add("games", "games:list_games", "list the installed games, or one game's rules")
    games.add_argument("game", nargs="?", metavar="GAME")
    _add_json(games)

    config = add("config", "config:show", "show or change the settings")
    _add_json(config)
    change = add("set", "config:change", "change one setting", config.add_subparsers(metavar="set"))
    change.add_argument("key", metavar="KEY")
    change.add_argument("value", metavar="VALUE")

    simulate = add("simulate", "records:simulate", "let the bots play, and print each round")
    simulate.add_argument("game", metavar="GAME")
    add_rules(simulate)
    simulate.add_argument(
        "--rounds", type=whole_number(1, 10**12), required=True, metavar="N", help="how many to play"
    )
    add_seed(simulate)
    simulate.add_argument("--level", default="", metavar="NAME", help="the bots' level")
    simulate.add_argument("--record", type=Path, metavar="FILE", help="also write the record to FILE")
    _add_json(simulate)

    duel = add("duel", "duel:duel", "measure two of a game's levels against each other")
    duel.add_argument("game", metavar="GAME")
    add_rules(duel)
    duel.add_argument("levels", nargs=2, metavar="LEVEL")
    duel.add_argument(
        "--games", type=whole_number(1, 10**7), required=True, metavar="N", help="how many to play, in pairs"
    )
    add_seed(duel)
    _add_json(duel)

    solve = add("solve", "solve:solve", "find out which deals of a patience can be won")
    solve.add_argument("game", metavar="GAME")
    add_rules(solve)
    solve.add_argument("--deals", type=deal_numbers, required=True, metavar="A[-B]", help="their numbers")
    solve.add_argument("--seconds", type=seconds(3600), default=2, metavar="S", help="CPU time for each (2)")
    solve.add_argument("--record", type=Path, metavar="FILE", help="write the win of one deal to FILE")
    _add_json(solve)

    replay = add("replay", "records:replay", "check a record and print its rounds")
    replay.add_argument("file", type=Path, metavar="FILE")
    _add_json(replay)

    review = add("review", "review:review", "grade one seat's choices in a record, and rate them")
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--seat", type=whole_number(0, 99), default=0, metavar="N", help="by default 0")
    _add_json(review)

    statistics = add("statistics", "statistics:show", "print one game's statistics")
    statistics.add_argument("game", metavar="GAME")
    statistics.add_argument("--level", default="", metavar="NAME", help="only against this level")
    statistics.add_argument("--friends", action="store_true", help="those of games with friends")
    _add_json(statistics)

    authoring = add("plugin", "", "add, remove, write or check a plugin").add_subparsers(
        metavar="COMMAND", required=True
    )
    wheel = add(
        "add", "plugin_wheels:add_plugin", "add a plugin from a wheel or its source folder", authoring
    )
    wheel.add_argument("wheel", type=Path, metavar="WHEEL|FOLDER")
    wheel.add_argument("--yes", action="store_true", help="do not ask first")
    remove = add(
        "remove", "plugin_wheels:remove_plugin", "remove an added plugin, but not its saves", authoring
    )
    remove.add_argument("name", metavar="NAME")
    new = add("new", "scaffold:new_plugin", "write an installable game plugin into ./NAME", authoring)
    new.add_argument("name", metavar="NAME")
    check = add("check", "check:check_plugin", "run the conformance suite on an installed game", authoring)
    check.add_argument("game", metavar="GAME")
    add_rules(check)
    check.add_argument(
        "--games", type=whole_number(1, 10**6), metavar="N", help="how many to play of each preset"
    )
    add_seed(check)
    check.add_argument(
        "--record", type=Path, metavar="FILE", help="also check this record, such as a won game"
    )
    picture = add("screenshot", "screenshot:take_screenshot", "draw a game's table into a file", authoring)
    picture.add_argument("game", metavar="GAME")
    picture.add_argument("file", type=Path, metavar="FILE")
    add_rules(picture)
    add_seed(picture)
    picture.add_argument("--moves", type=whole_number(0, 10**6), metavar="N", help="after so many moves")
    picture.add_argument("--record", type=Path, metavar="FILE", help="take the cards and moves from a record")
    picture.add_argument("--size", default="1200x800", metavar="WIDTHxHEIGHT")
    picture.add_argument("--dialog", default="", metavar="ID", help="with one of the game's dialogs open")

    desktop = add("install-desktop", "desktop:install", "add a menu entry and an icon for this user")
    desktop.add_argument("--remove", action="store_true", help="take them away again")
    return parser


def _add_serving(parser: Parser) -> None:
    parser.add_argument("--listen", metavar="ADDRESS", help="0.0.0.0 lets other machines in")
    parser.add_argument("--port", type=whole_number(0, 65535), metavar="N", help="0 takes any free one")
    parser.add_argument("--public-url", metavar="URL", help="where a reverse proxy leads here from")
    parser.add_argument(
        "--pause", type=seconds(60), metavar="SECONDS", help="the least time for a bot's move"
    )


def _add_json(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
