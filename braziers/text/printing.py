"""From a tree back to text, in the grammar's own spellings. What is printed parses to the same."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from braziers.core.elements import BLANK, Element
from braziers.schema.vocabulary import Kind, Vocabulary
from braziers.text import tree
from braziers.text.riders import kind_of, ridden, shorthand
from braziers.text.tree import Bound, Common, Die, Duration, Fate, Happened, Modified, Near, Who
from braziers.text.words import capitalised, in_singular

WHO = {
    Who.YOU: "you",
    Who.ENEMY: "the enemy",
    Who.BEARER: "the bearer",
    Who.OPPONENT: "the opponent",
}
WHOSE = {who: "your" if who is Who.YOU else f"{name}'s" for who, name in WHO.items()}
OR_SO = {Bound.AT_LEAST: "or more", Bound.AT_MOST: "or less"}
BEYOND = {Bound.AT_LEAST: "less than", Bound.AT_MOST: "more than"}
OR_WHEN = {Bound.AT_LEAST: " or later", Bound.AT_MOST: " or earlier", Bound.EXACTLY: ""}
MODIFIED = {
    Modified.DAMAGE_DEALT: ("deal", "damage"),
    Modified.DAMAGE_TAKEN: ("take", "damage"),
    Modified.BLOCK_GAINED: ("gain", "Block"),
}
PRICED = {Modified.REROLL_PRICE: "reroll", Modified.DRAW_PRICE: "paid draw"}
OF_THIS = {
    Common.WAITED: "waited {} turns",
    Common.TIMES_RESOLVED: "resolved {} times",
    Common.UNBLOCKED: "dealt {} unblocked damage",
}
PICKS = {
    Fate.DISCARD: "discard {}",
    Fate.EXHAUST: "exhaust {}",
    Fate.TO_HAND: "return {} from your discard pile to your hand",
    Fate.ON_TOP: "put {} from your hand on top of your draw pile",
}


def name_of(thing: tree.Thing) -> str:
    if isinstance(thing, Common):
        return thing.value
    if isinstance(thing, tree.CardsOf):
        return thing.cards.value.replace("cards", cards(thing.kind))
    if isinstance(thing, tree.SoFar):
        return f"{thing.happened.value.replace('cards', cards(thing.kind))} {thing.period.value}"
    return thing.name


def kind_name(kind: tree.CardKind) -> str:
    if isinstance(kind, tree.Tag):
        return kind.name
    return kind.word if isinstance(kind, Kind) else kind.name.title()


def keyword_name(sentence: tree.Sentence) -> str:
    if isinstance(sentence, tree.RulesetKeyword):
        return capitalised(sentence.phrase.words)
    return type(sentence).__name__


def cards(kind: tree.CardKind | None) -> str:
    return "cards" if kind is None else f"{kind_name(kind)} cards"


def a_card(kind: tree.CardKind | None) -> str:
    words = cards(kind).removesuffix("s")
    return f"{'an' if words[0].upper() in 'AEIOU' else 'a'} {words}"


def does(who: Who, verb: str) -> str:
    """Such as "you have", or "the enemy gains"."""
    third_person = {"have": "has", "are": "is", "do": "does", "cannot": "cannot"}
    return f"{WHO[who]} {verb if who is Who.YOU else third_person.get(verb, f'{verb}s')}"


def face(shown: tree.Face) -> str:
    if shown.value == BLANK:
        return "blank"
    return str(shown.value + 1) if shown.die is Die.NUMBER else kind_name(Element(shown.value))


def per(amount: tree.Amount) -> str:
    if amount.count is None:
        return ""
    who, thing = amount.count.who, amount.count.thing
    name = name_of(thing)
    if amount.every == 1 and not isinstance(thing, tree.Status):
        name = in_singular(name)
    if isinstance(thing, tree.SoFar) and thing.happened is Happened.HP_LOST:
        name = f"HP {does(who, 'have')} lost {thing.period.value}"
    elif tree.each_has(thing):
        name += f" {does(who, 'have')}"
    return f" for every {amount.every} {name}" if amount.every > 1 else f" for each {name}"


def amount_of(amount: tree.Amount, noun: str) -> str:
    number = amount.base if amount.base or amount.count is None else amount.each
    is_one_card = number == 1 and noun.rpartition(" ")[2] == "cards"
    first = f"{number} {noun.removesuffix('s') if is_one_card else noun}"
    plus = f", plus {amount.each}" if amount.base and amount.count else ""
    return first + plus + per(amount)


def for_how_long(duration: Duration, *, after_count: bool = False) -> str:
    """Straight after a count, a bare "this turn" could belong to the count."""
    if duration.turns is None:
        return "for the rest of the fight"
    if duration == Duration(1):
        return "for this turn" if after_count else "this turn"
    if duration.turns == 1:
        return "for the next turn"
    return f"for {duration.turns} turns{' from next turn' if duration.from_next_turn else ''}"


def taking(fate: Fate, card: str) -> str:
    """From its slot."""
    return ("return {} to your hand" if fate is Fate.TO_HAND else PICKS[fate]).format(card)


def number_of(change: tree.Modifier | tree.Adds) -> int:
    return change.amount.base or change.amount.each


def has_duration(effect: tree.Effect) -> bool:
    return getattr(effect, "duration", None) is not None


class Printer:
    """Prints one sentence."""

    def __init__(self, vocabulary: Vocabulary, *, names_owner: bool = False) -> None:
        self.slot_word = vocabulary.slot_word
        self.names_owner = names_owner
        """A modifier with no subject would be read as adding to an earlier effect."""
        self.speaker: Who | None = None

    def slot(self, slot: tree.Slot, *, each: bool = False) -> str:
        if not isinstance(slot, Near):
            return f"{self.slot_word} {slot + 1}"
        words = "each adjacent slot" if each and slot is Near.ADJACENT else slot.value
        return words.replace("slot", self.slot_word)

    def in_slot(self, slot: tree.Slot | None) -> str:
        return "" if slot is None else f" in {self.slot(slot)}"

    def verb(self, who: Who, verb: str, thing: tree.Thing = Common.HP) -> str:
        if self.speaker is None and who is Who.BEARER:
            return verb
        if self.speaker is None and not tree.each_has(thing):
            return verb
        self.speaker = who
        return does(who, verb)

    def effect(self, effect: tree.Effect) -> str:
        match effect:
            case tree.Deal(amount, times):
                repeats = {1: "", 2: " twice"}.get(times, f" {times} times")
                return f"deal {amount_of(amount, 'damage')}{repeats}"
            case tree.Gain(who, thing, amount, duration):
                verb = "apply" if who is Who.OPPONENT else self.verb(who, "gain", thing)
                lasts = duration and for_how_long(duration, after_count=bool(amount.count))
                return f"{verb} {amount_of(amount, name_of(thing))} {lasts or ''}".strip()
            case tree.Lose(who, thing, lost):
                what = f"all {name_of(thing)}" if lost is None else amount_of(lost, name_of(thing))
                return f"{self.verb(who, 'lose', thing)} {what}"
            case tree.Heal(who, amount):
                return f"{self.verb(who, 'heal')} {amount_of(amount, 'HP')}"
            case tree.Draw(amount):
                return f"draw {amount_of(amount, 'cards')}"
            case tree.Double(who, thing) | tree.Halve(who, thing):
                return f"{type(effect).__name__.lower()} {WHOSE[who]} {name_of(thing)}"
            case tree.Lasts():
                return self.lasts(effect)
            case tree.SetDie(shown):
                die = "number" if shown.die is Die.NUMBER else "element"
                return f"set the {die} die to {face(shown)}"
            case tree.TurnDie(step):
                return f"turn the number die {'up' if step > 0 else 'down'}"
            case tree.RerollDie(which):
                return (
                    "reroll both dice" if which is None else f"reroll the {which.name.lower()} die"
                )
            case tree.RulesetPhrase():
                return self.added(effect, each=True)
            case tree.Leaves(fate):
                return taking(fate, "this")
        return self.card_effect(effect)

    def card_effect(
        self, effect: tree.AddCards | tree.Pick | tree.EmptyHand | tree.EmptySlot | tree.MoveThis
    ) -> str:
        match effect:
            case tree.AddCards(copies, card, pile):
                what = (
                    f'"{card}"' if card else f"{'copy' if copies == 1 else 'copies'} of this card"
                )
                verb, to = ("shuffle", "into") if pile is tree.Pile.SHUFFLED else ("add", "to")
                return f"{verb} {copies} {what} {to} {pile.value}"
            case tree.Pick(fate, amount, kind):
                return PICKS[fate].format(amount_of(amount, cards(kind)))
            case tree.EmptyHand(fate, kind):
                which = "your hand" if kind is None else f"all {cards(kind)} in your hand"
                return PICKS[fate].format(which)
            case tree.EmptySlot(fate, slot):
                return taking(fate, f"the card in {self.slot(slot, each=True)}")
        return f"move this to {self.slot(effect.slot)}"

    def lasts(self, lasts: tree.Lasts) -> str:
        passive, duration = lasts.passive, lasts.duration
        if isinstance(passive, tree.SkipsAction):
            return "the enemy skips its next action"
        if isinstance(passive, tree.Triggered) or bool(getattr(passive, "conditions", None)):
            return f"{for_how_long(duration)}, {self.passive(passive)}"
        words = self.passive(passive)
        if getattr(passive, "next_only", False) and duration.turns is None:
            return words
        return (
            f"{words} {for_how_long(duration, after_count=any(tree.within(passive, tree.Count)))}"
        )

    def added(self, added: tree.RulesetPhrase, *, each: bool = False) -> str:
        slot = "" if added.slot is None else self.slot(added.slot, each=each)
        return added.phrase.words.format(slot=slot)

    def has(self, has: tree.Has) -> str:
        who, thing = has.count.who, has.count.thing
        how_much = f"{has.number} {OR_SO[has.bound]}"
        if isinstance(thing, Common) and thing in OF_THIS:
            return f"this has {OF_THIS[thing].format(how_much)}"
        if isinstance(thing, tree.SoFar):
            noun, verb = thing.happened.value.replace("cards", cards(thing.kind)).rsplit(" ", 1)
            return f"{does(who, 'have')} {verb} {how_much} {noun} {thing.period.value}"
        short = {(Bound.AT_LEAST, 1): "", (Bound.AT_MOST, 0): "no "}
        how_much = short.get((has.bound, has.number), f"{how_much} ")
        return f"{does(who, 'have')} {how_much}{name_of(thing)}"

    def condition(self, condition: tree.Condition) -> str:
        match condition:
            case tree.Has():
                return self.has(condition)
            case tree.HasShareOfHp(who, bound, percent):
                return f"{does(who, 'have')} {percent}% {OR_SO[bound]} HP"
            case tree.TurnIs(bound, turn):
                return f"it is turn {turn}{OR_WHEN[bound]}"
            case tree.IsMultiple(count, number):
                return (
                    f"{WHOSE[count.who]} number of {name_of(count.thing)} is a multiple of {number}"
                )
            case tree.DiceShow(tree.Face(Die() as die, value)) if value == BLANK:
                return f"the {die.name.lower()} die is blank"
            case tree.DiceShow(shown):
                return f"the dice show {face(shown)}"
            case tree.DieIsEven(is_even):
                return f"the number die is {'even' if is_even else 'odd'}"
            case tree.IntendsToAttack():
                return "the enemy intends to attack"
            case tree.InSlot(slot):
                return f"this is{self.in_slot(slot)}"
            case tree.SlotIsEmpty(where):
                return f"{self.slot(where)} is empty"
            case tree.SlotHolds(where, kind):
                return f"{self.slot(where)} holds {a_card(kind)}"
            case tree.AnyOf(conditions):
                return " or ".join(map(self.condition, conditions))
            case tree.Not(inner):
                return self.negation(inner)
        return self.added(condition)

    def negation(self, condition: tree.Condition) -> str:
        if isinstance(condition, tree.HasShareOfHp) and condition.percent:
            return (
                f"{does(condition.who, 'have')} {BEYOND[condition.bound]} {condition.percent}% HP"
            )
        words = self.condition(condition)
        verbs = {
            " is ": " is not ",
            " holds ": " does not hold ",
            " show ": " do not show ",
            " intends ": " does not intend ",
        }
        for verb, negated in verbs.items():
            if verb in words and not isinstance(condition, tree.Has):
                return words.replace(verb, negated, 1)
        return f"not {words}"

    def trigger(self, trigger: tree.Trigger) -> str:
        match trigger:
            case tree.At(moment):
                return moment.value
            case tree.Placed(kind, slot):
                return f"when you place {a_card(kind)}{self.in_slot(slot)}"
            case tree.Resolves(kind, slot):
                return f"when {a_card(kind)} resolves{self.in_slot(slot)}"
            case tree.Drawn(kind):
                return f"when you draw {a_card(kind)}"
            case tree.Discarded(kind):
                return f"when you discard {a_card(kind)}"
            case tree.Exhausted(kind):
                return f"when {a_card(kind)} is exhausted"
            case tree.Rolled(rerolls_only, shown):
                verb = "reroll" if rerolls_only else "roll"
                return f"when you {verb} {face(shown)}" if shown else f"when you {verb}"
            case tree.IsHit(who):
                return f"when {does(who, 'are')} hit"
            case tree.LosesHp(who):
                return f"when {does(who, 'lose')} HP"
        return self.added(trigger)

    def effects(self, effects: Iterable[tree.Effect]) -> str:
        """Where one has a duration, "then" keeps it from seeming to be for the others."""
        effects = list(effects)
        *first, last = map(self.effect, effects)
        if any(map(has_duration, effects)):
            return ", then ".join([*first, last])
        return f"{', '.join(first)} and {last}" if first else last

    def afresh(self, effects: Iterable[tree.Effect]) -> str:
        self.speaker = None
        return self.effects(effects)

    def given(self, conditions: Iterable[tree.Condition], word: str = "if") -> str:
        joined = " and ".join(map(self.condition, conditions))
        return f"{word} {joined}, " if joined else ""

    def branches(self, sentence: tree.Plain | tree.Triggered) -> str:
        match sentence:
            case tree.Plain(_, (tree.Lasts(passive, Duration(1, True)),)):
                effects = f"next turn, {self.passive(passive)}"
            case _:
                effects = self.effects(sentence.effects)
        first = self.given(sentence.conditions) + effects
        if not sentence.otherwise:
            return first
        return f"{first}. Otherwise, {self.afresh(sentence.otherwise)}"

    def cost(self, cost: tree.Pay | tree.GiveUpCard) -> str:
        if isinstance(cost, tree.Pay):
            return f"pay {cost.number} {name_of(cost.thing)}"
        which = a_card(cost.kind) if cost.number == 1 else f"{cost.number} {cards(cost.kind)}"
        return f"{'exhaust' if cost.exhausts else 'discard'} {which}"

    def costs(self, costs: Sequence[tree.Pay | tree.GiveUpCard]) -> str:
        each = list(map(self.cost, costs))
        if all(isinstance(cost, tree.Pay) for cost in costs):
            return f"costs {' and '.join(words.removeprefix('pay ') for words in each)}"
        return f"to place this, {' and '.join(each)}"

    def change(self, change: tree.Modifier | tree.Adds, noun: str) -> str:
        number = number_of(change)
        way = "more" if change.sign > 0 else "less"
        return f"{number}{'%' if change.percent else ''} {way} {noun}".strip() + per(change.amount)

    def price(self, modifier: tree.Modifier) -> str:
        one = PRICED.get(modifier.what) or cards(modifier.kind).removesuffix("s")
        is_free = modifier.percent and modifier.sign < 0 and modifier.amount == tree.Amount(100)
        if modifier.next_only:
            return (
                f"your next {one} {'is free' if is_free else 'costs ' + self.change(modifier, '')}"
            )
        return f"{one}s {'are free' if is_free else 'cost ' + self.change(modifier, '')}"

    def modifier(self, modifier: tree.Modifier) -> str:
        if modifier.what not in MODIFIED:
            return self.price(modifier)
        who, kind, slot = modifier.who, modifier.kind, modifier.slot
        verb, noun = MODIFIED[modifier.what]
        if kind is not None and verb == "take":
            by = self.change(replace(modifier, amount=tree.Amount(number_of(modifier))), noun)
            return f"{self.verb(who, verb)} {by} from {cards(kind)}{per(modifier.amount)}"
        if modifier.next_only and verb == "take":
            start = f"the next hit {does(who, verb)} deals"
        elif modifier.next_only:
            start = f"{WHOSE[who]} next {'hit' if kind is None else cards(kind)[:-1]} deals"
        elif slot is Near.ADJACENT:
            start = f"adjacent {cards(kind)} deal"
        elif slot is not None:
            start = f"the {cards(kind)[:-1]}{self.in_slot(slot)} deals"
        elif kind is not None:
            start = f"{cards(kind)} deal"
        else:
            start = does(who, verb) if self.names_owner else self.verb(who, verb)
        return f"{start} {self.change(modifier, noun)}"

    def passive(self, passive: tree.Passive) -> str:
        live = f"{passive.live.value}, " if passive.live else ""
        match passive:
            case tree.Triggered(trigger=trigger, once=once):
                limit = f"{once.value}, " if once else ""
                return f"{live}{limit}{self.trigger(trigger)}, {self.branches(passive)}"
            case tree.Modifier(conditions):
                words = self.modifier(passive)
            case tree.CannotGain(conditions, who, thing):
                what = "heal" if thing is Common.HP else f"gain {name_of(thing)}"
                self.speaker = who
                words = f"{does(who, 'cannot')} {what}"
            case tree.TakesAtMost(conditions, who, number, a_turn):
                each = "turn" if a_turn else "hit"
                words = f"{self.verb(who, 'take')} at most {number} damage a {each}"
            case _:
                return "the enemy skips its next action"
        return live + self.given(conditions, "while") + words

    def sentence(self, sentence: tree.Sentence) -> str:
        match sentence:
            case tree.Plain():
                return self.branches(sentence)
            case tree.NextTurn(conditions, effects):
                return f"{self.given(conditions)}next turn, {self.effects(effects)}"
            case tree.Choose(options):
                return f"choose one: {'; or '.join(map(self.afresh, options))}"
            case tree.Instead(conditions, effect):
                return f"{self.given(conditions)}{self.effect(effect)} instead"
            case tree.Adds(conditions, is_block):
                verb, noun = ("gain", "Block") if is_block else ("deal", "damage")
                return f"{self.given(conditions)}{verb} {self.change(sentence, noun)}"
            case tree.Passive():
                return self.passive(sentence)
            case tree.NewMove(once, cost, effects, conditions):
                limit = f"{once.value}, " if once else ""
                price = f"{self.cost(cost)} to " if cost else ""
                return f"{limit}{self.given(conditions)}you may {price}{self.effects(effects)}"
            case tree.Costs(costs):
                return self.costs(costs)
            case tree.When(conditions):
                return " and ".join(map(self.condition, conditions))
        return keyword_name(sentence)


def repeats_numbers(sentence: tree.Sentence, numbers: tree.Sentence, home: tree.Home) -> bool:
    """Whether a sentence says nothing but what some of the numbers stand for."""
    if not isinstance(sentence, tree.Plain) or sentence.conditions:
        return False

    def gist(effect: tree.Effect) -> tuple[object, ...]:
        return *kind_of(effect, home), getattr(effect, "amount", None), getattr(effect, "times", 1)

    said = list(map(gist, getattr(numbers, "effects", ())))
    return all(gist(effect) in said for effect in sentence.effects)


def could_ride(sentence: tree.Sentence, earlier: Sequence[tree.Sentence], home: tree.Home) -> bool:
    """Whether a modifier, with no subject, would add to an earlier effect."""
    if not isinstance(sentence, tree.Modifier) or sentence.live:
        return False
    is_block = sentence.what is Modified.BLOCK_GAINED
    adds = tree.Adds((), is_block, 1, sentence.amount)
    return (is_block or sentence.what is Modified.DAMAGE_DEALT) and bool(
        ridden(adds, earlier, home)
    )


def sentences_in_words(
    sentences: Sequence[tree.Sentence],
    home: tree.Home,
    vocabulary: Vocabulary,
    earlier: Sequence[tree.Sentence] = (),
) -> str:
    """`earlier` starts with what the numbers stand for."""
    spelt = []
    for at, sentence in enumerate(sentences):
        names_owner = could_ride(sentence, [*earlier, *sentences[:at]], home)
        words = Printer(vocabulary, names_owner=names_owner).sentence(sentence)
        if earlier and repeats_numbers(sentence, earlier[0], home):
            words = f"also {words}"
        spelt.append(words if home is tree.Home.WHEN else f"{capitalised(words)}.")
    return " ".join(spelt)


def printed(text: tree.Text, vocabulary: Vocabulary) -> str:
    return sentences_in_words(text.sentences, text.home, vocabulary, [shorthand(text.numbers)])
