"""The lists that `hint` and `review` give, which read in a cell as they do on the board."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from math import ceil, floor
from typing import TYPE_CHECKING

from braziers.design.html import PLAIN
from braziers.play.notation import Move
from braziers.sim.advice.review_words import HEADINGS, METHOD, Telling, percent

if TYPE_CHECKING:
    from braziers.sim.advice import Hint
    from braziers.sim.advice.reviews import Verdict


def tag(name: str, text: object) -> str:
    return f'<{name} style="text-align:left">{escape(str(text))}</{name}>'


def table(rows: Iterable[Sequence[object]], headings: Sequence[object] = ()) -> str:
    head = "".join(tag("th", heading) for heading in headings)
    body = "".join(f"<tr>{''.join(tag('td', cell) for cell in row)}</tr>" for row in rows)
    return f"<table>{head and f'<thead><tr>{head}</tr></thead>'}<tbody>{body}</tbody></table>"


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
        return f'<div class="{PLAIN}">{tag("p", self.heading)}{table(map(self.said, self))}</div>'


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
        story, totals, sections, rows = self.telling
        parts = [f"<p>{tag('b', story)}</p>"]
        if rows:
            parts.append(tag("p", totals))
            for title, moments, otherwise in sections:
                texts = [moment.text for moment in moments] or [otherwise]
                parts.append(f"{tag('b', title)}<ul>{''.join(tag('li', t) for t in texts)}</ul>")
            parts.append(f"<details><summary>Every move</summary>{table(rows, HEADINGS)}</details>")
            parts.append(f"<p>{tag('small', METHOD)}</p>")
        return f'<div class="{PLAIN}">{"".join(parts)}</div>'
