"""Check the expansions' balance: python -m tools.balance_expansions [--seed N] [RULESET...]

Each enemy's best deck must beat it 60 to 90% of the time, and each deck must be clearly behind
another against some enemy. No card may be dead or dominant. For an enemy that is out of range,
`balance` says what to change. The cards take longest, so `--deck NAME`, which may be repeated,
checks only the cards of those decks.
"""

import argparse
from collections.abc import Iterator, Sequence

import polars as pl

import braziers as bz
from braziers.design.content import Card
from braziers.lab.questions.matchups.result import Matchups
from braziers.rulesets import RULESETS

BEATEN, AIM = (0.6, 0.9), (0.7, 0.8)
COPIES = 2
DEAD = 0.02
"""A card is dead if against no enemy are two more copies worth this much more than two blanks."""
DOMINANT = 0.15
"""It is dominant if two more copies add this much to the win rate."""
FIGHTS = 4_000


def show(result: bz.Result) -> None:
    with pl.Config(tbl_rows=-1, tbl_cols=-1, tbl_hide_dataframe_shape=True, float_precision=3):
        print(result.title, result.sentence, result.table, sep="\n", flush=True)


def enemy_faults(grid: Matchups, seed: int) -> Iterator[str]:
    for enemy in grid.enemies:
        best = max((grid.run(deck, enemy) for deck in grid.decks), key=lambda run: run.win_rate)
        if not BEATEN[0] <= best.win_rate.value <= BEATEN[1]:
            hp = best.design.enemy.hp
            cure = bz.balance(
                best.design,
                vary={"enemy_hp": (hp // 2, 3 * hp // 2)},
                want={"win_rate": AIM},
                offers=1,
                fights=FIGHTS,
                seed=seed,
            )
            yield f"{enemy}'s best deck wins {best.win_rate.value:.0%}. {cure.sentence}"


def worths(design: bz.Design, cards: Sequence[Card], seed: int) -> dict[Card, tuple[float, float]]:
    """For each card, the worth of more copies, and of as many blank cards of its element."""
    blanks = {card.element: f"Blank {card.element}" for card in cards}
    pool = [*map(dict, cards), *({"name": name, "element": each} for each, name in blanks.items())]
    values = bz.card_values(design, pool, copies=COPIES, pairs=[], fights=FIGHTS, seed=seed)
    show(values)
    worth = dict(values.table["card", "worth"].rows())
    return {card: (worth[card.name], worth[blanks[card.element]]) for card in cards}


def card_faults(grid: Matchups, deck: str, seed: int) -> Iterator[str]:
    """The most even fight has most room either way. An enemy may counter a card, but not all."""
    runs = [grid.run(deck, enemy) for enemy in grid.enemies]
    even = min(runs, key=lambda run: abs(run.win_rate.value - 1 / 2))
    idle = [card for card in even.design.cards if card.copies]
    for run in sorted(runs, key=lambda run: (run is not even, -run.win_rate.value)):
        found = worths(run.design, idle, seed).items() if idle else ()
        yield from (f"{card.name} is dominant." for card, (worth, _) in found if worth >= DOMINANT)
        idle = [card for card, (worth, blank) in found if worth - blank < DEAD]
    yield from (f"{card.name} is dead." for card in idle)


def faults_of(ruleset: str, decks: Sequence[str], seed: int) -> Iterator[str]:
    parts = bz.expansion(ruleset)
    grid = bz.matchups(parts, parts, fights=FIGHTS, seed=seed)
    show(grid)
    yield from enemy_faults(grid, seed)
    yield from (f"{deck} may be best against every enemy." for deck in grid.never_behind)
    for deck in grid.decks:
        if deck in decks:
            yield from card_faults(grid, deck, seed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", default=[*RULESETS])
    parser.add_argument("--seed", type=int, default=1)
    every = [part.name for each in RULESETS for part in bz.expansion(each) if part.kind == "deck"]
    parser.add_argument("--deck", action="append", choices=every, metavar="NAME")
    given = parser.parse_args()
    decks = given.deck or every
    faults = [fault for each in given.rulesets for fault in faults_of(each, decks, given.seed)]
    if faults:
        raise SystemExit("\n".join(faults))
    print("Balanced.")


if __name__ == "__main__":
    main()
