"""The learner with each deck against each enemy: python -m tests.benchmarks.expansions"""

import braziers as bz
from braziers.rulesets import RULESETS


def win_rate(design):
    rate = bz.simulate(design, fights=4000, seed=1, table=False, progress=False).win_rate
    return f"{rate.value:.0%} ± {(rate.high - rate.low) * 50:.0f}"


def main():
    for ruleset in RULESETS:
        decks = [part.name for part in bz.expansion(ruleset) if part.kind == "deck"]
        enemies = [part.name for part in bz.expansion(ruleset) if part.kind == "enemy"]
        print(ruleset, *decks, sep=" | ")
        for enemy in enemies:
            designs = (bz.load(ruleset).with_part(deck, enemy) for deck in decks)
            print(enemy, *map(win_rate, designs), sep=" | ", flush=True)
        print(f"{ruleset}-expansion", win_rate(f"{ruleset}-expansion"), sep=" | ", flush=True)


if __name__ == "__main__":
    main()
