"""How a ruleset declares a column that is counted from events, over a turn or a fight."""

from dataclasses import dataclass

from braziers.core.words import Event


@dataclass(frozen=True)
class Count:
    column: str
    meaning: str
    event: type[Event]
    field: str | None = None
    """The field to add up. With none, the events themselves are counted."""
    where: tuple[str, int] | None = None
    """Only the events in which this field has this value."""

    def read(self, event: Event) -> int:
        if type(event) is not self.event:
            return 0
        if self.where and getattr(event, self.where[0]) != self.where[1]:
            return 0
        return int(getattr(event, self.field)) if self.field else 1


def per_turn(column: str, event: type[Event], field: str = "amount", **where: int) -> Count:
    """A column of the per-turn table, which its own name explains."""
    meaning = column.replace("_", " ").capitalize()
    return Count(column, meaning, event, field, next(iter(where.items()), None))
