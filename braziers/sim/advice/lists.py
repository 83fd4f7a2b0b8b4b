"""The lists that `hint` and `review` give, which read in a cell as they do on the board."""

from collections.abc import Iterable, Mapping
from math import ceil, floor
from typing import TYPE_CHECKING

from braziers.play.notation import Move
from braziers.render.html import html
from braziers.sim.advice.review_words import HEADINGS, METHOD, Telling, percent

if TYPE_CHECKING:
    from braziers.sim.advice import Hint
    from braziers.sim.advice.reviews import Verdict


class Hints(list["Hint"]):
    def __init__(self, hints: Iterable["Hint"], words: Mapping[Move, str]) -> None:
        super().__init__(hints)
        self._words = words

    @property
    def heading(self) -> str:
        return "Win chance (95% interval) if greedy plays on:" if self else "The fight is over."

    def said(self, hint: "Hint") -> tuple[str, str, str]:
        """The move, its chance and its interval."""
        interval = f"{floor(100 * hint.low)}–{ceil(100 * hint.high)}"
        return self._words.get(hint.move, hint.move), percent(hint.chance), interval

    def __repr__(self) -> str:
        rows = list(map(self.said, self))
        width = max((len(words) for words, _, _ in rows), default=0)
        lines = [f"{words:{width}} {chance:>6}  {interval}" for words, chance, interval in rows]
        return "\n".join([self.heading, *lines])

    def _repr_html_(self) -> str:
        return html("hints", heading=self.heading, rows=list(map(self.said, self)))


class Review(list["Verdict"]):
    def __init__(self, verdicts: Iterable["Verdict"], telling: Telling) -> None:
        super().__init__(verdicts)
        self.telling = telling

    def __repr__(self) -> str:
        story, totals, sections, _ = self.telling
        lines = [story, totals]
        for title, moments, otherwise in sections:
            texts = [moment.text for moment in moments] or [otherwise]
            lines += ["", title, *(f"  {text}" for text in texts)]
        return "\n".join([*lines, "", METHOD]) if sections else story

    def _repr_html_(self) -> str:
        summary, totals, sections, rows = self.telling
        told = {"summary": summary, "totals": totals, "sections": sections, "rows": rows}
        return html("review", **told, headings=HEADINGS, method=METHOD)
