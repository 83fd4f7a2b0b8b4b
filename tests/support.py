"""Positions with scripted dice, random designs, and random play."""

import random
from itertools import cycle

import braziers as bz
from braziers.core.dice import NO_ROLL
from braziers.core.elements import ELEMENTS
from braziers.play.scenario import Scenario, arranged, referee_of
from braziers.rulesets import RULESETS
from braziers.schema.settings import Faces, Multiplier, OnOff, Switch, Whole, declarations
from braziers.values import Values

TRAINING_FIGHTS = 800
SHORT_TRAININGS = f"import braziers.sim.training; braziers.sim.training.FIGHTS = {TRAINING_FIGHTS}"
"""Code that makes a kernel or a new process train as the tests do, and so share their trainings."""

CARDS = [
    {"name": "Spark", "element": "agni", "damage": 3},
    {"name": "Wave", "element": "jal", "damage": 3},
    {"name": "Gust", "element": "vayu", "damage": 3},
    {"name": "Stone", "element": "prithvi", "damage": 3},
    {"name": "Fan", "element": "vayu", "block": 4},
    {"name": "Shunya", "element": "akasha", "damage": 5},
]


def post(*intents, hp=70, growth=0):
    """An enemy. By default it strikes for 8 every turn."""
    named = [{"name": "Strike", **intent} for intent in intents or [{"damage": 8}]]
    return {"name": "Post", "hp": hp, "growth": growth, "intents": named}


class Position:
    """A scenario that a test plays a move at a time."""

    def __init__(self, ruleset="braziers", *, rules=None, cards=(), enemy=None, dice=(), **start):
        cards = list({card["name"]: card for card in [*CARDS, *cards]}.values())
        parts = {key: start.pop(key, None) for key in ("statuses", "house_rules")}
        parts |= {"rules": rules, "cards": cards, "enemy": enemy or post()}
        scenario = Scenario(ruleset=ruleset, start=start, dice=dice, **parts)
        self.referee = referee_of(scenario)
        self.fight = arranged(self.referee, scenario.start)
        self.dice = list(scenario.dice)
        self.log = []

    def play(self, *moves):
        def hear(event, fight):
            if text := self.referee.line(event, fight).text:
                self.log.append(text)

        for move in moves:
            action = self.referee.allowed(self.fight, move)
            roll = self.dice.pop(0) if self.referee.rolls(action) else NO_ROLL
            self.fight = self.referee.after(self.fight, action, roll, hear)
        return self.state

    @property
    def state(self):
        return Values(self.referee.describe(self.fight))

    def legal_moves(self):
        return set(self.referee.legal_moves(self.fight))


def slots(**by_number):
    """slots(s1="Spark", s4={"charged": True}) is a scenario's four slots."""
    given = [by_number.get(f"s{number}") for number in (1, 2, 3, 4)]
    return [{"card": slot} if isinstance(slot, str) else slot for slot in given]


def random_setting(chance, kind, default):
    if isinstance(kind, Whole):
        return chance.randint(kind.low, min(kind.high, default * 2 + 1))
    if isinstance(kind, Multiplier):
        return chance.randint(0, 400) / 100
    if isinstance(kind, OnOff):
        return chance.random() < 0.5
    if isinstance(kind, Switch):
        return chance.choice(kind.words())
    assert isinstance(kind, Faces)
    return chance.choices(list(kind.codes), k=chance.randint(1, 6))


def random_design(ruleset, seed):
    chance, default = random.Random(seed), bz.load(ruleset)

    def numbers(**most):
        return {key: chance.choice([0, chance.randint(0, high)]) for key, high in most.items()}

    cards = [
        {"name": f"Card {index}", "element": chance.choice(list(ELEMENTS))}
        | {"copies": chance.randint(0, 3), **numbers(damage=12, block=6, weak=2, draw=3)}
        for index in range(chance.randint(0, 10))
    ] + [CARDS[-1]] * chance.randint(0, 1)
    intents = [numbers(damage=12, block=6, weak=2) for _ in range(chance.randint(1, 4))]
    enemy = post(*intents, hp=chance.randint(1, 90), growth=chance.randint(0, 6))
    while True:
        rules = {
            name: random_setting(chance, setting.kind, default.rules[name])
            for name, setting in declarations(RULESETS[ruleset].settings).items()
            if chance.random() < 0.5
        }
        try:
            return default.replace(cards=cards, enemy=enemy, **rules)
        except bz.DesignError as error:
            if "must be at least" not in str(error):
                raise


def random_moves(game, seed):
    """Play uniformly at random to the end, yielding after each move."""
    chance = random.Random(seed)
    while game.outcome is None:
        move = chance.choice(game.legal_moves())
        game.play(move)
        yield move


def played_out(design="braziers", seed=1):
    game = bz.Game(design, seed=seed)
    for _ in random_moves(game, seed):
        pass
    return game


def with_text(ruleset):
    """The default design, with something in each place where text lives."""
    cards = [
        {"name": "Nettle", "element": "jal", "does": "Deal 2 damage twice. Apply 3 Poison."},
        {"name": "Bellows", "element": "agni", "does": "Stays. When you roll, gain 1 Heat."},
        {"name": "Ash", "element": "prithvi", "copies": 0, "does": "Next turn, heal 2. Exhaust."},
    ]
    intents = [
        {"name": "Rake", "weight": 2, "does": 'Deal 3 damage twice. Add 1 "Ash" to your hand.'},
        {"name": "Crush", "damage": 9, "repeats": False},
        {"name": "Unveil", "once": True, "when": "the enemy has 50% or less HP"}
        | {"does": "Gain 3 Strength."},
    ]
    traits = [{"name": "Spines", "does": "At the start of the fight, gain 1 Thorns."}]
    return bz.Design(
        ruleset,
        cards=[*bz.load(ruleset).cards, *cards],
        enemy={
            "name": "Yakshini",
            "hp": 40,
            "order": "random",
            "intents": intents,
            "traits": traits,
        },
        statuses=[{"name": "Heat", "fixed": True}],
        house_rules=[
            {"name": "Vent", "does": "Once a turn, you may pay 2 Heat to deal 4 damage."},
            {"name": "Offering", "does": "Once a fight, you may discard a Jal card to heal 5."},
        ],
    )


def shipped_designs(ruleset):
    """The default, and enough others to have each deck, enemy and relic of the expansion."""
    default = bz.load(ruleset)
    decks, enemies, relics = (
        [part for part in bz.expansion(ruleset) if part.kind == kind]
        for kind in ("deck", "enemy", "relic")
    )
    pairs = zip(decks, cycle(enemies))
    return [default, *(default.with_part(deck, enemy, *relics) for deck, enemy in pairs)]


BURN = {"name": "Burn", "does": "At the end of the turn, lose 2 HP per stack."}
ADVANCED_CARDS = {
    "Fork": "Choose one: deal 6 damage; or draw 1 card; or gain 2 Strength this turn.",
    "Drum": "Costs 1 HP. Adjacent cards deal 2 more damage. Heal 1 for each turn this has waited.",
    "Hare": "Deal 3 damage. Move this to the next slot. When you reroll, move this to slot 1.",
    "Rite": "To place this, discard a card. For 2 turns, when you draw a Jal card, deal 2 damage.",
    "Sift": "Draw 2 cards. Deal 1 damage for each Attack card in hand. Exhaust 1 card.",
    "Net": "Return 1 card from your discard pile to your hand. Shuffle a Wisp into your deck.",
    "Wisp": "Unplayable. Ethereal. When you draw this, lose 1 HP. When this is exhausted, heal 3.",
    "Gong": "Innate. The enemy skips its next action. Your next hit deals 50% more damage.",
    "Gale": "Discard your hand. Deal 2 damage for each card discarded this turn. Draw 3 cards.",
}


def with_advanced_text(ruleset):
    """Costs, options, picks, neighbours, durations and text that works outside the slots."""
    elements = cycle(["agni", "jal", "vayu", "prithvi"])
    cards = [
        {"name": name, "element": next(elements), "copies": 2, "does": does}
        | {"tags": ["Attack"] if "eal" in does else []}
        for name, does in ADVANCED_CARDS.items()
    ]
    house_rules = [
        {"name": "Nudge", "does": "You may pay 1 HP to reroll the number die."},
        {"name": "Thrift", "does": "When you discard a card, your next reroll is free."},
    ]
    traits = [{"name": "Hide", "does": "The enemy takes at most 15 damage a turn."}]
    intents = [
        {"damage": 6, "repeats": 2},
        {"does": "Discard 1 card. Next turn, you cannot gain Block."},
    ]
    enemy = post(*intents, hp=60) | {"order": "random", "traits": traits}
    return bz.load(ruleset).replace(cards=cards, house_rules=house_rules, enemy=enemy)
