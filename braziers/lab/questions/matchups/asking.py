"""`matchups`: every deck against every enemy."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import islice
from typing import Any, TypeAlias, Unpack

from braziers.bots.bot import BotLike, as_bot
from braziers.checks import bounded, folded
from braziers.core.words import counted
from braziers.design import Design, load
from braziers.design.borrowing import against, borrowing
from braziers.design.design import with_parts
from braziers.design.expansion import Expansion, Part, part_named
from braziers.errors import BraziersError, DesignError, raised_as
from braziers.files import PathLike
from braziers.lab.part_names import names_a_part
from braziers.lab.questions.matchups.result import Matchups
from braziers.lab.result import Question
from braziers.lab.trials import Trial, Trials
from braziers.limits import MAX_NAME_LENGTH, MAX_TABLE_FIGHTS
from braziers.models import Model
from braziers.rulesets import RULESETS, ruleset_named
from braziers.sim.options import OptionKeywords, options_for

FIGHTS = 4_000
MOST_DESIGNS = 40

Side: TypeAlias = Design | Part | PathLike
Sides: TypeAlias = Side | Iterable[Side] | Mapping[str, Side]


def design_or_part(side: Side, kind: str) -> Design | Part:
    if names_a_part(side):
        side = part_named(side, next(iter(RULESETS)))
    if not isinstance(side, Part):
        return load(side)
    if side.kind != kind:
        raise BraziersError(f'"{side.name}" is not {"an" if kind == "enemy" else "a"} {kind}.')
    return side


def design_of(side: Design | Part, own_ruleset: str | None) -> Design:
    """A designer's ruleset has no parts of its own, so it borrows any."""
    if not isinstance(side, Part):
        return side
    return with_parts(borrowing(Design(own_ruleset or side.ruleset), side), name=side.name)


def numbered(names: list[str]) -> list[str]:
    """A name that is used more than once gets its position in the list, as in "Wells (2)"."""
    uses = Counter(map(folded, names))
    return [
        name if uses[folded(name)] == 1 else f"{name[: MAX_NAME_LENGTH - 5]} ({place})"
        for place, name in enumerate(names, start=1)
    ]


def count_distinct(names: Iterable[str]) -> int:
    return len(set(map(folded, names)))


def sides_in(given: Sides, kind: str) -> list[Design | Part]:
    if isinstance(given, Expansion):
        given = [part for part in given if part.kind == kind]
    if isinstance(given, str | os.PathLike | Model) or not isinstance(given, Iterable):
        given = [given]
    sides = list(islice(given.values() if isinstance(given, Mapping) else given, MOST_DESIGNS))
    if not 0 < len(sides) < MOST_DESIGNS:
        raise BraziersError(f"give 1 to {MOST_DESIGNS - 1} designs, as a list or by name.")
    return [design_or_part(side, kind) for side in sides]


def designs_for(
    given: Sides, sides: list[Design | Part], kind: str, own_ruleset: str | None
) -> list[Design]:
    """Each under the name of its row or column. Of a whole expansion, only the parts that fit."""
    if own_ruleset and isinstance(given, Expansion):
        sides = [
            each for each in sides if isinstance(each, Part) and each.fits(own_ruleset)
        ] or sides
    designs = [design_of(side, own_ruleset) for side in sides]
    names, enemies = [each.name for each in designs], [each.enemy.name for each in designs]
    if isinstance(given, Mapping):
        names = list(map(str, given))
    elif kind == "enemy" and count_distinct(enemies) >= count_distinct(names):
        names = enemies
    named = [with_parts(each, name=name) for each, name in zip(designs, names, strict=True)]
    names = numbered([each.name for each in named])
    if count_distinct(names) < len(names):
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
    Beside a design of your own ruleset, parts play by that ruleset.
    """
    with raised_as(BraziersError, "decks: "):
        of_decks = sides_in(decks, "deck")
    with raised_as(BraziersError, "enemies: "):
        of_enemies = sides_in(enemies, "enemy")
    rulesets = (each.ruleset for each in of_decks + of_enemies)
    own = next((str(each) for each in rulesets if each not in RULESETS), None)
    with raised_as(BraziersError, "decks: "):
        rows = designs_for(decks, of_decks, "deck", own)
    with raised_as(BraziersError, "enemies: "):
        columns = designs_for(enemies, of_enemies, "enemy", own)
    bounded("decks and enemies together", len(rows) + len(columns), MOST_DESIGNS, 2)
    if stranger := next((each for each in rows + columns if each.ruleset != rows[0].ruleset), None):
        both = (f'"{it.name}" ({ruleset_named(it.ruleset).title})' for it in (rows[0], stranger))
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


def matchups_of_stored(*designs: Design, decks: int, **options: Any) -> Matchups:
    """The first `decks` designs are the decks, and the rest the enemies."""
    count = bounded("decks", decks, len(designs) - 1, 1)
    sides = ({each.name: each for each in side} for side in (designs[:count], designs[count:]))
    return matchups(*sides, **options)
