"""What every item can do, and the two simplest."""

from typing import Annotated, Any, Literal

import polars as pl
from pydantic import Field

from braziers.checks import Model
from braziers.design import Design, from_data, to_data
from braziers.design.variant import differences, variation
from braziers.lab.fields import Text

Data = dict[str, Any]
OneDesign = Annotated[tuple[Any, ...], Field(min_length=1, max_length=1)]


class Item(Model):
    """Something that is recorded and answers no question, as its file holds it."""

    kind: str
    title: Text
    sentence: Text = ""
    designs: Annotated[tuple[Any, ...], Field(max_length=0)] = ()

    @staticmethod
    def data_of(thing: object) -> Data | None:
        """What a file would hold of the thing, if it is of this kind."""
        raise NotImplementedError

    def data(self) -> Data:
        return self.model_dump(exclude_defaults=True)

    def content(self) -> Any:
        """The thing itself."""

    def table(self) -> pl.DataFrame:
        return pl.DataFrame()

    def chart(self) -> Any:
        """An Altair chart, if it has one."""

    def searched(self) -> list[str]:
        """More words for a search. It raises a ValueError if the item cannot be read."""
        return []

    def shown(self, whole: bool) -> Data:
        """The parts of `entry.jinja` that it fills. Unless `whole`, a long table is cut short."""
        return {}

    def in_words(self) -> str:
        """What one cell of a spreadsheet can say of it, beyond its sentence."""
        return ""

    def identity(self) -> object:
        """What, besides its designs, is the same if the same thing is recorded again."""
        return self.kind


class Note(Item):
    """Its text is the entry's notes, and is edited as those are."""

    kind: Literal["note"]

    @staticmethod
    def data_of(thing: object) -> Data | None:
        return {"kind": "note", "title": "Note"} if isinstance(thing, str) else None

    def shown(self, whole: bool) -> Data:
        return {"title": ""}


class BareDesign(Item):
    kind: Literal["design"]
    designs: OneDesign

    @staticmethod
    def data_of(thing: object) -> Data | None:
        if not isinstance(thing, Design):
            return None
        sentence = f"{variation(thing) or 'The default design'}."
        designs = [to_data(thing)]
        return {"kind": "design", "title": thing.name, "sentence": sentence, "designs": designs}

    def content(self) -> Design:
        return from_data(self.designs[0])

    def table(self) -> pl.DataFrame:
        return pl.DataFrame([vars(card) for card in self.content().cards])

    def shown(self, whole: bool) -> Data:
        return {"title": "", "sentence": "", "sheet": self.content()._repr_html_()}

    def in_words(self) -> str:
        return "\n".join(map(str, differences(self.content())))
