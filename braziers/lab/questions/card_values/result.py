"""What `card_values` returns."""

from collections.abc import Iterator
from typing import Any

import polars as pl

from braziers.lab.questions.card_values import words
from braziers.lab.questions.card_values.findings import Ranking
from braziers.lab.result import Headline, Question, Result, table_data
from braziers.lab.variants.verdicts import Verdict
from braziers.stats.wording import listed

NOT_ASKED = (None, None, None)
CARD_COLUMNS = {
    **dict.fromkeys(["card", "verdict"], str),
    **dict.fromkeys(["worth", "low", "high"], float),
    **dict.fromkeys(["casual", "casual_low", "casual_high"], float),
}
PAIR_COLUMNS = {
    **dict.fromkeys(["first", "second", "verdict"], str),
    **dict.fromkeys(["synergy", "low", "high"], float),
    **dict.fromkeys(["together", "together_low", "together_high"], float),
    **dict.fromkeys(["apart", "apart_low", "apart_high"], float),
}


class CardValues(Result):
    """A pool of cards, best first. All the intervals of `table` and `pairs` hold together."""

    def __init__(self, question: Question, ranking: Ranking) -> None:
        self.question = question
        self.title = words.title(ranking)
        self._words = words.sentence(ranking)
        self.caveats = words.caveats(ranking)
        self.findings = ranking.stored()
        self.headlines = tuple(headlines_of(ranking))
        self.must_haves = ranking.names(Verdict.MUST_HAVE)
        self.traps = ranking.names(Verdict.TRAP)
        self.table = cards_table(ranking)
        self.pairs = pairs_table(ranking)
        """For each pair, how much more it is worth together than apart."""

    def _chart_data(self) -> dict[str, Any]:
        return {"panels": {"tables": {"pairs": table_data(self.pairs)}}}


def headlines_of(ranking: Ranking) -> Iterator[Headline]:
    for value in ranking.cards:
        yield Headline(f"Worth of {value.card}", "points", value.worth)
    for value in ranking.cards:
        if value.casual:
            yield Headline(f"Worth of {value.card} to casual", "points", value.casual)
    for each in ranking.pairs:
        yield Headline(f"Synergy of {listed(each.pair)}", "points", each.synergy)


def cards_table(ranking: Ranking) -> pl.DataFrame:
    rows = [
        (card, verdict.value, *worth, *(casual or NOT_ASKED))
        for card, verdict, worth, casual in ranking.cards
    ]
    return pl.DataFrame(rows, CARD_COLUMNS, orient="row")


def pairs_table(ranking: Ranking) -> pl.DataFrame:
    rows = [
        (*pair, verdict.value, *synergy, *together, *apart)
        for pair, verdict, synergy, together, apart in ranking.pairs
    ]
    return pl.DataFrame(rows, PAIR_COLUMNS, orient="row")
