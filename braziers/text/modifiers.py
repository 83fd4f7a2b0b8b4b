"""From what the grammar matched to modifiers and bent rules. See clauses.py."""

from dataclasses import replace
from typing import Any, NamedTuple

from braziers.text import tree
from braziers.text.clauses import ANY_CARDS, Cards, Change, Per
from braziers.text.effects import EffectClauses, Loss, Subject, each_loss
from braziers.text.matching import Said
from braziers.text.tree import Common, Duration, Home, Modified, Modifier, Once, Slot, Who

FREE = Change(100, True, -1)


class OwnChange(NamedTuple):
    """A "more" or "less" with no fighter named, which may be of an earlier effect alone."""

    modifier: Modifier
    must_ride: bool = False


class FirstEach(NamedTuple):
    """A modifier of the first hit, reroll or card of each turn, or of the fight."""

    modifier: Modifier
    period: Once | None


class Priced(NamedTuple):
    what: Modified
    kind: tree.CardKind | None = None


class ModifierClauses(EffectClauses):
    def change(self, number: int, way: int = 1, percent: Said | None = None) -> Change:
        return Change(number, percent is not None, way)

    def change_down(self, number: int, percent: Said | None = None) -> Change:
        return self.change(number, -1, percent)

    def modifier(
        self,
        who: Who,
        what: Modified,
        change: Change | None = None,
        per: Per | None = None,
        target: Who | None = None,
        **spelt: Any,
    ) -> Modifier:
        """The change is given whole, or as its `number`, `way` and `percent`."""
        is_dealt = what is Modified.DAMAGE_DEALT
        if target is not None and (not is_dealt or tree.same_fighter(who, target, self.home)):
            raise self.fault("a fighter's hits are on its opponent. Leave out whom they are on.")
        if change is None and "number" in spelt:
            change = self.change(spelt["number"], spelt.get("way", 1), spelt.get("percent"))
        number, percent, sign = change or FREE
        return Modifier((), who, what, sign, self.scaled(number, per), percent, span=self.span)

    def of_subject(
        self, what: Modified, verb: Said, subject: Subject | None = None, **by: Any
    ) -> Modifier | OwnChange:
        who = self.doer(subject, verb)
        modifier = self.modifier(Who.BEARER if who is None else who, what, **by)
        is_it = self.written.lower().startswith("it ") and self.home is Home.INTENT
        if (who is None or is_it) and what is not Modified.DAMAGE_TAKEN:
            is_card = self.home is Home.CARD and subject is not None
            return OwnChange(replace(modifier, who=Who.BEARER), must_ride=is_card)
        return modifier

    def deals(self, **parts: Any) -> Modifier | OwnChange:
        return self.of_subject(Modified.DAMAGE_DEALT, **parts)

    def takes(self, **parts: Any) -> Modifier | OwnChange:
        return self.of_subject(Modified.DAMAGE_TAKEN, **parts)

    def gains(self, **parts: Any) -> Modifier | OwnChange:
        return self.of_subject(Modified.BLOCK_GAINED, **parts)

    def plus_damage(self, **by: Any) -> OwnChange:
        return OwnChange(self.modifier(Who.BEARER, Modified.DAMAGE_DEALT, **by))

    def doubles_damage(self) -> OwnChange:
        return self.plus_damage(change=Change(100, True, 1))._replace(must_ride=True)

    def cards_deal(
        self,
        cards: Cards = ANY_CARDS,
        kinded: Cards | None = None,
        slot: Slot | None = None,
        **by: Any,
    ) -> Modifier:
        modifier = self.modifier(Who.YOU, Modified.DAMAGE_DEALT, **by)
        return replace(modifier, kind=(kinded or cards).kind, slot=slot)

    def attacks_deal(self, whose: Who | None = None, **by: Any) -> Modifier:
        if whose is None and self.home in (Home.INTENT, Home.TRAIT):
            said = self.written[0].lower() + self.written[1:]
            raise self.fault("whose are they?", f"the enemy's {said}", f"your {said}")
        return self.modifier(Who.BEARER if whose is None else whose, Modified.DAMAGE_DEALT, **by)

    def takes_from(self, who: Who, **by: Any) -> Modifier:
        return self.modifier(who, Modified.DAMAGE_TAKEN, **by)

    def takes_from_cards(
        self,
        verb: Said,
        change: Change,
        kinded: Cards,
        subject: Subject | None = None,
        per: Per | None = None,
    ) -> Modifier:
        who = self.doer(subject, verb)
        who = Who.BEARER if who is None else who
        if self.home is Home.STATUS and who is Who.BEARER:
            return replace(self.modifier(who, Modified.DAMAGE_TAKEN, change, per), kind=kinded.kind)
        if tree.side(who, self.home) is not Who.ENEMY:
            raise self.fault('cards hit only the enemy. Write "Agni cards deal 2 more damage".')
        return self.cards_deal(kinded, change=change, per=per)

    def block_gained(self, block: Said, who: Who = Who.BEARER) -> tuple[Who, Modified]:
        return who, Modified.BLOCK_GAINED

    def damage_taken(self, who: Who = Who.BEARER) -> tuple[Who, Modified]:
        return who, Modified.DAMAGE_TAKEN

    def damage_dealt(self, who: Who = Who.BEARER, whose: Who | None = None) -> tuple[Who, Modified]:
        if self.written.lower() == "damage":
            raise self.fault("which damage?", "damage dealt", "damage taken")
        return who if whose is None else whose, Modified.DAMAGE_DEALT

    def damage_changed(self, damage_of: tuple[Who, Modified], **by: Any) -> Modifier:
        return self.modifier(*damage_of, **by)

    # What happens once

    def only_once(
        self,
        modifier: Modifier,
        order: bool = False,
        duration: Duration | None = None,
        period: Once | None = None,
        **others: Any,
    ) -> tree.Lasts | FirstEach:
        """`order` is true for "first", and false for "next"."""
        modifier = replace(modifier, next_only=True)
        if order and duration is None:
            return FirstEach(modifier, period)
        if period:
            raise self.fault('for one in each turn or fight, write "first" and not "next".')
        return tree.Lasts(modifier, duration or Duration(None))

    def next_hit(
        self, who: Who | None = None, whose: Who | None = None, **parts: Any
    ) -> tree.Lasts | FirstEach:
        who = whose if who is None else who
        if who is None:
            who = Who.YOU if self.written.lower().startswith("your") else Who.BEARER
        return self.only_once(self.modifier(who, Modified.DAMAGE_DEALT, **parts), **parts)

    def next_hit_taken(self, who: Who | None = None, **parts: Any) -> tree.Lasts | FirstEach:
        if who is None:
            who = Who.BEARER if "order" in parts else Who.YOU
        return self.only_once(self.modifier(who, Modified.DAMAGE_TAKEN, **parts), **parts)

    def next_hit_reduced(self, **parts: Any) -> tree.Lasts | FirstEach:
        return self.next_hit_taken(way=-1, **parts)

    def next_card_deals(self, **parts: Any) -> tree.Lasts | FirstEach:
        return self.only_once(self.cards_deal(**parts), **parts)

    # Prices

    def rerolls(self) -> Priced:
        return Priced(Modified.REROLL_PRICE)

    def paid_draws(self) -> Priced:
        return Priced(Modified.DRAW_PRICE)

    def priced_cards(self, cards: Cards) -> Priced:
        return Priced(Modified.CARD_PRICE, cards.kind)

    def prices(self, priced: Priced, **by: Any) -> Modifier:
        return replace(self.modifier(Who.YOU, priced.what, **by), kind=priced.kind)

    def free_reroll(self) -> tree.Lasts | FirstEach:
        return self.next_price(self.rerolls())

    def next_price(self, one_priced: Priced, **parts: Any) -> tree.Lasts | FirstEach:
        return self.only_once(self.prices(one_priced, **parts), **parts)

    # Bent rules

    def bent_for(self, subject: Subject | None) -> Who | None:
        return subject.who if subject else self.speaker

    def cannot_gain(
        self, *others: tuple[Loss, ...], thing: Said, subject: Subject | None = None
    ) -> tuple[tree.CannotGain, ...]:
        things = [thing, *(loss.thing for loss in each_loss(others))]
        who = self.bent_for(subject)
        return tuple(tree.CannotGain((), *self.changed(who, each)) for each in things)

    def cannot_heal(
        self, subject: Subject | None = None, hp: Said | None = None
    ) -> tuple[tree.CannotGain, ...]:
        return self.cannot_gain(thing=self.as_said(Common.HP), subject=subject)

    def takes_at_most(
        self, number: int, cap: bool = False, subject: Subject | None = None
    ) -> tree.TakesAtMost:
        who = self.bent_for(subject)
        return tree.TakesAtMost((), Who.BEARER if who is None else who, number, cap)

    def skips(self, subject: Subject | None = None) -> tree.Lasts:
        is_named = "enemy" in self.written.lower() and subject is None
        who = Who.ENEMY if is_named else subject.who if subject else Who.BEARER
        if tree.side(who, self.home) is not Who.ENEMY:
            raise self.fault('only the enemy can skip: write "the enemy skips its next action".')
        return tree.Lasts(tree.SkipsAction(span=self.span), Duration(None))
