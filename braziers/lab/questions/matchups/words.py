"""The title and sentences of `matchups`."""

from collections.abc import Sequence

from braziers.core.words import counted
from braziers.lab.questions.matchups.findings import ALIKE, Lead, MatchupFindings
from braziers.lab.result import Headline, Question
from braziers.rulesets import ruleset_named
from braziers.stats.estimate import in_percent
from braziers.stats.wording import listed


def title(question: Question, found: MatchupFindings) -> str:
    ruleset = ruleset_named(question.designs[0].ruleset).title
    enemies = "1 enemy" if len(found.enemies) == 1 else f"{len(found.enemies)} enemies"
    return f"{ruleset}: {counted(len(found.decks), 'deck')} against {enemies}"


def sentences(question: Question, found: MatchupFindings, cells: Sequence[Headline]) -> str:
    said = []
    if not found.is_rough:
        said += [on_the_unbeaten(found), on_the_lead(found)]
        said += [on_a_group(group, found) for group in found.same_question]
        if found.indifferent:
            said.append(
                f"Against {listed(found.indifferent)} the choice of deck is worth "
                f"{100 * ALIKE:g} points at most."
            )
    said.append(on_the_range(question, cells))
    return " ".join(filter(None, said))


def on_the_unbeaten(found: MatchupFindings) -> str:
    if found.unbeaten:
        return f"No deck beats {either(found.unbeaten)}: each wins under half of its fights."
    if found.perhaps_unbeaten:
        return f"These fights cannot tell whether any deck beats {either(found.perhaps_unbeaten)}."
    return "Every enemy has a deck that beats it." if len(found.enemies) > 1 else ""


def on_the_lead(found: MatchupFindings) -> str:
    where = "everywhere" if len(found.enemies) > 1 else f"against {found.enemies[0]}"
    match found.lead:
        case Lead.CLEAR:
            return f"{found.best_everywhere} is best {where}."
        case Lead.POSSIBLE:
            return f"{either(found.never_behind)} may be best {where}: no deck clearly does better."
        case Lead.NONE:
            return f"No deck is best {where}."
        case Lead.LEVEL:
            return "No deck is clearly ahead of another." if len(found.decks) > 1 else ""


def on_a_group(group: Sequence[str], found: MatchupFindings) -> str:
    is_all = len(group) == len(found.enemies) and len(group) > 2
    who = f"All {len(group)} enemies" if is_all else listed(group)
    return f"{who} ask the same question: they favour the same decks."


def on_the_range(question: Question, cells: Sequence[Headline]) -> str:
    ordered = sorted(cells, key=lambda each: each.estimate.value)
    lowest, highest = ordered[0], ordered[-1]
    least, most = (f"{in_percent(each.estimate)} with {each.name}" for each in (lowest, highest))
    fights, bot = counted(question.fights, "fight"), question.bot
    if len(cells) == 1:
        return f"Over {fights}, {bot} wins {least}."
    if lowest.estimate == highest.estimate:
        return f"Over {fights} a cell, {bot} wins {in_percent(lowest.estimate)} in each."
    return f"Over {fights} a cell, {bot} wins from {least} to {most}."


def either(names: Sequence[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last
