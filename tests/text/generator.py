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
TAGS = ("Attack", "Curse")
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
    "empty slots",
    "Attack cards in hand",
    "Jal cards in your discard pile",
    "exhausted Curse cards",
    "cards placed this turn",
    "Attack cards placed this fight",
    "Agni cards resolved this turn",
    "cards discarded this fight",
)
LONGEST = 600
"""In characters. It leaves room for the printer's longer spellings."""
OF_A_SLOT = ("is empty", "is not empty", "holds a card", "holds a Curse card")
ENEMYS = "the enemy's"
DURATIONS = ("this turn", "for 2 turns", "for the rest of the fight")
NEAR = ("this slot", "the next slot", "the previous slot")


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
    keywords: tuple[str, ...] = ()


ADDED = {
    "braziers": Added(
        ("energy", "escalation", "standing Block"),
        ("charged braziers", "doused braziers", "held braziers"),
        (
            *("charge brazier #", "douse brazier #", "clear every Douse", "remove every Charge"),
            "remove the Charge from the lowest occupied brazier",
        ),
        ("charge the next brazier", "douse the opposite brazier", "charge each other brazier"),
        ("brazier # is charged", "brazier # is doused", "brazier # is held"),
        ("this brazier is charged", *(f"this is {is_}" for is_ in (*PAIRINGS, "STRONG", "SWIFT"))),
        (
            *("when a brazier becomes charged", "when a brazier becomes doused", "when you swap"),
            *("when you escalate", "when you hold a Charge"),
        ),
        PAIRINGS,
    ),
    "wells": Added(
        (*WHEEL, "Blunt"),
        ("clogs", "primed cards", "empty wells", "charge in all wells"),
        ("clog slot #", "clear every clog", "fill Jal"),
        (),
        ("Jal is full", "slot # is clogged"),
        ("this is primed", "this is clogged", "this is locked"),
        (
            *("when you detonate", "when a card clogs", "when Jal overflows", "when you blunt"),
            *("when you slide a card", "when you clear a clog"),
        ),
        (),
        ("never clogs",),
    ),
}


def capital(words: str) -> str:
    return words[0].upper() + words[1:]


def doing(who: str, verb: str) -> str:
    if who in ("", "you"):
        return f"{who} {verb}".strip()
    return f"{who} {({'have': 'has', 'are': 'is'}).get(verb, verb + 's')}"


class Writer:
    """Writes texts for one home. They name STATUSES, CARDS, TAGS and the built-in statuses."""

    def __init__(self, random: Random, ruleset: str, home: Home) -> None:
        self.random, self.added, self.home = random, ADDED[ruleset], home
        self.has_subject = False
        self.in_slot = home is Home.CARD
        """Whether the words being written may speak of the card's slot."""
        self.is_lasting = False

    def away(self, write: Callable[[], str]) -> str:
        """Words that run when the card is in no slot."""
        before, self.in_slot = self.in_slot, False
        words = write()
        self.in_slot = before
        return words

    def slot(self, *others: str) -> str:
        return self.one_of("slot #", *self.on_cards(*NEAR, *others))

    def pile_kind(self) -> str:
        return self.perhaps("Jal ", "Attack ", "Curse ")

    def one_of(self, *options: str | Callable[[], str]) -> str:
        chosen = self.random.choice(options)
        return (chosen() if callable(chosen) else chosen).replace("#", self.random.choice(NUMBERS))

    def perhaps(self, *options: str | Callable[[], str], chance: float = 0.3) -> str:
        return self.one_of(*options) if self.random.random() < chance else ""

    def on_cards(self, *options: str) -> tuple[str, ...]:
        return options if self.in_slot else ()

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
        own = self.on_cards(
            "adjacent cards",
            "other placed cards",
            "adjacent Attack cards",
            "turns this has waited",
            "times this has resolved",
        )
        return "", self.one_of(*READ_ONLY, *self.added.stocks, *self.added.counts, *own)

    def per(self) -> str:
        who, thing = self.counted()
        count = f"{thing} {doing(who, 'have')}" if who else self.perhaps("turn") or thing
        count = (
            self.perhaps(lambda: f"HP {doing(self.who(), 'have')} lost this turn", chance=0.05)
            or count
        )
        return f" {self.one_of('for each', 'for every 2', 'for every 3')} {count}"

    def total(self) -> str:
        who, thing = self.counted()
        return f"your {thing}" if who in ("", "you") else f"{who}'s {thing}"

    def amount(self, of: str) -> str:
        scaled = self.perhaps(
            lambda: f"{self.n()} {of}{self.per()}",
            lambda: f"{self.n()} {of}, plus {self.n()}{self.per()}",
            lambda: f"{of} equal to {self.perhaps('twice ', 'half ', '3 times ')}{self.total()}",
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

    def card_effect(self) -> str:
        return self.one_of(
            f'shuffle {self.n()} "{self.one_of(*CARDS)}" into your draw pile',
            f"{self.one_of('discard', 'exhaust')} your hand",
            f"discard all {self.one_of('Jal', 'Curse')} cards in your hand",
            f"{self.one_of('discard', 'exhaust')} the card in {self.slot('each adjacent slot')}",
            f"return the card in {self.slot()} to your hand",
            *self.on_cards("move this to slot #", "move this to the next slot"),
            *self.on_cards("return this to your hand"),
            *self.on_cards("add 1 copy of this card to your discard pile"),
        )

    def pick(self) -> str:
        cards = f"{self.random.randint(1, 2)} {self.pile_kind()}cards"
        return self.one_of(
            f"{self.one_of('discard', 'exhaust')} {cards}",
            f"put {cards} from your hand on top of your draw pile",
            f"return {cards} from your discard pile to your hand",
        )

    def lasting(self) -> str:
        """An effect that lasts. It ends its sentence."""
        by = f"{self.one_of(self.n, '50%')} {self.one_of('more', 'less')}"

        def trigger() -> str:
            self.is_lasting, self.has_subject = True, True
            start = f"{self.one_of(*DURATIONS)}, {self.trigger()}, {self.given()}"
            words = start + self.effects(afresh=False)
            self.is_lasting = False
            return words

        return self.one_of(
            lambda: f"{self.changed(self.who())} for {self.one_of('this turn', '3 turns')}",
            f"apply {self.n()} {self.one_of(*STATUSES, *BUILT_IN)} this turn",
            f"your next hit deals {by} damage{self.perhaps(' this turn')}",
            f"the next hit you take deals {by} damage",
            self.one_of("your next reroll is free", "your next Attack card costs 1 less"),
            "the enemy skips its next action",
            *(() if self.is_lasting else (trigger,)),
        )

    def effect(self) -> str:
        def deal() -> str:
            return f"deal {self.amount('damage')}{self.perhaps(' twice', ' 3 times')}"

        return self.one_of(
            *(deal, deal, self.change, self.change, self.change, self.die_change),
            lambda: f"apply {self.amount(self.borne())}",
            lambda: f"{self.led('lose', self.who)} {self.amount('HP')}",
            lambda: f"{self.led('heal', self.who)} {self.one_of(self.n(), self.amount('HP'))}",
            lambda: f"draw {self.one_of('a card', self.amount('cards'))}",
            lambda: f'add {self.n()} "{self.one_of(*CARDS)}" to {self.one_of(*PILES)}',
            lambda: self.one_of(*self.added.effects, *self.on_cards(*self.added.card_effects)),
            self.card_effect,
            lambda: (
                f"{self.one_of('double', 'halve')} {self.one_of('your', ENEMYS)} {self.borne()}"
            ),
        )

    def effects(self, *, afresh: bool = True, may_last: bool = True) -> str:
        self.has_subject &= not afresh
        effects = self.effect()
        while joint := self.perhaps(" and ", ", ", ", and ", ", then "):
            effects += joint + self.effect()
        endings = (self.pick, lambda: self.away(self.lasting)) if may_last else (self.pick,)
        return effects + self.perhaps(lambda: f", then {self.one_of(*endings)}", chance=0.25)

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
            self.one_of("the number of turns is a multiple of 2", "the element die is blank"),
            *(() if self.home is Home.WHEN else ("the enemy intends to attack",)),
            *self.added.conditions,
            f"the number die is {self.one_of('even', 'odd', 'not even')}",
            f"{self.slot('an adjacent slot')} {self.one_of(*OF_A_SLOT)}",
            self.one_of("you rerolled this turn", "the enemy has less than 50% HP"),
            lambda: self.one_of(
                self.has, *self.on_cards("this is in slot #", *self.added.card_conditions)
            ),
        )

    def conditions(self) -> str:
        joint = self.one_of("and", "or")
        return self.condition() + self.perhaps(lambda: f" {joint} {self.condition()}", chance=0.2)

    def given(self, word: str = "if") -> str:
        return self.perhaps(lambda: f"{word} {self.conditions()}, ")

    def kind(self) -> str:
        return self.one_of(*ELEMENTS, *TAGS, *self.added.kinds)

    def trigger(self) -> str:
        card = f"a {self.perhaps(self.kind)} card".replace("  ", " ").replace("a A", "an A")
        slot = self.perhaps(lambda: f" in {self.slot('an adjacent slot')}")
        return self.one_of(
            "at the start of the fight",
            "at the start of the turn",
            "at the end of the turn",
            self.one_of("after the enemy acts", "after the enemy acts", "when Shunya arrives"),
            f"when a {self.pile_kind()}card is exhausted",
            f"when you {self.one_of('draw', 'discard')} a {self.pile_kind()}card",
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
        return given + self.effects(may_last=not otherwise) + otherwise

    def next_turn(self) -> str:
        return f"{self.given()}next turn, {self.away(lambda: self.effects(may_last=False))}"

    def riding(self) -> str:
        by = f"{self.one_of(self.n, '50%')} {self.one_of('more', 'less')}"
        return self.one_of(
            lambda: (
                "deal 3 damage. "
                + capital(f"{self.given()}deal {by} damage{self.perhaps(self.per)}")
            ),
            lambda: f"gain 3 Block. If {self.conditions()}, gain {by} Block",
            lambda: f"deal 2 damage. If {self.conditions()}, deal {self.amount('damage')} instead",
            *self.on_cards("if the dice show Jal, exhaust this"),
            "deal 4 damage. Heal HP equal to the unblocked damage dealt",
            lambda: f"next turn, {self.away(lambda: self.changed(self.who()))}",
        )

    def outside(self) -> str:
        def words() -> str:
            trigger = self.one_of(
                "when you draw this", "when you discard this", "when this is exhausted"
            )
            in_hand = f"while this is in your hand, {self.one_of(self.triggered, self.modifier)}"
            return self.one_of(f"{trigger}, {self.plain()}", in_hand)

        return self.away(words)

    def choice(self) -> str:
        options = [self.effects(may_last=False) for _ in range(self.random.randint(2, 3))]
        return f"choose one: {'; or '.join(options)}"

    def cost(self) -> str:
        paid = f"{self.random.randint(1, 2)} {self.one_of('HP', *self.added.stocks[:2])}"
        return self.one_of(f"costs {paid}", f"to place this, discard a {self.pile_kind()}card")

    def triggered(self) -> str:
        return f"{self.trigger()}, {self.plain()}"

    def modifier(self) -> str:
        return self.given("while") + self.changed(self.perhaps(self.who))

    def changed(self, who: str) -> str:
        """A modifier or a bent rule, with no condition."""
        by = f"{self.one_of(self.n, '25%', '50%')} {self.one_of('more', 'less')}"
        modifier = self.one_of(
            f"{doing(who, 'deal')} {by} damage",
            f"{doing(who, 'take')} {by} damage",
            f"{doing(who, 'gain')} {by} Block",
            f"{self.kind()} cards deal {by} damage",
            f"the card in {self.slot()} deals {by} damage",
            f"{self.one_of('rerolls', 'paid draws', 'Attack cards')} cost {by}",
            *self.on_cards(f"adjacent {self.pile_kind()}cards deal {by} damage"),
        )
        bent = self.perhaps(
            f"{who} cannot {self.one_of('heal', lambda: f'gain {self.borne()}')}".strip(),
            f"{doing(who, 'take')} at most {self.n()} damage a {self.one_of('hit', 'turn')}",
            chance=0.2,
        )
        return bent or modifier + self.perhaps(self.per)

    def once(self) -> str:
        limit = self.one_of("once a turn", "once a fight")
        if self.home is Home.TRAIT or self.random.random() < 0.3:
            return f"{limit}, {self.trigger()}, {self.given()}{self.effects()}"
        cost = self.perhaps(
            f"pay {self.n()} {self.one_of(self.borne, 'HP', *self.added.stocks)} to ",
            f"{self.one_of('discard', 'exhaust')} {self.one_of('a card', 'a Jal card')} to ",
            chance=0.7,
        )
        limit = self.perhaps(f"{limit}, ", chance=0.7 if cost else 1)
        reroll = self.perhaps("reroll the number die and ", "reroll the element die and ")
        return f"{limit}{self.given()}you may {cost}{reroll}{self.effects()}"

    def text(self) -> str:
        if self.home is Home.WHEN:
            return self.conditions()
        acting, live = (self.plain, self.plain, self.next_turn, self.riding), (self.triggered,) * 2
        waiting = (lambda: f"while this waits, {self.triggered()}", self.outside, self.modifier)
        by_home = {Home.CARD: (*acting, *waiting), Home.INTENT: acting}
        kinds = by_home.get(self.home, (*live, self.modifier))
        sentences = [self.one_of(*kinds) for _ in range(self.random.randint(1, 2))]
        if self.home is Home.CARD:
            sentences += [
                self.perhaps(self.choice, chance=0.15),
                self.perhaps(self.cost, chance=0.2),
            ]
            sentences.append(self.perhaps("exhaust", "stays", *self.added.keywords))
            sentences.append(self.perhaps("innate", "ethereal", "unplayable", chance=0.15))
        if self.home in (Home.HOUSE_RULE, Home.TRAIT):
            sentences.append(self.perhaps(self.once, chance=0.6))
        return " ".join(f"{capital(each)}." for each in sentences if each)


def random_text(random: Random, ruleset: str, home: Home) -> str:
    while len(text := Writer(random, ruleset, home).text()) > LONGEST:
        pass
    return text


def random_design(seed: int, ruleset: str, **rules: Any) -> Design:
    """It has text in every home. Most of it is unwise, and gives no warning."""
    random = Random(seed)

    def entries(home: Home, *names: str) -> list[dict[str, Any]]:
        return [{"name": name, "does": random_text(random, ruleset, home)} for name in names]

    def number_beside(text: str, most: int) -> int:
        """One that the text does not repeat, which would be asked about."""
        number = random.randint(0, most)
        return 0 if f"{number} damage" in text or f"{number} Block" in text else number

    cards = entries(Home.CARD, *CARDS)
    for card in cards:
        card |= {"element": random.choice(ELEMENTS).lower(), "copies": random.randint(1, 3)}
        card |= {random.choice(["damage", "block"]): number_beside(card["does"], 5)}
        card |= {"tags": [TAGS[cards.index(card) % len(TAGS)]]}
    intents = entries(Home.INTENT, "Rake", "Hiss", "Coil", "Unveil")
    for intent in intents:
        intent |= {"damage": number_beside(intent["does"], 6), "weight": random.randint(1, 3)}
        intent |= {"repeats": random.choice([True, True, False, 2])}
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
