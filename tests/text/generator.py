"""Random valid text, and designs made of it. The same seed gives the same.

It is written from the manual, and shares nothing with the grammar or the printer.
"""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from braziers.design.design import Design, unwarned
from braziers.text.tree import Home

STATUSES = ("Heat", "Numb", "Ember Ash")
CARDS = ("Spark", "Reed", "Clay Lamp", "Moth", "Salt Road", "Kite")
BUILT_IN = ("Strength", "Vulnerable", "Poison", "Regen", "Thorns")
WHEEL = ("Agni", "Jal", "Vayu", "Prithvi")
ELEMENTS = (*WHEEL, "Akasha")
PAIRINGS = ("PURE", "CHARGE", "DOUSE", "RUPTURE")
NUMBERS = ("1", "2", "3", "4")
PILES = ("your hand", "your discard pile", "the top of your draw pile")
READ_ONLY = (
    "cards in hand",
    "cards in your draw pile",
    "cards in your discard pile",
    "exhausted cards",
    "placed cards",
    "placed Jal cards",
    "placed Akasha cards",
    "pips",
    "rerolls",
)


class Added(NamedTuple):
    """A ruleset's own words. `#` is a slot."""

    stocks: tuple[str, ...]
    counts: tuple[str, ...]
    effects: tuple[str, ...]
    card_effects: tuple[str, ...]
    conditions: tuple[str, ...]
    card_conditions: tuple[str, ...]
    triggers: tuple[str, ...]
    kinds: tuple[str, ...]


ADDED = {
    "braziers": Added(
        ("energy", "escalation", "standing Block"),
        ("charged braziers",),
        ("charge brazier #", "douse brazier #", "clear every Douse", "remove every Charge"),
        ("charge the next brazier", "douse the next brazier"),
        ("brazier # is charged",),
        ("this brazier is charged", *(f"this is {is_}" for is_ in (*PAIRINGS, "STRONG", "SWIFT"))),
        (),
        PAIRINGS,
    ),
    "wells": Added(
        (*WHEEL, "Blunt"),
        ("clogs",),
        ("clog slot #", "clear every clog"),
        (),
        (),
        ("this is primed", "this is clogged"),
        ("when you detonate", "when a card clogs"),
        (),
    ),
}


def doing(who: str, verb: str) -> str:
    if who in ("", "you"):
        return f"{who} {verb}".strip()
    return f"{who} {({'have': 'has', 'are': 'is'}).get(verb, verb + 's')}"


class Writer:
    """It writes texts for one home, that name only STATUSES, CARDS and the built-in statuses."""

    def __init__(self, random: Random, ruleset: str, home: Home) -> None:
        self.random, self.added, self.home = random, ADDED[ruleset], home
        self.has_subject = False

    def one_of(self, *options: str | Callable[[], str]) -> str:
        chosen = self.random.choice(options)
        return (chosen() if callable(chosen) else chosen).replace("#", self.random.choice(NUMBERS))

    def perhaps(self, *options: str | Callable[[], str], chance: float = 0.3) -> str:
        return self.one_of(*options) if self.random.random() < chance else ""

    def on_cards(self, *options: str) -> tuple[str, ...]:
        return options if self.home is Home.CARD else ()

    def n(self) -> str:
        return self.perhaps("0", "30", "99999", chance=0.04) or str(self.random.randint(1, 4))

    def who(self) -> str:
        return self.one_of("you", "the enemy", "the bearer", "the opponent")

    def borne(self) -> str:
        return self.one_of("Block", "Block", "Weak", *STATUSES, *BUILT_IN)

    def counted(self) -> tuple[str, str]:
        """Who has it, or nobody if it is only yours, and what it is."""
        if self.random.random() < 0.5:
            return self.who(), self.one_of(self.borne, self.borne, self.borne, "HP", "missing HP")
        return "", self.one_of(*READ_ONLY, *self.added.stocks, *self.added.counts)

    def per(self) -> str:
        who, thing = self.counted()
        count = f"{thing} {doing(who, 'have')}" if who else self.perhaps("turn") or thing
        return f" {self.one_of('for each', 'for every 2', 'for every 3')} {count}"

    def total(self) -> str:
        who, thing = self.counted()
        return f"your {thing}" if who in ("", "you") else f"{who}'s {thing}"

    def amount(self, of: str) -> str:
        scaled = self.perhaps(
            lambda: f"{self.n()} {of}{self.per()}",
            lambda: f"{self.n()} {of}, plus {self.n()}{self.per()}",
            lambda: f"{of} equal to {self.total()}",
        )
        return scaled or f"{self.n()} {of}"

    def led(self, verb: str, *subjects: str | Callable[[], str]) -> str:
        """Once a sentence has had a subject, each later verb names its own."""
        who = self.perhaps(*subjects, chance=1 if self.has_subject else 0.3)
        self.has_subject |= bool(who)
        return doing(who, verb)

    def change(self) -> str:
        yours = self.random.random() < 0.3
        thing = self.one_of(*self.added.stocks) if yours else self.borne()
        verb = self.one_of("gain", "gain", "lose")
        start = self.led(verb, "you" if yours else self.who)
        everything = verb == "lose" and thing != "energy" and self.perhaps(f"all {thing}")
        return f"{start} {everything or self.amount(thing)}"

    def die_change(self) -> str:
        return self.one_of(
            f"set the number die to {self.one_of(*NUMBERS, 'blank')}",
            f"set the element die to {self.one_of(*WHEEL, 'blank')}",
            f"turn the number die {self.one_of('up', 'down')}",
        )

    def effect(self, *, waits: bool) -> str:
        def deal() -> str:
            return f"deal {self.amount('damage')}{self.perhaps(' twice', ' 3 times')}"

        return self.one_of(
            *(deal, deal, self.change, self.change, self.change, self.die_change),
            lambda: f"apply {self.amount(self.borne())}",
            lambda: f"{self.led('lose', self.who)} {self.amount('HP')}",
            lambda: f"{self.led('heal', self.who)} {self.one_of(self.n(), self.amount('HP'))}",
            lambda: f"draw {self.one_of('a card', self.amount('cards'))}",
            lambda: f'add {self.n()} "{self.one_of(*CARDS)}" to {self.one_of(*PILES)}',
            lambda: self.one_of(
                *self.added.effects, *(() if waits else self.on_cards(*self.added.card_effects))
            ),
        )

    def effects(self, *, waits: bool = False) -> str:
        self.has_subject = False
        effects = self.effect(waits=waits)
        while joint := self.perhaps(" and ", ", ", ", and ", ", then "):
            effects += joint + self.effect(waits=waits)
        return effects

    def has(self) -> str:
        who, thing = self.counted()
        how_much = self.one_of("", "no ", f"{self.n()} or more ", f"{self.n()} or less ")
        return f"{doing(who or 'you', 'have')} {how_much}{thing}"

    def face(self) -> str:
        return self.one_of(*NUMBERS, *WHEEL, "blank")

    def condition(self) -> str:
        share = self.one_of("50% or less", "80% or more")
        return self.one_of(
            *(self.has, self.has, self.has, f"{doing(self.who(), 'have')} {share} HP"),
            f"it is turn {self.n()}{self.one_of('', ' or later', ' or earlier')}",
            f"the dice show {self.face()}",
            *(() if self.home is Home.WHEN else ("the enemy intends to attack",)),
            *self.added.conditions,
            lambda: self.one_of(
                self.has, *self.on_cards("this is in slot #", *self.added.card_conditions)
            ),
        )

    def conditions(self) -> str:
        return self.condition() + self.perhaps(lambda: f" and {self.condition()}", chance=0.2)

    def given(self, word: str = "if") -> str:
        return self.perhaps(lambda: f"{word} {self.conditions()}, ")

    def kind(self) -> str:
        return self.one_of(*ELEMENTS, *self.added.kinds)

    def trigger(self) -> str:
        card = f"a {self.perhaps(self.kind)} card".replace("  ", " ").replace("a A", "an A")
        slot = self.perhaps(" in slot #")
        return self.one_of(
            "at the start of the fight",
            "at the start of the turn",
            "at the end of the turn",
            "after the enemy acts",
            "when a card is exhausted",
            f"when you place {card}{slot}",
            f"when {card} {self.one_of('resolves', 'fires')}{slot}",
            f"when you {self.one_of('roll', 'reroll')} {self.perhaps(self.face)}".strip(),
            f"when {doing(self.who(), 'are')} hit",
            f"when {doing(self.who(), 'lose')} HP",
            *self.on_cards("when you place this card"),
            *self.added.triggers,
        )

    def plain(self) -> str:
        given = self.given()
        otherwise = given and self.perhaps(lambda: f". Otherwise, {self.effects()}")
        return given + self.effects() + otherwise

    def next_turn(self) -> str:
        return f"{self.given()}next turn, {self.effects(waits=True)}"

    def triggered(self) -> str:
        return f"{self.trigger()}, {self.plain()}"

    def modifier(self) -> str:
        who = self.perhaps(self.who)
        by = f"{self.one_of(self.n, '25%', '50%')} {self.one_of('more', 'less')}"
        modifier = self.one_of(
            f"{doing(who, 'deal')} {by} damage",
            f"{doing(who, 'take')} {by} damage",
            f"{doing(who, 'gain')} {by} Block",
            f"{self.kind()} cards deal {by} damage",
        )
        return self.given("while") + modifier + self.perhaps(self.per)

    def once(self) -> str:
        limit = self.one_of("once a turn", "once a fight")
        if self.home is Home.TRAIT or self.random.random() < 0.3:
            return f"{limit}, {self.trigger()}, {self.given()}{self.effects()}"
        cost = self.perhaps(
            f"pay {self.n()} {self.one_of(self.borne, 'HP', *self.added.stocks)} to ",
            f"{self.one_of('discard', 'exhaust')} {self.one_of('a card', 'a Jal card')} to ",
            chance=0.7,
        )
        return f"{limit}, you may {cost}{self.effects()}"

    def text(self) -> str:
        if self.home is Home.WHEN:
            return self.conditions()
        acting, live = (self.plain, self.plain, self.next_turn), (self.triggered,) * 2
        by_home = {Home.CARD: (*acting, *live, self.modifier), Home.INTENT: acting}
        kinds = by_home.get(self.home, (*live, self.modifier))
        sentences = [self.one_of(*kinds) for _ in range(self.random.randint(1, 2))]
        if self.home is Home.CARD:
            sentences.append(self.perhaps("exhaust", "stays"))
        if self.home in (Home.HOUSE_RULE, Home.TRAIT):
            sentences.append(self.perhaps(self.once, chance=0.6))
        return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences if each)


def random_text(random: Random, ruleset: str, home: Home) -> str:
    return Writer(random, ruleset, home).text()


def random_design(seed: int, ruleset: str, **rules: Any) -> Design:
    """It has text in every home. Most of it is unwise, and gives no warning."""
    random = Random(seed)

    def entries(home: Home, *names: str) -> list[dict[str, Any]]:
        return [{"name": name, "does": random_text(random, ruleset, home)} for name in names]

    cards = entries(Home.CARD, *CARDS)
    for card in cards:
        card |= {"element": random.choice(ELEMENTS).lower(), "copies": random.randint(1, 3)}
        card |= {random.choice(["damage", "block"]): random.randint(0, 5)}
    intents = entries(Home.INTENT, "Rake", "Hiss", "Coil", "Unveil")
    for intent in intents:
        intent |= {"damage": random.randint(0, 6), "weight": random.randint(1, 3)}
        intent |= {"repeats": random.random() < 0.7}
        if random.random() < 0.3:
            intent["when"] = random_text(random, ruleset, Home.WHEN)
    intents[-1]["once"] = random.random() < 0.5
    enemy = {"name": "Stranger", "hp": 80, "growth": random.randint(0, 2), "intents": intents}
    enemy |= {"order": random.choice(["loop", "random"]), "traits": entries(Home.TRAIT, "Hide")}
    return unwarned(
        ruleset,
        rules=rules,
        cards=cards,
        enemy=enemy,
        statuses=[*entries(Home.STATUS, *STATUSES[1:]), {"name": STATUSES[0], "fixed": True}],
        house_rules=entries(Home.HOUSE_RULE, "Bell", "Conch", "Drum"),
    )
