"""From what the grammar matched to effects. See clauses.py."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from braziers.errors import did_you_mean, nearest, quoted
from braziers.limits import MAX_HITS
from braziers.schema.vocabulary import Quantity
from braziers.text import tree
from braziers.text.clauses import ANY_CARDS, Cards, Measured, other_than
from braziers.text.conditions import ConditionClauses
from braziers.text.faults import Fix, TextError, asking
from braziers.text.matching import Said
from braziers.text.printing import WHO, Printer, name_of
from braziers.text.tree import Amount, Common, Die, Effect, Fate, Home, Slot, Status, Thing, Who
from braziers.text.words import is_form_of, plain

Effects = tuple[Effect, ...]
HELPFUL = (Common.HP, Common.BLOCK, *map(Status, ("Strength", "Regen", "Thorns")))
HARMFUL = (Common.WEAK, *map(Status, ("Poison", "Vulnerable")))
READ_ONLY = {
    Common.HAND: 'To get cards, write "draw".',
    Common.MISSING_HP: 'Write "heal", or "lose N HP".',
    Common.PIPS: 'To change the die, write "turn the number die up".',
    Common.REROLLS: 'For a free one, write "Your next reroll is free".',
}


class Subject(NamedTuple):
    who: Who
    is_this: bool = False
    """It is the card or the intent itself, as in "this deals 2 more damage"."""


class Loss(NamedTuple):
    thing: Said
    amount: Amount | None = None
    """None is all of it."""
    whose: Who | None = None
    is_half: bool = False


Losses = Measured | Loss | tuple[Loss, ...]


def each_loss(losses: tuple[Losses, ...]) -> list[Loss]:
    found: list[Loss] = []
    for loss in losses:
        if isinstance(loss, Measured):
            found += [Loss(loss.thing, loss.amount)] if loss.thing else []
        else:
            found += [loss] if isinstance(loss, Loss) else loss
    return found


class EffectClauses(ConditionClauses):
    def in_words(self, *effects: Effect) -> str:
        return Printer(self.scope.vocabulary).effects(effects)

    # Subjects

    def subject(self, who: Who) -> Subject:
        self.speaker = who
        self.speaker_is_plural = "you" in self.written.lower().split()
        return Subject(who)

    def this_subject(self) -> Subject:
        return Subject(Who.BEARER, is_this=True)

    def giver(self, who: Who = Who.BEARER) -> None:
        """The subject of a verb that only the owner does."""
        if not self.is_owner(who):
            raise self.fault(
                f'only the owner of {self.home.value} does this. Leave out "{WHO[who]}".'
            )

    def doer(self, subject: Subject | None, verb: Said) -> Who | None:
        """A verb with no subject has the sentence's last one, and must agree with it."""
        if subject is not None:
            return None if subject.is_this else subject.who
        if self.speaker is None:
            return None
        said = plain(verb.written)
        if said.endswith("s") != self.speaker_is_plural:
            return self.speaker
        if self.is_owner(self.speaker) and self.home is not Home.CARD and not said.endswith("s"):
            return self.speaker
        if self.speaker is Who.YOU and not said.endswith("s"):
            return self.speaker
        bare = said.removesuffix("s")
        ways = (
            (bare, f"the enemy {bare}s") if self.speaker is Who.YOU else (f"{bare}s", f"you {bare}")
        )
        problem = f'"{verb.written}" comes after "{WHO[self.speaker]}".'
        raise asking(problem, self.source, verb.span, ways)

    def changed(self, who: Who | None, thing: Said | None) -> tuple[Who, Thing]:
        """Whose thing is gained, lost or paid."""
        assert thing is not None
        if not tree.changes(thing.value):
            problem = f'{name_of(thing.value)} can only be read, as after "for each".'
            raise TextError(f"{problem} {READ_ONLY.get(thing.value, '')}".strip(), thing.span)
        if who is None:
            return Who.BEARER if tree.each_has(thing.value) else Who.YOU, thing.value
        return self.holder(who, thing.value), thing.value

    def check_is_you(self, subject: Subject | None) -> None:
        if subject and not subject.is_this and tree.side(subject.who, self.home) is not Who.YOU:
            raise self.fault('only you have cards. Write "you", or no subject.')

    # Damage

    def times(self, number: int) -> int:
        return self.at_most_of(number, MAX_HITS)

    def deal(
        self,
        verb: Said,
        amount: Measured,
        subject: Subject | None = None,
        target: Who | None = None,
        times: int = 1,
        pierces: bool = False,
    ) -> Effect:
        who = subject.who if subject else self.speaker if plain(verb.written)[-1] == "s" else None
        if who is not None and not self.is_owner(who):
            problem = f"only the owner of {self.home.value} deals its damage."
            raise self.fault(f'{problem} To hurt the owner, write "lose N HP".')
        hit = tree.Deal(amount.amount, times)
        target = next(each for each in (target, amount.target, Who.OPPONENT) if each is not None)
        if self.home is Home.STATUS and target in (Who.YOU, Who.ENEMY):
            loss = tree.Lose(Who.BEARER, Common.HP, amount.amount)
            problem = "either fighter may bear a status. Is its opponent hit, or its bearer hurt?"
            raise self.fault(problem, self.in_words(hit), self.in_words(loss))
        if not self.is_owner(target) and not pierces:
            return hit
        if times != 1:
            raise self.fault('only a hit repeats, and this is lost HP. Write "lose N HP".')
        return tree.Lose(target, Common.HP, amount.amount)

    def take(
        self, verb: Said, amount: Measured, subject: Subject | None = None, pierces: bool = False
    ) -> Effect:
        """Only the owner's opponent can be hit. Damage to anyone else is lost HP."""
        who = self.doer(subject, verb)
        who = Who.BEARER if who is None else who
        if tree.same_fighter(who, Who.OPPONENT, self.home) and not pierces:
            return tree.Deal(amount.amount)
        return tree.Lose(who, Common.HP, amount.amount)

    def hurt(self, verb: Said, amount: Measured) -> Effect:
        return tree.Lose(Who.BEARER, Common.HP, amount.amount)

    def both(self, both: Effect | Effects) -> Effects:
        effects = both if isinstance(both, tuple) else (both,)
        return tuple(
            replace(effect, who=self.holder(who, getattr(effect, "thing", Common.HP)))
            for who in self.fighters
            for effect in effects
            if isinstance(effect, tree.Gain | tree.Lose | tree.Heal | tree.Halve)
        )

    # Gains

    def uncounted(self, status: Said) -> Measured:
        return Measured(Amount(1), status)

    def same_again(self, number: int) -> Measured:
        """A number with no noun is of what was last gained."""
        gains = [*tree.within(self.earlier, tree.Gain), *tree.within(tuple(self.built), tree.Gain)]
        if len({gain.thing for gain in gains}) != 1:
            raise self.fault(f"{number} of what? Name it.")
        return Measured(Amount(number, span=self.span), self.as_said(gains[-1].thing))

    def given_to(self, who: Who | None, *goods: Measured) -> Effects:
        effects: list[Effect] = []
        for good in goods:
            to, thing = self.changed(who, good.thing)
            is_hp = thing is Common.HP
            effects.append(
                tree.Heal(to, good.amount) if is_hp else tree.Gain(to, thing, good.amount)
            )
        self.check_shared([good.amount for good in goods], effects)
        return tuple(effects)

    def check_shared(self, amounts: list[Amount], effects: Sequence[Any]) -> None:
        """With one verb, a number or a count that is given once may be meant for all."""
        first, last = amounts[0], amounts[-1]
        if last.count and not first.count and not last.base:
            shared = [each if each.count else replace(last, each=each.base) for each in amounts]
        elif last.span.start == last.span.end and first != last:
            shared = [each if each.span.end else first for each in amounts]
        else:
            return
        alike = [replace(one, amount=new) for one, new in zip(effects, shared, strict=True)]
        raise self.fault(
            "is that amount for each of them?", self.in_words(*effects), self.in_words(*alike)
        )

    def gain(self, *goods: Measured, verb: Said, subject: Subject | None = None) -> Effects:
        return self.given_to(self.doer(subject, verb), *goods)

    def apply(self, *goods: Measured, target: Who = Who.OPPONENT) -> Effects:
        return self.given_to(target, *goods)

    def apply_to(self, amount: Measured) -> Effects:
        return self.given_to(amount.target, amount)

    def add_goods(
        self, *goods: Measured, target: Who | None = None, verb: Said | None = None
    ) -> Effects:
        """With no fighter named, what helps is the owner's and what harms is the opponent's."""
        things = [good.thing.value for good in goods if good.thing]
        if target is not None:
            return self.given_to(target, *goods)
        if verb and not any(thing in HELPFUL or not tree.each_has(thing) for thing in things):
            return self.given_to(Who.OPPONENT, *goods)
        if not verb and all(thing in HELPFUL or not tree.each_has(thing) for thing in things):
            return self.given_to(None, *goods)
        if self.home is not Home.STATUS and all(thing in HARMFUL for thing in things):
            return self.given_to(Who.OPPONENT, *goods)
        ways = [self.in_words(*self.given_to(who, *goods)) for who in (None, Who.OPPONENT)]
        raise self.fault("who gets it?", *ways)

    def check_needs_no_verb(self) -> None:
        before = [part for part in self.built if isinstance(part, tree.Lose | tree.Pick)]
        if before or (self.speaker is not None and not self.is_owner(self.speaker)):
            raise self.fault("this needs a verb of its own.")

    def bare_goods(self, good: Measured, plus: Said | None = None) -> Effects:
        self.check_needs_no_verb()
        if plus and good.thing and good.thing.value not in HARMFUL:
            return self.given_to(None, good)
        is_dealt = any(isinstance(part, tree.Deal) for part in self.built)
        is_status = (
            good.thing and good.thing.value not in HELPFUL and tree.each_has(good.thing.value)
        )
        return self.add_goods(good, verb=good.thing if is_dealt and is_status else None)

    def named_first(self, status: Said, number: int) -> Effects:
        return self.bare_goods(Measured(Amount(number, span=self.span), status))

    def bare_damage(self, amount: Measured, times: int = 1) -> Effect:
        self.check_needs_no_verb()
        return tree.Deal(amount.amount, times)

    def bare_draw(self, amount: Measured) -> Effect:
        self.check_needs_no_verb()
        return tree.Draw(amount.amount)

    def afflict(self, verb: Said, who: Who, number: int | None = None) -> Effects:
        amount = Amount(1) if number is None else Amount(number, span=self.span)
        return self.given_to(who, Measured(amount, verb))

    def become(self, adjective: Said, subject: Subject | None = None) -> Effects:
        return self.given_to(subject.who if subject else self.speaker, self.uncounted(adjective))

    def block(self, verb: Said, amount: Measured, subject: Subject | None = None) -> Effects:
        if any(is_form_of(verb.written, name) for name in self.scope.statuses):
            raise self.fault('this needs a verb, such as "gain" or "apply".')
        return self.gain(
            amount._replace(thing=self.as_said(Common.BLOCK)), verb=verb, subject=subject
        )

    def increase(self, thing: Said, number: int, whose: Who | None = None) -> Effects:
        good = Measured(Amount(number, span=self.span), thing)
        if (who := self.implied(thing, whose)) is None:
            return self.add_goods(good)
        return self.given_to(who, good)

    def heal(
        self, verb: Said, amount: Measured, subject: Subject | None = None, who: Who | None = None
    ) -> tree.Heal:
        who = self.doer(subject, verb) if who is None else who
        return tree.Heal(Who.BEARER if who is None else who, amount.amount)

    def heal_total(
        self,
        verb: Said,
        total: Amount,
        subject: Subject | None = None,
        who: Who | None = None,
        hp: Said | None = None,
    ) -> Effect:
        return self.heal(verb, Measured(total), subject, who)

    def heal_fully(
        self,
        verb: Said,
        subject: Subject | None = None,
        who: Who | None = None,
        hp: Said | None = None,
    ) -> Effect:
        who = self.heal(verb, Measured(Amount(0)), subject, who).who
        return tree.Heal(who, Amount(0, 1, 1, tree.Count(who, Common.MISSING_HP)))

    # Losses

    def all_of(
        self,
        *others: tuple[Loss, ...],
        thing: Said | None = None,
        status: Said | None = None,
        whose: Who | None = None,
    ) -> tuple[Loss, ...]:
        things = [thing or status, *(loss.thing for loss in each_loss(others))]
        return tuple(Loss(each, None, whose) for each in things if each)

    def half_of(self, thing: Said, whose: Who | None = None) -> Loss:
        return Loss(thing, None, whose, is_half=True)

    def some_of(self, number: int, whose: Who, thing: Said) -> Loss:
        return Loss(thing, Amount(number, span=self.span), whose)

    def lost(self, who: Who | None, loss: Loss) -> Effect:
        who, thing = self.changed(who if loss.whose is None else loss.whose, loss.thing)
        if loss.is_half and "rounded down" in self.written.lower():
            return tree.Lose(who, thing, Amount(0, 1, 2, tree.Count(who, thing)))
        if loss.is_half:
            return tree.Halve(who, thing)
        is_kept = thing is Common.HP or (isinstance(thing, Quantity) and not thing.lose_all)
        if loss.amount is None and is_kept:
            raise self.fault(f'"all" is not for {name_of(thing)}: give a number.')
        return tree.Lose(who, thing, loss.amount)

    def lose(self, *losses: Losses, verb: Said, subject: Subject | None = None) -> Effects:
        who = self.doer(subject, verb)
        return tuple(self.lost(who, loss) for loss in each_loss(losses))

    def spend(self, *losses: Losses, subject: Subject | None = None) -> Effects:
        effects = tuple(self.lost(subject and subject.who, loss) for loss in each_loss(losses))
        if all(loss.amount is None for loss in each_loss(losses)) or self.home is not Home.CARD:
            return effects
        loss = self.in_words(*effects)
        problem = "is it paid to place the card, or lost as the card resolves?"
        raise self.fault(problem, loss.replace("lose", "costs", 1), loss)

    def implied(self, thing: Said, who: Who | None) -> Who | None:
        """Whose a thing is: as named, or else as the text last spoke of it."""
        if who is not None or not tree.each_has(thing.value):
            return Who.YOU if who is None else who
        parts = (*tree.within(self.earlier[1:], tree.Node), *self.built)
        holders = {
            tree.side(part.who, self.home): part.who
            for part in parts
            if isinstance(part, tree.Count | tree.Gain) and part.thing == thing.value
        }
        if self.home is Home.STATUS and (
            not holders or thing.value == Status(self.scope.own_status)
        ):
            return Who.BEARER
        return next(iter(holders.values())) if len(holders) == 1 else None

    def remove(self, *losses: Losses, who: Who | None = None, whose: Who | None = None) -> Effects:
        who = whose if who is None else who
        if who is None and self.written.lower().startswith(("cleanse", "cure")):
            who = Who.BEARER
        each = each_loss(losses)
        holders = [self.implied(one.thing, who if one.whose is None else one.whose) for one in each]
        if None in holders:
            ways = (self.in_words(*(self.lost(who, one) for one in each)) for who in self.fighters)
            raise self.fault("who loses it?", *ways)
        return tuple(map(self.lost, holders, each))

    def remove_some(self, whole: tuple[Loss], number: int, whose: Who) -> Effects:
        return self.reduce(whole[0].thing, number, whose)

    def reduce(self, thing: Said, number: int, whose: Who | None = None) -> Effects:
        return self.remove(Loss(thing, Amount(number, span=self.span), whose))

    def last_thing(self) -> tuple[Who, Said]:
        """What "it" stands for."""
        parts = self.built
        held = {
            (each.who, each.thing) for each in parts if isinstance(each, tree.Count | tree.Gain)
        }
        if not held and self.scope.own_status and self.home is Home.STATUS:
            held = {(Who.BEARER, Status(self.scope.own_status))}
        if len(held) != 1:
            raise self.fault('what is "it"? Name it, and say whose it is.')
        who, thing = held.pop()
        return who, self.as_said(thing)

    def doubles_damage(self) -> Any:
        raise NotImplementedError

    def remove_it(self) -> Effect:
        who, thing = self.last_thing()
        return self.lost(who, Loss(thing))

    def double_it(self) -> Any:
        before = [
            each
            for each in tree.within(self.earlier[-1:], tree.Node)
            if isinstance(each, tree.Effect)
        ]
        is_named = any(
            isinstance(each, tree.Count) and each.thing is not Common.HP for each in self.built
        )
        if len(before) == 1 and isinstance(before[0], tree.Deal) and not is_named:
            return self.doubles_damage()
        if any(isinstance(part, tree.Deal | tree.Gain) for part in self.built):
            raise self.fault('is "it" the amount, or all that there is? Name it.')
        who, thing = self.last_thing()
        return self.double(thing, who)

    def halve_it(self) -> Effect:
        who, thing = self.last_thing()
        return self.halve(thing, who)

    def reduce_it(self, number: int) -> Effects:
        who, thing = self.last_thing()
        return self.reduce(thing, number, who)

    def scaling(self, kind: type[tree.Double | tree.Halve], thing: Said, who: Who | None) -> Effect:
        if (who := self.implied(thing, who)) is None:
            ways = (self.in_words(kind(*self.changed(who, thing))) for who in self.fighters)
            raise self.fault(f"whose {name_of(thing.value)}?", *ways)
        return kind(*self.changed(who, thing))

    def double(self, thing: Said, who: Who | None = None, whose: Who | None = None) -> Effect:
        return self.scaling(tree.Double, thing, whose if who is None else who)

    def halve(self, thing: Said, who: Who | None = None, whose: Who | None = None) -> Effect:
        return self.scaling(tree.Halve, thing, whose if who is None else who)

    def steal(self, good: Measured, who: Who = Who.OPPONENT) -> Effects:
        halves = (
            tree.Lose(*self.changed(who, good.thing), good.amount),
            *self.given_to(other_than(who), good),
        )
        problem = "text cannot take only as much as there is. These take and give the whole amount."
        raise self.fault(problem, self.in_words(*halves))

    def steal_all(self, thing: Said, who: Who = Who.OPPONENT, whose: Who | None = None) -> Effects:
        who, taken = self.changed(who if whose is None else whose, thing)
        everything = Measured(Amount(0, 1, 1, tree.Count(who, taken), span=self.span), thing)
        return *self.given_to(other_than(who), everything), self.lost(who, Loss(thing))

    # Cards and dice

    def draw(self, amount: Measured, subject: Subject | None = None) -> Effect:
        self.check_is_you(subject)
        return tree.Draw(amount.amount)

    def add(self, pile: tree.Pile, n: int = 1, name: Said | None = None) -> Effect:
        if pile is tree.Pile.SHUFFLED and " on " in f"{self.written} ".replace(" onto ", " on "):
            pile = tree.Pile.DRAW
        return tree.AddCards(n, name and self.card_named(name), pile)

    def shuffle(self, pile: tree.Pile, n: int = 1, name: Said | None = None) -> Effect:
        return tree.AddCards(n, name and self.card_named(name), pile)

    def card_named(self, name: Said) -> str:
        cards = self.scope.cards
        exact = [card for card in cards if plain(card) == plain(name.value)]
        if found := exact or [card for card in cards if is_form_of(name.value, card)]:
            return found[0]
        problem = f"{quoted(name.value)} is not a card of this design."
        if near := nearest(name.value, cards):
            fix = Fix(name.span, f'"{near[0]}"')
            raise TextError(f"{problem} {did_you_mean(near)}", fix.span, fix)
        raise TextError(f"{problem} Make it first, with 0 copies.", name.span)

    def pick(self, fate: Fate, amount: Measured, subject: Subject | None = None) -> Effect:
        self.check_is_you(subject)
        return tree.Pick(fate, amount.amount, self.outside_slots(amount.cards))

    def pick_for_top(self, amount: Measured, subject: Subject | None = None) -> Effect:
        return self.pick(Fate.ON_TOP, amount, subject)

    def pick_for_hand(self, amount: Measured, subject: Subject | None = None) -> Effect:
        return self.pick(Fate.TO_HAND, amount, subject)

    def empty_hand(
        self, fate: Fate, cards: Cards = ANY_CARDS, subject: Subject | None = None
    ) -> Effect:
        return tree.EmptyHand(fate, self.outside_slots(cards))

    def empty_slot(self, occupants: Slot, fate: Fate = Fate.EXHAUST) -> Effect:
        return tree.EmptySlot(fate, occupants)

    def return_slot(self, occupants: Slot) -> Effect:
        return tree.EmptySlot(Fate.TO_HAND, occupants)

    def check_it_is_this(self) -> None:
        others = tree.SlotHolds | tree.Placed | tree.Resolves | tree.Drawn | tree.Discarded
        has_others = any(
            isinstance(part, others | tree.AddCards | tree.Pick) for part in self.built
        )
        if has_others and "it" in self.written.lower().split()[:2]:
            raise self.fault('which card is "it"? Write "this", or "the card in" a slot.')

    def exhaust_this(self) -> tree.Exhaust:
        self.check_it_is_this()
        return tree.Exhaust()

    def leaves(self, fate: Fate = Fate.TO_HAND) -> Effect:
        self.check_it_is_this()
        return tree.Leaves(fate)

    def discard_this(self) -> Effect:
        return self.leaves(Fate.DISCARD)

    def move_this(self, slot: Slot) -> Effect:
        if slot is tree.Near.THIS:
            raise self.fault('it is there already. To keep it there, write "Stays".')
        return tree.MoveThis(slot)

    def set_die(self, die: Die, face: tree.Face) -> Effect:
        return tree.SetDie(self.on_die(die, face))

    def reroll(self, die: Die | None = None) -> Effect:
        return tree.RerollDie(die)
