"""All that follows from a designer's class: its words in text, tables, charts and positions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import Any

from braziers.core.elements import SLOTS, WHEEL
from braziers.core.events import Drew, EnemyHurt
from braziers.core.fight import Fight
from braziers.core.moves import Action, Verb, is_of_text
from braziers.core.rule import rule
from braziers.core.settings import CommonSettings
from braziers.core.words import Names, mid_sentence
from braziers.frame import events
from braziers.frame.moves import DeclaredMove
from braziers.frame.own_rulebook import Passage, one_line, own_rulebook, plain_rulebook
from braziers.schema.counts import Count, per_turn
from braziers.schema.mechanics import Mechanic, placing_akasha
from braziers.schema.own import FIRST_CODE, Kept, OwnRules
from braziers.schema.position import card_name, describe_common
from braziers.schema.ruleset import Definition, Starts
from braziers.schema.simulation import Simulation
from braziers.schema.turn_table import HP_GAUGES, HP_PANEL, Colour, Gauge, Panel, Series
from braziers.schema.vocabulary import Quantity, Vocabulary

COLOURS: tuple[Colour, ...] = ("energy", "akasha", "agni", "vayu", "jal", "prithvi")
BESIDE_ELEMENTS: tuple[Colour, ...] = ("akasha", "slate", "you", "energy")
"""For charts in which the four elements have their own colours."""
NEVER = -1e9
DRAWN, DEALT = (
    Series("drawn", "Cards drawn", "energy", "bar"),
    Series("dealt", "Damage dealt", "enemy"),
)


@rule
def plain_score(fight: Fight, action: Action) -> float:
    """Greedy knows nothing of a new system. It places its largest card, rolls and ends the turn."""
    if action.verb == Verb.PLACE:
        face = fight.content.approximate_cards[action.first]
        return 1.0 + face.damage + face.block
    return NEVER if is_of_text(action.verb) else 0.0


def describe_plain(fight: Fight, names: Names) -> dict[str, Any]:
    slots = [{"card": card_name(slot.card, names)} for slot in fight.slots]
    return describe_common(fight, names) | {"slots": slots}


def plain_starts() -> Starts:
    from braziers.frame.starts import PlainStart, arrange_plain

    return PlainStart, arrange_plain


PLAIN: Definition[Any] = Definition(
    name="",
    title="",
    tagline="",
    version=1,
    design_file=Path(__file__).parents[1] / "rulesets" / "wells" / "design.toml",
    settings=CommonSettings,
    state=Fight,
    vocabulary=Vocabulary(),
    rulebook=plain_rulebook,
    starts=plain_starts,
    describe=describe_plain,
    card_acts=events.Fired,
    counters=(
        Count("drawn", "Cards drawn", Drew),
        Count("dealt", "Damage dealt", EnemyHurt, "damage"),
    ),
    gauges=HP_GAUGES,
    panels=(Panel("Income", (DRAWN,)), Panel("Levels", (DEALT,)), HP_PANEL),
    simulation=Simulation(
        score=plain_score,
        mechanics=(Mechanic("place", "place a card", (Verb.PLACE,)), placing_akasha(Verb.PLACE)),
        card_placed=events.Placed,
        income=per_turn("income", events.Gained),
        ledger={"gained": (), "spent": (), "wasted": ()},
        ledger_note="What is left at the end is neither spent nor wasted.",
        counts=(),
        sources=(Count("damage_cards", "Cards", events.Fired),),
        view={"slots": lambda fight: fight.slots},
    ),
)
"""What a new system starts from. Its deck and enemy are those of Wells."""


def numbers_of(kept: Sequence[Kept]) -> Iterator[tuple[Kept, str, int]]:
    """For each number of each resource: the resource, its column and its offset."""
    for each in kept:
        if each.is_resource:
            yield from ((each, column, each.offset + at) for at, column in enumerate(each.columns))


def with_resources(vocabulary: Vocabulary, kept: Sequence[Kept]) -> Vocabulary:
    """The first resource for each element also goes by the element's name, as wells do."""
    counts = list(vocabulary.counts)
    for each, column, offset in numbers_of(kept):
        name, also = column.replace("_", " ").title(), ()
        element = name.split()[0]
        if each.per and all(element not in (count.name, *count.also) for count in counts):
            also = (element,)  # type: ignore[assignment]
        counts.append(Quantity(name, FIRST_CODE + offset, changes=True, also=also))
    singles = (
        count
        for count in counts
        if any(count.code == FIRST_CODE + each.offset and not each.per for each in kept)
    )
    # Advice that the base lacks some word may no longer be true.
    advice = vocabulary.advice if len(counts) == len(vocabulary.counts) else ()
    currency = vocabulary.currency or next(singles, None)
    return replace(vocabulary, counts=tuple(counts), currency=currency, advice=advice)


def reader(offset: int) -> Callable[[Any], Any]:
    return lambda fight: fight.own[offset]


def viewer(kept: Kept) -> Callable[[Any], Any]:
    first, end = kept.offset, kept.offset + SLOTS
    return (lambda fight: fight.own[first:end]) if kept.per else reader(first)


def with_series(panels: Sequence[Panel], kept: Sequence[Kept], earlier: int) -> tuple[Panel, ...]:
    """`earlier` is how many of the fight's numbers the base has."""
    income, escalation, hp = panels
    taken = {each.colour for each in (*income.series, *escalation.series)}
    has_elements = "prithvi" in taken or any(each.per for each, _, _ in numbers_of(kept))
    free = BESIDE_ELEMENTS if has_elements else COLOURS
    gains, levels, colours = [], [], cycle(free[earlier % len(free) :] + free)
    for each, column, offset in numbers_of(kept):
        colour: Any = list(WHEEL)[offset - each.offset] if each.per else next(colours)
        label = column.replace("_", " ").title()
        gains.append(Series(f"{column}_gained", label, colour, "bar"))
        levels.append(Series(column, label, colour))
        if not each.per:
            gains.append(Series(f"{column}_lost", f"{label} lost", colour, "loss"))
    old_gains = [each for each in income.series if not (gains and each is DRAWN)]
    return (
        replace(income, series=(*old_gains, *gains)),
        replace(escalation, series=(*escalation.series, *levels)),
        hp,
    )


def scoring(base: Callable[[Any, Action], float], verbs: tuple[int, ...]) -> Any:
    """Greedy makes no move that the designer has declared."""
    bits = sum(1 << verb for verb in verbs)
    return lambda fight, action: NEVER if (bits >> action.verb) & 1 else base(fight, action)


def with_own(
    base: Simulation, kept: Sequence[Kept], changed: dict[int, DeclaredMove]
) -> Simulation:
    def meaning(move: DeclaredMove) -> str:
        kinds = (f"a {kind.placeholder.lower()}" for kind in move.arguments)
        return mid_sentence(move.phrase.format(*kinds)).replace("a well", "an element")

    def mechanic(verb: int, move: DeclaredMove) -> Mechanic:
        is_taken = any(each.name == move.word for each in usable)
        return Mechanic(f"{move.word} move" if is_taken else move.word, meaning(move), (verb,))

    moves = {verb: it for verb, it in changed.items() if not it.is_removed}
    usable = [each for each in base.mechanics if not set(each.verbs) <= changed.keys() - moves]
    known = {verb for each in usable if each.test is None for verb in each.verbs}
    columns = [column for _, column, _ in numbers_of(kept)]
    ledger = {"gained": "gained", "spent": "spent", "wasted": "lost"}
    by_rules = Count("damage_rules", "Rules and moves", events.Dealing)
    return replace(
        base,
        score=scoring(base.score, tuple(moves)) if moves else base.score,
        mechanics=(
            *usable,
            *(mechanic(verb, it) for verb, it in moves.items() if verb not in known),
        ),
        ledger={
            key: (*base.ledger[key], *(f"{column}_{ending}" for column in columns))
            for key, ending in ledger.items()
        },
        counts=tuple(
            dict.fromkeys(
                (
                    *base.counts,
                    *(
                        Count(
                            f"{it.word.replace(' ', '_')}_moves",
                            f'Moves "{it.word}"',
                            events.Made,
                            where=("verb", verb),
                        )
                        for verb, it in moves.items()
                    ),
                )
            )
        ),
        sources=tuple(dict.fromkeys((*base.sources, by_rules))),
        view={**base.view, **{each.name: viewer(each) for each in kept}},
    )


def derived(
    base: Definition[Any],
    kind: Any,
    name: str,
    title: str,
    overview: str,
    settings: Any,
    own: OwnRules,
    passages: list[Passage],
) -> Definition[Any]:
    """It raises a ValueError if two of its columns would have one name."""
    inherited = len(base.own.kept) if base.own else 0
    kept, old_moves = own.kept[inherited:], kind.__base__.MOVES
    changed = {verb: it for verb, it in enumerate(kind.MOVES) if it not in old_moves}
    removed = [
        Passage(it.word.capitalize(), "There is no such move.", adds=False)
        for it in changed.values()
        if it.is_removed
    ]
    flows = {"gained": events.Gained, "spent": events.Spent, "lost": events.Lost}
    counters = [
        per_turn(f"{column}_{ending}", event, code=FIRST_CODE + offset)
        for _, column, offset in numbers_of(kept)
        for ending, event in flows.items()
    ]
    gauges = [
        Gauge(column, reader(offset), f"{column.replace('_', ' ').title()} at the end")
        for _, column, offset in numbers_of(kept)
    ]

    def describe(fight: Any, names: Names) -> dict[str, Any]:
        return base.describe(fight, names) | {each.name: each.value_in(fight) for each in kept}

    @cache
    def starts() -> Starts:
        from braziers.frame.starts import with_kept

        return with_kept(base.starts(), kept)

    definition = replace(
        base,
        name=name,
        title=title,
        tagline=one_line(overview.partition("\n\n")[0]) or base.tagline,
        expansion_design=(),
        settings=settings,
        state=kind,
        vocabulary=with_resources(base.vocabulary, kept),
        rulebook=own_rulebook(base.rulebook, overview, own, kept, [*passages, *removed]),
        starts=starts,
        describe=describe,
        counters=(*base.counters, *counters),
        gauges=(*gauges, *base.gauges),
        panels=with_series(base.panels, kept, inherited),
        simulation=with_own(base.simulation, kept, changed),
        own=own,
    )
    simulation = definition.simulation
    counts = (*definition.counters, *simulation.counts, *simulation.sources)
    columns = [each.column for each in counts] + [each.column for each in definition.gauges]
    if twice := next((column for column in columns if columns.count(column) > 1), None):
        raise ValueError(f'The tables would have two columns "{twice}". Choose another name.')
    return definition
