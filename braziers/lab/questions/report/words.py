"""A report's findings in sentences: its summary, and then one for each section."""

import polars as pl

from braziers.bots.bot import mechanics_of
from braziers.core.words import counted
from braziers.design import Design
from braziers.lab.questions.exploits.words import on_search
from braziers.lab.questions.report.findings import Choices, ReportFindings, SkillGain
from braziers.lab.variants.changes import Changed, Variant
from braziers.lab.variants.replays import Inert
from braziers.lab.variants.verdicts import NEGLIGIBLE_EFFECT, NO_ROOM, Verdict
from braziers.render.cells import as_typed
from braziers.rulesets import ruleset_named
from braziers.sim.caveats import Caveat, caveats_in_words
from braziers.sim.run import Run, caveats_of
from braziers.stats.estimate import Estimate, in_percent
from braziers.stats.wording import bound, is_stated, listed, size_of

NEGLIGIBLE_POINTS = f"{100 * NEGLIGIBLE_EFFECT:g} point"
DEAD_CANNOT_SHOW = Caveat(NO_ROOM, "So near 0 or 100%, the win rate cannot show what is dead.")
ON_CHOICES = {
    Choices.MATTER: "Choices matter:",
    Choices.NOT_SHOWN_TO_MATTER: "Choices are not shown to matter:",
    Choices.BYPASSED: "An exploit gets round the design's choices. Of the bots,",
    Choices.NOT_YET_KNOWN: "Of the bots,",
}
VERDICT_HEADINGS = {
    Verdict.DEAD: "Dead",
    Verdict.DOMINANT: "Dominant",
    Verdict.HURTS: "The bot wins more often without",
    Verdict.HELPS: "Worth having",
    Verdict.MATTERS: "These move the win rate",
    Verdict.NEGLIGIBLE: f"Within ±{NEGLIGIBLE_POINTS}",
    Verdict.UNCLEAR: "Too close to call",
    Verdict.ROUGH: "Not yet played in full",
}


def title(design: Design) -> str:
    return f"Report on {design.name}"


def sentence(found: ReportFindings) -> str:
    return f"{on_search(found.search, count_ways=False)} {summary(found)}"


def summary(found: ReportFindings) -> str:
    """All of the sentence but what it says of exploits."""
    run = found.run
    return (
        f"Played by {run.bot} over {counted(run.fights, 'fight')}, the win rate is "
        f"{in_percent(run.win_rate)}. {on_tests(found)} {on_choices(found)}"
    )


def caveats(found: ReportFindings) -> tuple[Caveat, ...]:
    of_run = caveats_of(found.run)
    return of_run if found.has_room or found.run.is_rough else (DEAD_CANNOT_SHOW, *of_run)


def change_made(variant: Variant, base: Design) -> str:
    """What a test does to the design or the bot."""
    match variant.kind:
        case Changed.MECHANIC:
            return f"Never {mechanics_of(base)[variant.name]}"
        case Changed.CARD:
            [copies] = (card.copies for card in base.cards if card.name == variant.name)
            return f"Remove all {copies} copies" if copies > 1 else "Remove it"
        case Changed.STATUS:
            return "Take away its text"
        case Changed.SWITCH:
            setting = ruleset_named(base.ruleset).declared()[variant.name]
            return f"{setting.meaning} ({setting.rule}), now {as_typed(base.rules[variant.name])}"
    return "Remove it"


def on_tests(found: ReportFindings) -> str:
    dead, dominant = found.names(Verdict.DEAD), found.names(Verdict.DOMINANT)
    said = []
    if rough := found.names(Verdict.ROUGH):
        said.append(f"Of {len(found.tests)} tests, {len(rough)} are still rough.")
        if dead:
            said.append(f"Dead so far: {listed(dead)}.")
        if dominant:
            said.append(f"Dominant so far: {listed(dominant)}.")
        return " ".join(said)
    if dead:
        said.append(f"Dead for this bot, worth {NEGLIGIBLE_POINTS} at most: {listed(dead)}.")
    elif found.has_room:
        said.append("No option is shown to be dead for this bot.")
    said.append(f"Dominant: {listed(dominant)}." if dominant else "None is shown to be dominant.")
    if found.harmful:
        said.append(f"It wins more often without: {listed(found.harmful)}.")
    if count := len(found.never_ran):
        said.append(f"{counted(count, 'sentence')} of text never ran.")
    if found.inert:
        labels = "; ".join(dict.fromkeys(each.label for each in found.inert))
        said.append(f"This text ran and changed no fight: {labels}.")
    return " ".join(said)


def on_gain(step: SkillGain) -> str:
    weaker, stronger = step.weaker.bot.name, step.stronger.bot.name
    if is_stated(step.gain):
        more, less = f"more often than {weaker}", f"less often than {weaker}"
        said = f"{stronger} wins {size_of(step.gain, 'points', 'points', more, less)}"
    else:
        within = bound(step.gain, "points")
        said = f"{stronger} shows no detectable difference from {weaker}, within {within} points"
    if step.stronger.fights < step.weaker.fights:
        return f"{said}, on the {counted(step.stronger.fights, 'fight')} that both played"
    return said


def on_choices(found: ReportFindings) -> str:
    return f"{ON_CHOICES[found.choices]} {'; '.join(map(on_gain, found.gains))}."


def on_tests_of(kind: Changed, found: ReportFindings) -> str:
    said, tests = [f"Played by {found.run.bot}."], found.tests_of(kind)
    for verdict, heading in VERDICT_HEADINGS.items():
        if names := [each.name for each in tests if each.verdict is verdict]:
            said.append(f"{heading}: {listed(names)}.")
    return " ".join(said)


def on_placements(found: ReportFindings) -> str:
    if cards := found.cards_with_a_usual_slot:
        said = f"these go to one slot nine times in ten or more: {listed(cards)}"
    else:
        said = "no card goes to one slot nine times in ten"
    return f"Played by {found.run.bot}, {said}."


def on_damage(found: ReportFindings) -> str:
    source, share = found.damage["source", "share"].row(0)
    if not share:
        return f"Played by {found.run.bot}, no damage is dealt."
    return f"Played by {found.run.bot}, the largest source is {source}, with {share:.0%} of it."


def on_text(found: ReportFindings) -> str:
    rows = found.never_ran["name", "text"].rows()
    quotes = "; ".join(f"{name}, “{text.removesuffix('.')}”" for name, text in rows)
    said = f"this text never ran: {quotes}" if rows else "every sentence ran"
    limit = [each for each in caveats_of(found.run) if each.kind == "event limit"]
    sentences = [f"Played by {found.run.bot}, {said}.", *map(on_inert, found.inert)]
    return " ".join([*sentences, caveats_in_words(limit)]).rstrip()


def on_inert(inert: Inert) -> str:
    return (
        f"{inert.removal.variant.name}, “{inert.removal.text}”, changes nothing: "
        f"{counted(inert.fights, 'fight')} in which it ran went the same way without it."
    )


def on_ledger(run: Run) -> str:
    gained, spent, wasted = (
        run.ledger.filter(kind=kind)["per_turn"].sum() for kind in ("gained", "spent", "wasted")
    )
    return (
        f"Played by {run.bot}, an average turn gains {gained:,.2f}, spends {spent:,.2f} "
        f"and wastes {wasted:,.2f}. {ruleset_named(run.design.ruleset).simulation.ledger_note}"
    ).rstrip()


def on_idle_turns(found: ReportFindings) -> str:
    return f"Played by {found.run.bot}, no card takes effect in {in_percent(found.idle)} of turns."


def on_milestones(run: Run, milestones: pl.DataFrame) -> str:
    said = [f"Played by {run.bot}."]
    for meaning, turn, *share in milestones["meaning", "mean_turn", "share", "low", "high"].rows():
        when = f", on turn {turn:.1f} on average" if turn else ""
        said.append(f"{meaning}: {in_percent(Estimate(*share))} of fights{when}.")
    return " ".join(said)
