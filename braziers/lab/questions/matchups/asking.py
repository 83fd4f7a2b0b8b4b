"""`matchups`: every deck against every enemy."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import islice
from typing import Any, TypeAlias, Unpack

import polars as pl

from braziers.bots.bot import BotLike, as_bot
from braziers.checks import Model, bounded, folded
from braziers.core.words import counted
from braziers.design import Design, load
from braziers.design.borrowing import against, borrowing
from braziers.design.design import with_parts
from braziers.design.expansion import Expansion, Part, part_named
from braziers.errors import BraziersError, DesignError, advice, quoted, raised_as
from braziers.files import PathLike
from braziers.lab.part_names import names_a_part
from braziers.lab.questions.matchups.findings import Findings
from braziers.lab.result import Headline, Question, Result
from braziers.lab.trials import Trial, Trials
from braziers.limits import MAX_NAME_LENGTH, MAX_TABLE_FIGHTS
from braziers.render.html import html
from braziers.rulesets import RULESETS
from braziers.sim.options import OptionKeywords, options_for
from braziers.sim.run import Run, caveats_of
from braziers.stats.estimate import in_percent

FIGHTS = 4_000
MOST_DESIGNS = 40
WHOSE_RULES = "Each deck plays under its own design's settings and house rules, not the enemy's."
GAP_COLUMNS = {
    **dict.fromkeys(["deck", "other_deck", "enemy"], pl.String),
    **dict.fromkeys(["difference", "low", "high"], pl.Float64),
}

Cell: TypeAlias = tuple[str, str]
Side: TypeAlias = Design | Part | PathLike
Sides: TypeAlias = Side | Iterable[Side] | Mapping[str, Side]


class Matchups(Result):
    """A win rate for each deck against each enemy. `run` gives the fights behind one."""

    def __init__(self, question: Question, runs: Mapping[Cell, Run]) -> None:
        self.question, self._runs = question, dict(runs)
        found = Findings(runs)
        self.decks, self.enemies = tuple(found.decks), tuple(found.enemies)
        self.unbeaten = found.unbeaten
        """The enemies against which every deck surely wins less than half of its fights."""
        self.best_everywhere = found.best_everywhere
        """The deck that is surely ahead of every other against every enemy, if there is one."""
        self.never_behind = found.never_behind
        """The decks that could still be best everywhere: none is surely ahead of them anywhere."""
        self.gaps = pl.DataFrame(
            [(*names, *gap) for names, gap in found.gaps.items()], GAP_COLUMNS, orient="row"
        )
        """How much more often one deck wins than another, against each enemy."""
        self.same_question = found.same_question
        """Groups of enemies that surely favour the same decks."""
        enemies = f"{len(self.enemies)} {'enemy' if len(self.enemies) == 1 else 'enemies'}"
        ruleset = RULESETS[question.designs[0].ruleset].title
        self.title = f"{ruleset}: {counted(len(self.decks), 'deck')} against {enemies}"
        self.headlines = tuple(
            Headline(f"{deck} against {enemy}", "share", run.win_rate)
            for (deck, enemy), run in runs.items()
        )
        self.table = pl.DataFrame(
            [(*cell, *run.win_rate, run.mean("turns").value) for cell, run in runs.items()],
            ["deck", "enemy", "win_rate", "low", "high", "mean_turns"],
            orient="row",
        )
        said = [*found.in_words(), self._range()]
        if self._leaves_rules_out():
            said.append(WHOSE_RULES)
        self._words = " ".join(said)
        self.caveats = caveats_of(*runs.values())

    def run(self, deck: str, enemy: str) -> Run:
        """One cell's fights. Its `design` is that deck against that enemy."""
        cell = []
        for given, names, kind in ((deck, self.decks, "a deck"), (enemy, self.enemies, "an enemy")):
            by_folded = {folded(name): name for name in names}
            if folded(str(given)) not in by_folded:
                raise BraziersError(f"{quoted(given)} is not {kind} here. {advice(given, names)}")
            cell.append(by_folded[folded(str(given))])
        return self._runs[cell[0], cell[1]]

    def _range(self) -> str:
        ordered = sorted(self.headlines, key=lambda each: each.estimate.value)
        least, most = (
            f"{in_percent(each.estimate)} with {each.name}" for each in (ordered[0], ordered[-1])
        )
        fights, bot = counted(self.question.fights, "fight"), self.question.bot
        if len(ordered) == 1:
            return f"Over {fights}, {bot} wins {least}."
        if ordered[0].estimate == ordered[-1].estimate:
            return f"Over {fights} a cell, {bot} wins {in_percent(ordered[0].estimate)} in each."
        return f"Over {fights} a cell, {bot} wins from {least} to {most}."

    def _leaves_rules_out(self) -> bool:
        """Whether an enemy's design has a house rule or a changed setting that a deck's lacks."""
        designs, count = self.question.designs, len(self.decks)
        default = Design(designs[0].ruleset).rules
        return any(
            set(enemy.house_rules) - set(deck.house_rules)
            or any(enemy.rules[name] not in (default[name], deck.rules[name]) for name in default)
            for deck in designs[:count]
            for enemy in designs[count:]
        )

    def _chart_data(self) -> dict[str, Any]:
        return {"panels": {}}

    def _repr_html_(self) -> str:
        words = {"title": self.title, "differs": [], "sentence": self.sentence}
        return html("result", **words, chart=self.chart())


def design_of(side: Side, kind: str) -> Design:
    if names_a_part(side):
        side = part_named(side, next(iter(RULESETS)))
    if not isinstance(side, Part):
        return load(side)
    if side.kind != kind:
        raise BraziersError(f'"{side.name}" is not {"an" if kind == "enemy" else "a"} {kind}.')
    return with_parts(borrowing(Design(side.ruleset), side), name=side.name)


def numbered(names: list[str]) -> list[str]:
    """Those that are used twice get their place in the list."""
    uses = Counter(map(folded, names))
    return [
        name if uses[folded(name)] == 1 else f"{name[: MAX_NAME_LENGTH - 5]} ({place})"
        for place, name in enumerate(names, start=1)
    ]


def sides_in(given: Sides, kind: str) -> list[Design]:
    """Each design under the name of its row or column."""
    if isinstance(given, Expansion):
        given = [part for part in given if part.kind == kind]
    if isinstance(given, str | os.PathLike | Model) or not isinstance(given, Iterable):
        given = [given]
    sides = [*islice(given.values() if isinstance(given, Mapping) else given, MOST_DESIGNS)]
    if not 0 < len(sides) < MOST_DESIGNS:
        raise BraziersError(f"give 1 to {MOST_DESIGNS - 1} designs, as a list or by name.")
    designs = [design_of(side, kind) for side in sides]
    names, enemies = [each.name for each in designs], [each.enemy.name for each in designs]
    if isinstance(given, Mapping):
        names = [*map(str, given)]
    elif kind == "enemy" and len({*map(folded, enemies)}) >= len({*map(folded, names)}):
        names = enemies
    named = [with_parts(each, name=name) for each, name in zip(designs, names, strict=True)]
    names = numbered([each.name for each in named])
    if len({*map(folded, names)}) < len(names):
        raise BraziersError("two have the same name. Give them in a dict, each under its own.")
    return [with_parts(each, name=name) for each, name in zip(named, names, strict=True)]


def fight_between(deck: Design, enemy: Design) -> Design:
    with raised_as(DesignError, f"{deck.name} against {enemy.name}: "):
        name = f"{deck.name} against {enemy.name}"[:MAX_NAME_LENGTH]
        return with_parts(against(deck, enemy), name=name)


def matchups(
    decks: Sides,
    enemies: Sides,
    *,
    bot: BotLike | None = None,
    fights: int = FIGHTS,
    seed: int | None = None,
    **options: Unpack[OptionKeywords],
) -> Matchups:
    """Play every deck against every enemy, `fights` times each, on the same dice.

    Each side is a list of designs, parts or parts' names, a dict of them by name, or an expansion.
    A cell has all of the deck's design, with its settings and house rules, but the other's enemy.
    """
    with raised_as(BraziersError, "decks: "):
        rows = sides_in(decks, "deck")
    with raised_as(BraziersError, "enemies: "):
        columns = sides_in(enemies, "enemy")
    bounded("decks and enemies together", len(rows) + len(columns), MOST_DESIGNS, 2)
    if stranger := next((each for each in rows + columns if each.ruleset != rows[0].ruleset), None):
        both = (f'"{it.name}" ({RULESETS[it.ruleset].title})' for it in (rows[0], stranger))
        raise BraziersError(
            f"{' and '.join(both)} are of different rulesets. Ask about each ruleset apart, or "
            "bring a part across with design.with_part."
        )
    trials = Trials(as_bot(bot), fights, seed, options_for(matchups, options))
    cells = len(rows) * len(columns)
    bounded(f"fights, for each of {counted(cells, 'cell')}", fights, MAX_TABLE_FIGHTS // cells, 1)
    plan = {
        (deck.name, enemy.name): Trial(fight_between(deck, enemy), trials.bot, trials.fights, True)
        for deck in rows
        for enemy in columns
    }
    trials.check_room(next(iter(plan.values())), cells)
    designs, arguments = (*rows, *columns), {"decks": len(rows)}
    question = Question("matchups", designs, trials.bot, trials.seed, trials.fights, arguments)
    return trials.answer_from(plan, partial(Matchups, question))


def matchups_of_stored(
    *designs: Design, decks: int, train_each: object = None, **options: Any
) -> Matchups:
    """The first `decks` designs are the decks, and the rest the enemies.

    Entries before version 5 hold `train_each`, which is now always so.
    """
    count = bounded("decks", decks, len(designs) - 1, 1)
    sides = ({each.name: each for each in side} for side in (designs[:count], designs[count:]))
    return matchups(*sides, **options)
