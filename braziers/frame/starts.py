"""Setting up a fight of a designer's ruleset at a scenario's position."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field, create_model

from braziers.core.elements import SLOTS, WHEEL
from braziers.core.fight import NO_CARD, Fight
from braziers.core.words import Names
from braziers.limits import MAX_AMOUNT
from braziers.models import Amount, Flag, Model, Name, between
from braziers.schema.own import Kept
from braziers.schema.ruleset import Starts
from braziers.schema.start import CommonStart, EachSlot, arrange_common

Signed = Annotated[int, between(-MAX_AMOUNT, MAX_AMOUNT)]


class SlotStart(Model):
    card: Name | None = None


class PlainStart(CommonStart):
    slots: EachSlot[SlotStart] = (None,) * SLOTS


def arrange_plain(fight: Fight, start: PlainStart, names: Names) -> None:
    for slot, given in zip(fight.slots, start.slots, strict=True):
        slot.card = names.card(given.card) if given and given.card else NO_CARD
    arrange_common(fight, start, names, [slot.card for slot in fight.slots])


def type_of(kept: Kept) -> Any:
    one: Any = Flag if isinstance(kept.start, bool) else Amount if kept.is_resource else Signed
    if kept.per == "element":
        elements: dict[str, Any] = dict.fromkeys(WHEEL, (one | None, None))
        return create_model(kept.label, __base__=Model, **elements)
    return (
        Annotated[tuple[one, ...], Field(min_length=SLOTS, max_length=SLOTS)] if kept.per else one
    )


def with_kept(base: Starts, kept: Sequence[Kept]) -> Starts:
    """What a position leaves out stays at its start."""
    model, arrange_base = base

    def arrange(fight: Any, start: Any, names: Names) -> None:
        arrange_base(fight, start, names)
        for each in kept:
            given = getattr(start, each.name)
            if given is not None:
                by_element = vars(given).values() if each.per == "element" else given
                for at, value in enumerate(by_element if each.per else [given], each.offset):
                    fight.own[at] = fight.own[at] if value is None else value

    own: dict[str, Any] = {each.name: (type_of(each) | None, None) for each in kept}
    return create_model("Start", __base__=model, **own), arrange
