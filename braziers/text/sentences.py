"""From what the grammar matched to effects and sentences. See clauses.py."""

from dataclasses import dataclass, replace

from lark import Token

from braziers.core.elements import Element
from braziers.errors import did_you_mean, nearest, quoted
from braziers.limits import MAX_HITS
from braziers.schema.vocabulary import Kind, Quantity
from braziers.text import tree
from braziers.text.clauses import CardKind, Clauses, Per, number_of, span_of
from braziers.text.faults import Fix, TextError
from braziers.text.lexicon import Lexicon, Walk
from braziers.text.printing import WHO, name_of
from braziers.text.tree import Amount, Common, Die, Home, Modified, Once, Span, Thing, Who
from braziers.text.words import plain

Effects = tuple[tree.Effect, ...]
Conditions = tuple[tree.Condition, ...] | None
AmountOf = tuple[Amount, Token]
Change = tuple[int, bool, int]


@dataclass(frozen=True)
class Otherwise(tree.Node):
    """It becomes a part of the sentence before it."""

    effects: Effects


class Sentences(Clauses):
    # Subjects

    def subject(self, span: Span, who: Who) -> Who:
        self.speaker = who
        return who

    def doer(self, subject: Who | None, verb: Token) -> Who | None:
        """A verb with no subject has the sentence's last one, and must agree with it."""
        if subject is not None or self.speaker is None:
            return subject
        said = plain(verb)
        if said.endswith("s") == (self.speaker is Who.YOU):
            bare = said.removesuffix("s")
            same, other = (bare, f"the enemy {bare}s")
            if self.speaker is not Who.YOU:
                same, other = f"{bare}s", f"you {bare}"
            problem = f'"{verb}" comes after "{WHO[self.speaker]}". Write "{same}", or "{other}".'
            raise TextError(
                problem, span_of(verb), *(Fix(span_of(verb), way) for way in (same, other))
            )
        return self.speaker

    def changed(self, who: Who | None, thing: Token, span: Span) -> tuple[Who, Thing]:
        """Whose thing is gained, lost or paid."""
        if not tree.changes(thing.value):
            problem = f'{name_of(thing.value)} can only be read, as after "for each".'
            raise TextError(f"{problem} {READ_ONLY.get(thing.value, '')}".strip(), span_of(thing))
        if who is None:
            return Who.BEARER if tree.each_has(thing.value) else Who.YOU, thing.value
        return self.holder(who, thing.value, span), thing.value

    # Effects

    def effects(self, span: Span, *effects: tree.Effect) -> Effects:
        return effects

    def times(self, span: Span, times: Token) -> int:
        return number_of(times, MAX_HITS)

    def deal(
        self, span: Span, who: Who | None, verb: Token, amount: AmountOf, times: int | None
    ) -> tree.Deal:
        if plain(verb).endswith("s"):
            who = self.speaker
        if who is not None and not tree.same_fighter(who, Who.BEARER, self.home):
            problem = f"only the owner of {self.home.value} deals its damage."
            raise TextError(f'{problem} To hurt the owner, write "lose N HP".', span)
        return tree.Deal(amount[0], 1 if times is None else times, span=span)

    def deal_to(
        self,
        span: Span,
        who: Who | None,
        verb: Token,
        amount: AmountOf,
        target: Who,
        times: int | None,
    ) -> tree.Deal:
        if not tree.same_fighter(target, Who.OPPONENT, self.home):
            loses = "you lose" if target is Who.YOU else f"{WHO[target]} loses"
            problem = "damage is dealt to the owner's opponent."
            raise TextError(
                f'{problem} Leave out "to {WHO[target]}", or write "{loses} N HP".', span
            )
        return self.deal(span, who, verb, amount, times)

    def given(self, span: Span, who: Who | None, amount: AmountOf) -> tree.Gain:
        if amount[1].value is Common.HP:
            raise TextError('HP is healed, not gained: write "heal N".', span)
        return tree.Gain(*self.changed(who, amount[1], span), amount[0], span=span)

    def gain(self, span: Span, who: Who | None, verb: Token, amount: AmountOf) -> tree.Gain:
        if amount[1].value is Common.HP:
            heal = "heals" if plain(verb).endswith("s") else "heal"
            heal = heal.title() if verb[0].isupper() else heal
            problem = f'HP is healed, not gained: write "{heal}".'
            raise TextError(problem, span_of(verb), Fix(span_of(verb), heal))
        return self.given(span, self.doer(who, verb), amount)

    def gained(self, span: Span, place: int, number: Token, per: Per | None) -> tree.Gain:
        amount, _ = self.amount(span, number_of(number), per)
        return tree.Gain(Who.YOU, self.scope.vocabulary.counts[place], amount, span=span)

    def apply(self, span: Span, amount: AmountOf) -> tree.Gain:
        return self.given(span, Who.OPPONENT, amount)

    def apply_to(self, span: Span, amount: AmountOf, who: Who) -> tree.Gain:
        return self.given(span, who, amount)

    def lose(self, span: Span, who: Who | None, verb: Token, amount: AmountOf) -> tree.Lose:
        return tree.Lose(*self.changed(self.doer(who, verb), amount[1], span), amount[0], span=span)

    def lose_all(self, span: Span, who: Who | None, verb: Token, thing: Token) -> tree.Lose:
        who, lost = self.changed(self.doer(who, verb), thing, span)
        if lost is Common.HP or (isinstance(lost, Quantity) and not lost.lose_all):
            raise TextError(f'"all" is not for {name_of(lost)}: give a number.', span)
        return tree.Lose(who, lost, None, span=span)

    def heal(self, span: Span, who: Who | None, verb: Token, amount: AmountOf) -> tree.Heal:
        who = self.doer(who, verb)
        return tree.Heal(Who.BEARER if who is None else who, amount[0], span=span)

    def draw(self, span: Span, who: Who | None, amount: AmountOf) -> tree.Draw:
        if who is not None and tree.side(who, self.home) is not Who.YOU:
            raise TextError('only you have cards: write "draw", or "you draw".', span)
        return tree.Draw(amount[0], span=span)

    def add(self, span: Span, copies: int, name: Token, pile: tree.Pile) -> tree.AddCards:
        for card in self.scope.cards:
            if plain(card) == plain(name.value):
                return tree.AddCards(copies, card, pile, span=span)
        problem = f"{quoted(name.value)} is not a card of this design."
        if near := nearest(name.value, self.scope.cards):
            fix = Fix(span_of(name), f'"{near[0]}"')
            raise TextError(f"{problem} {did_you_mean(near)}", fix.span, fix)
        raise TextError(f"{problem} Make it first, with 0 copies.", span_of(name))

    def set_die(self, span: Span, die: Die, face: tree.Face) -> tree.SetDie:
        return tree.SetDie(self.on_die(span, die, face), span=span)

    def turn_up(self, span: Span) -> tree.TurnDie:
        return tree.TurnDie(1, span=span)

    def turn_down(self, span: Span) -> tree.TurnDie:
        return tree.TurnDie(-1, span=span)

    # Modifiers

    def change(self, span: Span, number: Token, percent: Token | None, sign: int) -> Change:
        return number_of(number), percent is not None, sign

    def modifier(
        self, span: Span, who: Who | None, what: Modified, change: Change, per: Per | None
    ) -> tree.Modifier:
        number, percent, sign = change
        amount, _ = self.amount(span, number, per)
        return tree.Modifier((), Who.BEARER if who is None else who, what, sign, amount, percent)

    def deals(self, span: Span, who: Who | None, _: Token, by: Change, per: Per) -> tree.Modifier:
        return self.modifier(span, who, Modified.DAMAGE_DEALT, by, per)

    def takes(self, span: Span, who: Who | None, by: Change, per: Per) -> tree.Modifier:
        return self.modifier(span, who, Modified.DAMAGE_TAKEN, by, per)

    def gains(self, span: Span, who: Who | None, _: Token, by: Change, per: Per) -> tree.Modifier:
        return self.modifier(span, who, Modified.BLOCK_GAINED, by, per)

    def cards_deal(self, span: Span, kind: Token, _: Token, by: Change, per: Per) -> tree.Modifier:
        modifier = self.modifier(span, Who.YOU, Modified.DAMAGE_DEALT, by, per)
        return replace(modifier, kind=kind.value)

    # Costs

    def pay(self, span: Span, number: int, thing: Token) -> tree.Pay:
        return tree.Pay(self.changed(None, thing, span)[1], number, span=span)

    def give_up(self, card: CardKind, exhausts: bool) -> tree.GiveUpCard:
        span, kind = card
        if isinstance(kind, Kind):
            problem = f'a card in hand is not yet {kind.word}. Name an element, or write "a card".'
            raise TextError(problem, span, Fix(span, "a card"))
        return tree.GiveUpCard(exhausts, None if kind is None else Element(kind), span=span)

    def discard_card(self, span: Span, card: CardKind) -> tree.GiveUpCard:
        return self.give_up(card, exhausts=False)

    def exhaust_card(self, span: Span, card: CardKind) -> tree.GiveUpCard:
        return self.give_up(card, exhausts=True)

    # Sentences

    def plain(self, span: Span, conditions: Conditions, effects: Effects) -> tree.Plain:
        return tree.Plain(conditions or (), effects, span=span)

    def plain_if_last(self, span: Span, effect: tree.Effect, given: Conditions) -> tree.Plain:
        return self.plain(span, given, (effect,))

    def otherwise(self, span: Span, effects: Effects) -> Otherwise:
        return Otherwise(effects, span=span)

    def next_turn(self, span: Span, conditions: Conditions, effects: Effects) -> tree.NextTurn:
        return tree.NextTurn(conditions or (), effects, span=span)

    def next_turn_last(self, span: Span, effect: tree.Effect) -> tree.NextTurn:
        return self.next_turn(span, None, (effect,))

    def triggered(
        self, span: Span, trigger: tree.Trigger, conditions: Conditions, effects: Effects
    ) -> tree.Triggered:
        return tree.Triggered(trigger, conditions or (), effects, span=span)

    def triggered_if_last(
        self, span: Span, trigger: tree.Trigger, effect: tree.Effect, conditions: Conditions
    ) -> tree.Triggered:
        return self.triggered(span, trigger, conditions, (effect,))

    def triggered_once(
        self, span: Span, once: Once, trigger: tree.Trigger, given: Conditions, effects: Effects
    ) -> tree.Triggered:
        return replace(self.triggered(span, trigger, given, effects), once=once)

    def triggered_once_last(
        self, span: Span, trigger: tree.Trigger, once: Once, given: Conditions, effects: Effects
    ) -> tree.Triggered:
        return self.triggered_once(span, once, trigger, given, effects)

    def new_move(
        self, span: Span, once: Once, cost: tree.Pay | tree.GiveUpCard | None, effects: Effects
    ) -> tree.NewMove:
        return tree.NewMove(once, cost, effects, span=span)

    def modifies(self, span: Span, given: Conditions, modifier: tree.Modifier) -> tree.Modifier:
        return replace(modifier, conditions=given or (), span=span)

    def modifies_while_last(
        self, span: Span, modifier: tree.Modifier, conditions: Conditions
    ) -> tree.Modifier:
        return self.modifies(span, conditions, modifier)

    def exhaust(self, span: Span) -> tree.Exhaust:
        return tree.Exhaust(span=span)

    def stays(self, span: Span) -> tree.Stays:
        return tree.Stays(span=span)

    def when(self, span: Span, conditions: tuple[tree.Condition, ...]) -> tree.When:
        return tree.When(conditions, span=span)


def sentence_of(source: str, walk: Walk, home: Home, lexicon: Lexicon) -> tree.Sentence | Otherwise:
    matched = lexicon.grammar.matched(walk.tokens, home)
    sentence: tree.Sentence | Otherwise = Sentences(source, home, lexicon.scope).build(matched)
    return sentence


READ_ONLY = {
    Common.HAND: 'To get cards, write "draw".',
    Common.MISSING_HP: 'Write "heal", or "lose N HP".',
    Common.PIPS: 'To change the die, write "turn the number die up".',
    Common.REROLLS: 'To change a die, write "set the number die to 1".',
}
