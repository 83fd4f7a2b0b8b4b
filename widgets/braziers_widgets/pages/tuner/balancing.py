"""The tuner's "Balance for me": what it can be asked, and a search on a thread of its own."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from braziers.bots.bot import Bot
from braziers.design import Design
from braziers.design.variables import Variable, variable_named, variables_of
from braziers.errors import BraziersError, Stopped
from braziers.lab.measures.measure import measures_of
from braziers.lab.questions.balance.asking import balance
from braziers.lab.questions.balance.chart import trade_off
from braziers.lab.questions.balance.findings import Offer
from braziers.lab.questions.balance.result import Balancing, summary_of, targets_in
from braziers.lab.result import to_data
from braziers.lab.search.space import space_of
from braziers.lab.search.targets import targets_of
from braziers.models import Model, Text, checked
from braziers.render.cells import as_typed
from braziers.render.charts.static import PADDING, themed
from braziers.render.progress import Progress
from braziers.schema.settings import Faces, Multiplier
from braziers.sim.run import DEFAULT_FIGHTS
from braziers.stats.wording import with_interval
from braziers_widgets.pages.common.widget import Data
from braziers_widgets.pages.common.worker import Worker

from .figures import changes
from .offers import is_applied, listed_in, with_offer

FIGHTS = DEFAULT_FIGHTS
PLAYERS = ("learner", "casual", "greedy", "random")
GROUPS = {
    "enemy": "Enemy",
    "intents": "Intents",
    "traits": "Traits",
    "rules": "Rules",
    "cards": "Cards",
    "statuses": "Statuses",
    "house_rules": "House rules",
}


class Row(Model):
    """A setting or a target, with the ends of its range as they were typed."""

    name: Text
    low: Text
    high: Text
    player: Text = ""

    def ends(self, scale: int = 1) -> list[float]:
        """One number if only one end was typed, or both are equal."""
        try:
            ends = sorted({float(end) for end in (self.low, self.high) if end.strip()})
        except ValueError:
            ends = []
        if not ends or (scale > 1 and not 0 <= ends[0] <= ends[-1] <= scale):
            what = "percentages" if scale > 1 else "numbers"
            raise BraziersError(f"{self.name}: give two {what}, the lowest and the highest.")
        return [end / scale for end in ends]


def settings_of(design: Design) -> dict[str, Variable]:
    """The settings with a range to search. An intent that shares its name is numbered."""
    named: dict[str, Variable] = {}
    for variable in variables_of(design):
        if len(variable.places) == 1 and not isinstance(variable.kind, Faces):
            named.setdefault(variable.name, variable)
    by_last_name = {variable: variable for variable in named.values()}
    return {variable.name: variable for variable in by_last_name.values()}


def suggested(variable: Variable) -> Data:
    """A setting with the range that the page first offers: 50% to 150% of its value."""
    now, ends = variable.current, {"low": "", "high": ""}
    if variable.is_number:
        every = variable.every_value()
        reach = max(now / 2, 0.25) if isinstance(variable.kind, Multiplier) else max(now // 2, 2)
        low, high = max(every[0], now - reach), min(every[-1], now + reach)
        ends = {"low": f"{round(low, 2):g}", "high": f"{round(high, 2):g}"}
    about = {"name": variable.name, "group": GROUPS[variable.part], "now": as_typed(now)}
    return {**about, **ends, "isNumber": variable.is_number}


def choices(design: Design, bot: Bot) -> Data:
    settings = sorted(settings_of(design).values(), key=lambda each: [*GROUPS].index(each.part))
    measures = sorted(
        measures_of(design).values(), key=lambda each: each.name not in ("win_rate", "turns")
    )
    return {
        "settings": list(map(suggested, settings)),
        "measures": [
            {"name": each.name, "meaning": each.meaning, "isShare": each.is_share}
            for each in measures
        ],
        "players": [
            {"name": "", "label": str(bot)},
            *({"name": name, "label": name} for name in PLAYERS if Bot(name) != bot),
        ],
    }


def arguments(design: Design, vary: list[Data], want: list[Data]) -> tuple[Data, Data]:
    """The page's rows as `balance` takes them."""
    if not vary or not want:
        raise BraziersError("Add a setting that may change, and a target.")
    measures = measures_of(design)
    ranges: Data = {}
    targets: Data = {}
    for row in (checked(Row, each, BraziersError) for each in vary):
        variable = variable_named(design, row.name)
        put(ranges, row.name, row.ends() if variable.is_number else variable.every_value())
    for row in (checked(Row, each, BraziersError) for each in want):
        ends = row.ends(100 if row.name in measures and measures[row.name].is_share else 1)
        name = f"{row.player}.{row.name}" if row.player else row.name
        put(targets, name, ends if len(ends) > 1 else ends[0])
    return ranges, targets


def put(rows: Data, name: str, value: object) -> None:
    if name in rows:
        raise BraziersError(f"{name} is listed twice. Remove one.")
    rows[name] = value


def on_offer(answer: Balancing, offer: Offer) -> Data:
    scores = [
        {
            "noun": target.noun,
            "estimate": with_interval(estimate, target.measure.unit),
            "met": target.is_met(estimate),
        }
        for target, estimate in zip(targets_in(answer), offer.estimates.values(), strict=True)
    ]
    return {"words": offer.words, "scores": scores, "isRough": not offer.fights}


def shown(answer: Balancing) -> Data:
    offers = [on_offer(answer, each) for each in listed_in(answer)]
    view = {"finding": summary_of(answer), "found": answer.found, "offers": offers}
    if answer.found or not answer.finished:
        return view
    spec = themed(trade_off(to_data(answer))).to_dict(validate=False)
    title = spec.pop("title")
    spec |= {"padding": PADDING, "autosize": "fit", "height": 210}
    return view | {"chart": {"title": title["text"], "note": title["subtitle"], "spec": spec}}


def relation(design: Design, answer: Balancing) -> Data:
    """Which offers the controls' design has, and whether it was edited since the search."""
    offers = listed_in(answer)
    known = [*answer.question.designs, *(offer.design for offer in offers)]
    return {
        "applied": [is_applied(design, answer, offer) for offer in offers],
        "isOfAnotherDesign": all(changes(each, design) for each in known),
    }


class PageDisplay:
    """Passes a search's progress, and its answer so far, on to the page."""

    def __init__(self, update: Callable[..., None]) -> None:
        self._update = update

    def draw(self, words: str, part: float | None) -> None:
        self._update(status={"progress": {"words": words, "part": part or 0}})

    def preview(self, result: Any) -> None:
        self._update(answer=result)

    def erase(self) -> None:
        """The answer takes its place."""


class BalanceForMe:
    """One search at a time. `show` is given all that the page shows of it."""

    def __init__(self, bot: Bot | None, seed: int, show: Callable[[Data], None]) -> None:
        self.bot, self._seed, self._show = bot or Bot(), seed, show
        self.answer: Balancing | None = None
        self._worker = Worker(lambda problem: self._update(self._search, {"problem": problem}))
        self._lock = threading.RLock()
        self._search = 0
        """The number of the latest search. Updates from any other are ignored."""
        self._view: Data = {}
        """The plan, and what is shown of the answer."""
        self._status: Data = {}
        """How far the search has got, or why it ended early."""
        self._design: Design | None = None

    def start(self, design: Design, vary: list[Data], want: list[Data]) -> None:
        """A question that is refused leaves the last answer standing."""
        ranges, wanted = arguments(design, vary, want)
        space_of(design, ranges)
        for target in targets_of(design, self.bot, wanted):
            target.measure.check(target.bot)

        def search(number: int, stop: threading.Event) -> None:
            options: Data = {"bot": self.bot, "fights": FIGHTS, "seed": self._seed, "stop": stop}
            try:
                with Progress(True, PageDisplay(partial(self._update, number))):
                    answer = balance(design, vary=ranges, want=wanted, **options)
            except Stopped as stopped:
                so_far = stopped.result if isinstance(stopped.result, Balancing) else None
                self._update(number, {"isStopped": True}, so_far)
            else:
                self._update(number, {}, answer)

        with self._lock:
            self._search += 1
            self.answer, self._view = None, {"plan": {"vary": vary, "want": want}}
            self._update(self._search, {"progress": {"words": "Starting", "part": 0}})
            self._worker.start(partial(search, self._search))

    def stop(self) -> None:
        self._worker.stop()

    def follow(self, design: Design) -> None:
        """The controls now show this design."""
        with self._lock:
            self._design = design
            if self.answer:
                self._view |= relation(design, self.answer)
                self._update(self._search)

    def applied(self, design: Design, words: str) -> Design:
        """The design with one offer applied. Its label identifies it, since the list may change."""
        if answer := self.answer:
            for offer in listed_in(answer):
                if offer.words == words:
                    return with_offer(design, answer, offer)
        raise BraziersError("Nothing was changed: that offer has just been replaced.")

    def fights_behind(self, design: Design) -> int | None:
        """How many fights this design played as an offer. It may be more than usual."""
        if (answer := self.answer) is None:
            return None
        for offer in listed_in(answer):
            if offer.fights and offer.changes and not changes(offer.design, design):
                return offer.fights
        return None

    def _update(
        self, search: int, status: Data | None = None, answer: Balancing | None = None
    ) -> None:
        """Update the page with a new status, a new answer, or both."""
        news = shown(answer) if answer else {}  # It may draw a chart, so no edit waits for it.
        with self._lock:
            if search != self._search:
                return
            if status is not None:
                self._status = status
            if answer and self._design:
                self.answer = answer
                self._view |= news | relation(self._design, answer)
            self._show(self._view | self._status)
