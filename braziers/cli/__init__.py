"""The `braziers` command. Each subcommand imports what it needs, so that help is instant."""

import argparse
import io
import re
import sys
import warnings
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NoReturn

from braziers import __version__
from braziers.errors import BraziersError

__all__ = ["main"]

INTERRUPTED = 130
DESIGN = "a ruleset's name (add -expansion for its expansion), or a design's file or folder"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if message.endswith(("required: DESIGN", "required: A")):
            message += ". Put it first, since --set and --forbid take every word after them."
        super().error(message)


def count(text: str) -> int:
    """10000, 10,000 or 1e4. Not 10.000, which could be ten or ten thousand."""
    if re.fullmatch(r"\d{1,3}(,\d{3})+|\d+(\.\d+)?[eE]\+?\d+", text):
        number = float(text.replace(",", ""))
        if number.is_integer():
            return int(number)
    return int(text)


def new(options: argparse.Namespace) -> str:
    from braziers.cli.new_files import new_command, own_rules_command

    if options.own_rules is None:
        return new_command(options.ruleset, options.dir)
    return own_rules_command(options.own_rules)


def load_all_rules(files: Sequence[Path]) -> None:
    for file in files:
        from braziers.rules import load_rules

        load_rules(file)


def scenario(options: argparse.Namespace) -> int:
    from braziers.play.scenario import run_file

    results = [result for path in options.files for result in run_file(path)]
    for result in results:
        for fault in result.faults:
            print(f"{result.name}: {fault}")
    failed = sum(bool(result.faults) for result in results)
    print(f"{len(results) - failed} passed, {failed} failed")
    return 1 if failed else 0


def run(options: argparse.Namespace, for_jupyter: list[str]) -> int:
    load_all_rules(getattr(options, "rules", ()))
    match options.command:
        case "lab":
            from braziers.cli.launcher import launch

            return launch(options.dir, for_jupyter)
        case "new":
            print(new(options))
        case "share" | "playtest":
            from braziers.cli.page_commands import playtest_command, share_command

            print((share_command if options.command == "share" else playtest_command)(options))
        case "print":
            from braziers.cli.printing import print_command
            from braziers.cli.run_command import changed

            print(print_command(changed(options.design, options), options.output))
        case "scenario":
            return scenario(options)
        case "simulate":
            from braziers.cli.run_command import simulate_command

            print(simulate_command(options))
        case "compare" | "report":
            from braziers.cli.questions import compare_command, report_command

            command = compare_command if options.command == "compare" else report_command
            result, text = command(options)
            print(text)
            return 0 if result.finished else INTERRUPTED
    return 0


def add_run_options(command: argparse.ArgumentParser, fights: str = "10,000") -> None:
    command.add_argument(
        "--bot",
        metavar="NAME",
        help="random, greedy, casual, learner or expert (default: learner)",
    )
    command.add_argument(
        "--budget",
        type=count,
        metavar="N",
        help="the expert's rollouts a move, or the learner's training fights",
    )
    command.add_argument("--skill", type=float, metavar="S", help="the learner's, from 0 to 1")
    command.add_argument(
        "--forbid",
        nargs="+",
        action="extend",
        default=[],
        metavar="MECHANIC",
        help="what the bot may not use, such as reroll",
    )
    command.add_argument("--fights", type=count, metavar="N", help=f"how many (default: {fights})")
    command.add_argument("--seed", type=int, metavar="S", help="default: a new one, which is shown")
    command.add_argument("--threads", type=int, metavar="T", help="default: one for each core")
    add_changes(command)
    command.add_argument("--json", action="store_true", help="print the result as JSON")


def add_rules(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--rules",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="a Python file of your own rulesets, which is run first (may be repeated)",
    )


def add_changes(command: argparse.ArgumentParser) -> None:
    add_rules(command)
    command.add_argument(
        "--set",
        nargs="+",
        action="extend",
        default=[],
        metavar="NAME=VALUE",
        help='change a setting, as in player_hp=40, enemy_hp=90 or "Ember Lash.damage=7"',
    )
    command.add_argument(
        "--cards",
        type=Path,
        metavar="FILE",
        help="a card table (.csv, .xlsx or .ods) in place of the deck",
    )


def add_page_options(command: argparse.ArgumentParser, output: str) -> None:
    command.add_argument(
        "-o",
        "--output",
        default=output,
        metavar="NAME",
        help="an .html file, or else a folder for an index.html (default: %(default)s)",
    )
    command.add_argument(
        "--runtime", metavar="DIR", help="a copy of Pyodide, which is otherwise downloaded once"
    )


def parser() -> argparse.ArgumentParser:
    top = Parser(prog="braziers", description="A design notebook for a solo dice-and-card fight.")
    top.add_argument("--version", action="version", version=f"braziers {__version__}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    command = commands.add_parser(
        "lab",
        help="open the play notebook in JupyterLab",
        description="Copy the notebooks to a working folder, keeping any already there, and open "
        "the first in JupyterLab. Other options, such as --no-browser or --port, go to JupyterLab.",
        allow_abbrev=False,
    )
    command.add_argument(
        "--dir",
        type=Path,
        help="the working folder (default: the one that you are in, or else braziers-notebooks)",
    )

    command = commands.add_parser(
        "new",
        help="write a design and its card table, or a ruleset of your own, ready to edit",
        usage="%(prog)s RULESET DIR [--rules FILE]\n       %(prog)s --own-rules DIR",
    )
    positionals = [
        command.add_argument("ruleset", metavar="RULESET", help="its name, or a design to copy"),
        command.add_argument("dir", type=Path, metavar="DIR", help="where to write them"),
    ]
    for positional in positionals:
        positional.required = False  # With nargs="?", no option could stand between the two.
    command.add_argument(
        "--own-rules", type=Path, metavar="DIR", help="write a rules.py to start from, and a design"
    )
    add_rules(command)

    command = commands.add_parser("share", help="write a design as one web page to play")
    command.add_argument("design", metavar="DESIGN", help=DESIGN)
    add_page_options(command, "play.html")
    command.add_argument(
        "--bands", action="store_true", help="simulate it first, for the bands behind the charts"
    )
    add_changes(command)

    command = commands.add_parser(
        "playtest",
        help="write a web page on which friends play a design and hand their fights back",
        description="With two designs, each player meets both, unlabelled and in a random order. "
        "--set and --cards change both.",
    )
    command.add_argument("design", metavar="DESIGN", help=DESIGN)
    command.add_argument("other", metavar="DESIGN_B", nargs="?", help="another")
    add_page_options(command, "test.html")
    command.add_argument("--seed", type=int, metavar="S", help="start afresh, with other dice")
    add_changes(command)

    command = commands.add_parser(
        "print", help="write a design's cards, board and rules as one HTML file to print"
    )
    command.add_argument("design", metavar="DESIGN", help=DESIGN)
    command.add_argument(
        "-o", "--output", default="sheets.html", metavar="FILE", help="default: %(default)s"
    )
    add_changes(command)

    command = commands.add_parser("scenario", help="play scenario files and check their results")
    command.add_argument("files", nargs="+", type=Path, metavar="FILE", help=".json or .jsonl")
    add_rules(command)

    command = commands.add_parser("simulate", help="have a bot play many fights, and add them up")
    command.add_argument("design", metavar="DESIGN", help=DESIGN)
    add_run_options(command)
    command.add_argument(
        "--precision", type=float, metavar="P", help="play until the win rate is known to ±P"
    )

    command = commands.add_parser(
        "compare",
        help="play two designs on the same dice, and measure B against A",
        description="--set and --cards change both designs. With no B, A as it is meets A changed.",
    )
    command.add_argument("a", metavar="A", help=DESIGN)
    command.add_argument("b", metavar="B", nargs="?", help="another")
    command.add_argument("--no-panel", action="store_true", help="ask no other players")
    add_run_options(command)
    command.add_argument(
        "--precision", type=float, metavar="P", help="play until the difference is known to ±P"
    )

    command = commands.add_parser("report", help="write a design's check-up as one HTML file")
    command.add_argument("design", metavar="DESIGN", help=DESIGN)
    command.add_argument(
        "-o", "--output", default="report.html", metavar="FILE", help="default: %(default)s"
    )
    add_run_options(command, "40,000 for each test")
    command.add_argument("--expert-fights", type=count, metavar="N", help="the expert's fights")
    command.add_argument("--expert-budget", type=count, metavar="N", help="its rollouts a move")
    return top


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    top = parser()
    options, others = top.parse_known_args(arguments)
    if others and options.command != "lab":
        top.error(f"unrecognized arguments: {' '.join(others)}")
    if options.command == "new" and (options.ruleset if options.own_rules else not options.dir):
        top.error("write either: new RULESET DIR, or: new --own-rules DIR")
    say_once = cache(lambda text: print(f"braziers: {text}", file=sys.stderr))
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: say_once(f"warning: {message}")
            return run(options, others)
    except BraziersError as error:
        say_once(str(error))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
