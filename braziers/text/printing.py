"""From a tree back to text, in the grammar's own spellings. What is printed parses to the same."""

from collections.abc import Iterable

from braziers.core.elements import BLANK, Element
from braziers.schema.vocabulary import Kind, Vocabulary
from braziers.text import tree
from braziers.text.tree import Bound, Common, Die, Modified, Who
from braziers.text.words import capitalised, in_singular

WHO = {
    Who.YOU: "you",
    Who.ENEMY: "the enemy",
    Who.BEARER: "the bearer",
    Who.OPPONENT: "the opponent",
}
WHOSE = {who: "your" if who is Who.YOU else f"{name}'s" for who, name in WHO.items()}
OR_SO = {Bound.AT_LEAST: "or more", Bound.AT_MOST: "or less"}
OR_WHEN = {Bound.AT_LEAST: " or later", Bound.AT_MOST: " or earlier", Bound.EXACTLY: ""}
MODIFIED = {
    Modified.DAMAGE_DEALT: ("deal", "damage"),
    Modified.DAMAGE_TAKEN: ("take", "damage"),
    Modified.BLOCK_GAINED: ("gain", "Block"),
}


def name_of(thing: tree.Thing) -> str:
    if isinstance(thing, Common):
        return thing.value
    if isinstance(thing, tree.CardsOf):
        return thing.cards.value.replace("cards", f"{kind_name(thing.kind)} cards")
    return thing.name


def kind_name(kind: Element | Kind) -> str:
    return kind.word if isinstance(kind, Kind) else kind.name.title()


def does(who: Who, verb: str) -> str:
    """Such as "you have", or "the enemy gains"."""
    third_person = {"have": "has", "are": "is"}.get(verb, f"{verb}s")
    return f"{WHO[who]} {verb if who is Who.YOU else third_person}"


def a_card(kind: Element | Kind | None) -> str:
    words = "card" if kind is None else f"{kind_name(kind)} card"
    return f"{'an' if words[0] in 'AEIOU' else 'a'} {words}"


def face(shown: tree.Face) -> str:
    if shown.value == BLANK:
        return "blank"
    return str(shown.value + 1) if shown.die is Die.NUMBER else kind_name(Element(shown.value))


def per(amount: tree.Amount) -> str:
    if amount.count is None:
        return ""
    thing = amount.count.thing
    name = name_of(thing)
    if amount.every > 1:
        counted = f"every {amount.every} {name}"
    else:
        counted = f"each {name if isinstance(thing, tree.Status) else in_singular(name)}"
    whose = f" {does(amount.count.who, 'have')}" if tree.each_has(thing) else ""
    return f" for {counted}{whose}"


def amount_of(amount: tree.Amount, noun: str) -> str:
    number = amount.base if amount.base or amount.count is None else amount.each
    first = f"{number} {'card' if (number, noun) == (1, 'cards') else noun}"
    plus = f", plus {amount.each}" if amount.base and amount.count else ""
    return first + plus + per(amount)


class Printer:
    """Prints one sentence."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.slot_word = vocabulary.slot_word
        self.speaker: Who | None = None

    def in_slot(self, slot: int | None) -> str:
        return "" if slot is None else f" in {self.slot_word} {slot + 1}"

    def verb(self, who: Who, verb: str, thing: tree.Thing = Common.HP) -> str:
        if self.speaker is None and (who is Who.BEARER or not tree.each_has(thing)):
            return verb
        self.speaker = who
        return does(who, verb)

    def effect(self, effect: tree.Effect) -> str:
        match effect:
            case tree.Deal(amount, times):
                repeats = {1: "", 2: " twice"}.get(times, f" {times} times")
                return f"deal {amount_of(amount, 'damage')}{repeats}"
            case tree.Gain(Who.OPPONENT, thing, amount):
                return f"apply {amount_of(amount, name_of(thing))}"
            case tree.Gain(who, thing, amount):
                return f"{self.verb(who, 'gain', thing)} {amount_of(amount, name_of(thing))}"
            case tree.Lose(who, thing, lost):
                what = f"all {name_of(thing)}" if lost is None else amount_of(lost, name_of(thing))
                return f"{self.verb(who, 'lose', thing)} {what}"
            case tree.Heal(who, amount):
                return f"{self.verb(who, 'heal')} {amount_of(amount, 'HP')}"
            case tree.Draw(amount):
                return f"draw {amount_of(amount, 'cards')}"
            case tree.AddCards(copies, card, pile):
                return f'add {copies} "{card}" to {pile.value}'
            case tree.SetDie(shown):
                die = "number" if shown.die is Die.NUMBER else "element"
                return f"set the {die} die to {face(shown)}"
            case tree.TurnDie(step):
                return f"turn the number die {'up' if step > 0 else 'down'}"
            case _:
                return self.added(effect)

    def added(self, added: tree.RulesetPhrase) -> str:
        return added.phrase.words.format(slot=(added.slot or 0) + 1)

    def condition(self, condition: tree.Condition) -> str:
        match condition:
            case tree.Has(count, bound, number):
                short = {(Bound.AT_LEAST, 1): "", (Bound.AT_MOST, 0): "no "}
                how_much = short.get((bound, number), f"{number} {OR_SO[bound]} ")
                return f"{does(count.who, 'have')} {how_much}{name_of(count.thing)}"
            case tree.HasShareOfHp(who, bound, percent):
                return f"{does(who, 'have')} {percent}% {OR_SO[bound]} HP"
            case tree.TurnIs(bound, turn):
                return f"it is turn {turn}{OR_WHEN[bound]}"
            case tree.DiceShow(shown):
                return f"the dice show {face(shown)}"
            case tree.IntendsToAttack():
                return "the enemy intends to attack"
            case tree.InSlot(slot):
                return f"this is{self.in_slot(slot)}"
            case _:
                return self.added(condition)

    def trigger(self, trigger: tree.Trigger) -> str:
        match trigger:
            case tree.At(moment):
                return moment.value
            case tree.Placed(kind, slot):
                return f"when you place {a_card(kind)}{self.in_slot(slot)}"
            case tree.Resolves(kind, slot):
                return f"when {a_card(kind)} resolves{self.in_slot(slot)}"
            case tree.Exhausted(kind):
                return f"when {a_card(kind)} is exhausted"
            case tree.Rolled(rerolls_only, shown):
                verb = "reroll" if rerolls_only else "roll"
                return f"when you {verb} {face(shown)}" if shown else f"when you {verb}"
            case tree.IsHit(who):
                return f"when {does(who, 'are')} hit"
            case tree.LosesHp(who):
                return f"when {does(who, 'lose')} HP"
            case _:
                return self.added(trigger)

    def effects(self, effects: Iterable[tree.Effect]) -> str:
        self.speaker = None
        *first, last = map(self.effect, effects)
        return f"{', '.join(first)} and {last}" if first else last

    def given(self, conditions: Iterable[tree.Condition], word: str = "if") -> str:
        joined = " and ".join(map(self.condition, conditions))
        return f"{word} {joined}, " if joined else ""

    def branches(self, sentence: tree.Plain | tree.Triggered) -> str:
        first = self.given(sentence.conditions) + self.effects(sentence.effects)
        if not sentence.otherwise:
            return first
        return f"{first}. Otherwise, {self.effects(sentence.otherwise)}"

    def cost(self, cost: tree.Pay | tree.GiveUpCard | None) -> str:
        if isinstance(cost, tree.Pay):
            return f"pay {cost.number} {name_of(cost.thing)} to "
        if cost is None:
            return ""
        return f"{'exhaust' if cost.exhausts else 'discard'} {a_card(cost.kind)} to "

    def modifier(self, modifier: tree.Modifier) -> str:
        verb, noun = MODIFIED[modifier.what]
        kind = modifier.kind
        start = self.verb(modifier.who, verb) if kind is None else f"{kind_name(kind)} cards deal"
        number = modifier.amount.base or modifier.amount.each
        unit = "%" if modifier.percent else ""
        way = "more" if modifier.sign > 0 else "less"
        return f"{start} {number}{unit} {way} {noun}{per(modifier.amount)}"

    def sentence(self, sentence: tree.Sentence) -> str:
        match sentence:
            case tree.Plain():
                return self.branches(sentence)
            case tree.NextTurn(conditions, effects):
                return f"{self.given(conditions)}next turn, {self.effects(effects)}"
            case tree.Triggered(trigger=trigger, once=once):
                limit = f"{once.value}, " if once else ""
                return f"{limit}{self.trigger(trigger)}, {self.branches(sentence)}"
            case tree.NewMove(once, cost, effects):
                return f"{once.value}, you may {self.cost(cost)}{self.effects(effects)}"
            case tree.Modifier(conditions):
                return self.given(conditions, "while") + self.modifier(sentence)
            case tree.When(conditions):
                return " and ".join(map(self.condition, conditions))
            case _:
                return type(sentence).__name__


def printed(text: tree.Text, vocabulary: Vocabulary) -> str:
    sentences = [Printer(vocabulary).sentence(sentence) for sentence in text.sentences]
    if text.home is tree.Home.WHEN:
        return "".join(sentences)
    return " ".join(f"{capitalised(sentence)}." for sentence in sentences)
