"""The base class of items, and the two simplest: a note and a design."""

from typing import Annotated, Any, ClassVar, Literal

import polars as pl
from pydantic import Field

from braziers.design import Design, from_data, to_data
from braziers.design.variant import differences, variation
from braziers.journal.held import Data, Held
from braziers.lab.fields import Text
from braziers.models import Model

OneDesign = Annotated[tuple[Any, ...], Field(min_length=1, max_length=1)]


class Item(Model, Held):
    """Something that is recorded and answers no question, as its file holds it."""

    kind: str
    title: Text
    sentence: Text = ""
    designs: Annotated[tuple[Any, ...], Field(max_length=0)] = ()

    depends_on_rules: ClassVar[bool] = False
    """Whether its entry records the version of the rules' code."""

    @staticmethod
    def data_of(thing: object) -> Data | None:
        """What a file would hold of the thing, if it is of this kind."""
        raise NotImplementedError

    def data(self) -> Data:
        return self.model_dump(exclude_defaults=True)


class Note(Item):
    """Its text is the entry's notes, and is edited as those are."""

    kind: Literal["note"]

    @staticmethod
    def data_of(thing: object) -> Data | None:
        return {"kind": "note", "title": "Note"} if isinstance(thing, str) else None

    def is_the_notes(self) -> bool:
        return True

    def why_no_rerun(self) -> str:
        return "a note asks no question."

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

    def why_no_rerun(self) -> str:
        return "a design asks no question. Ask one of it, as in bz.simulate(entry.content)."

    def table(self) -> pl.DataFrame:
        return pl.DataFrame([vars(card) for card in self.content().cards])

    def shown(self, whole: bool) -> Data:
        return {"title": "", "sentence": "", "sheet": self.content()._repr_html_()}

    def in_words(self) -> str:
        return "\n".join(map(str, differences(self.content())))
