"""The tuner's "Balance for me": what it can be asked, and a search on a thread of its own."""

import threading
from collections.abc import Callable

from braziers.bots.bot import Bot
from braziers.checks import Model, Text, checked
from braziers.design import Design
from braziers.design.variables import Variable, variable_named, variables_of
from braziers.errors import BraziersError
from braziers.lab.balance.answer import Balancing, Offer
from braziers.lab.balance.balancing import MOST_OFFERS, Balancer
from braziers.lab.balance.levers import levers_of
from braziers.lab.balance.targets import targets_of
from braziers.lab.measures import measures_of
from braziers.lab.result import to_data
from braziers.lab.trials import Trials
from braziers.render.cells import as_typed
from braziers.render.charts.balance import trade_off
from braziers.render.charts.static import PADDING, themed
from braziers.schema.settings import Faces, Multiplier
from braziers.sim.run import DEFAULT_FIGHTS
from braziers.stats.wording import with_interval
from braziers_widgets.pages.common.widget import Data
from braziers_widgets.pages.common.worker import Worker

from .controls import editable
from .estimates import LEARNER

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
        """One end, or two alike, is a value."""
        try:
            ends = sorted({float(end) for end in (self.low, self.high) if end.strip()})
        except ValueError:
            ends = []
        if not ends or (scale > 1 and not 0 <= ends[0] <= ends[-1] <= scale):
            what = "percentages" if scale > 1 else "numbers"
            raise BraziersError(f"{self.name}: give two {what}, the lowest and the highest.")
        return [end / scale for end in ends]


def settings_of(design: Design) -> dict[str, Variable]:
    """An intent goes by its name, unless it shares that. A die has no range to search."""
    named: dict[str, Variable] = {}
    for variable in variables_of(design):
        if len(variable.places) == 1 and not isinstance(variable.kind, Faces):
            named.setdefault(variable.name, variable)
    by_last_name = {variable: variable for variable in named.values()}
    return {variable.name: variable for variable in by_last_name.values()}


def suggested(variable: Variable) -> Data:
    """From half its value to half as much again."""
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
        {"noun": target.noun, "estimate": with_interval(estimate, target.measure.unit)}
        | {"met": target.holds(estimate.value)}
        for target, estimate in zip(answer._targets, offer.estimates.values(), strict=True)
    ]
    return {"words": offer.words, "scores": scores, "design": editable(offer.design)}


def shown(answer: Balancing) -> Data:
    offers = [on_offer(answer, each) for each in answer.offers or [answer.closest]]
    view = {"finding": answer._brief, "found": answer.found, "offers": offers}
    if answer.found:
        return view
    spec = themed(trade_off(to_data(answer))).to_dict(validate=False)
    title = spec.pop("title")
    spec |= {"padding": PADDING, "autosize": "fit", "height": 210}
    return view | {"chart": {"title": title["text"], "note": title["subtitle"], "spec": spec}}


class BalanceForMe:
    """One search at a time. `show` is given all that the page shows of it."""

    def __init__(self, bot: Bot | None, seed: int, show: Callable[[Data], None]) -> None:
        self.bot, self._seed, self._show = bot or LEARNER, seed, show
        self.answer: Balancing | None = None
        self._worker = Worker(lambda problem: self._show(self._asked | {"problem": problem}))
        self._lock = threading.Lock()
        self._asked: Data = {}

    def start(self, design: Design, vary: list[Data], want: list[Data]) -> None:
        """A question that is refused leaves the last answer standing."""
        ranges, wanted = arguments(design, vary, want)
        levers, targets = levers_of(design, ranges), targets_of(design, self.bot, wanted)
        for target in targets:
            target.measure.check(target.bot)

        def search(stop: threading.Event) -> None:
            def tell(words: str, part: float) -> None:
                self._tell({"progress": {"words": words, "part": part}}, stop)

            trials = Trials(self.bot, FIGHTS, self._seed, None, None, False, stop)
            answer = Balancer(design, levers, targets, trials, tell).answer(MOST_OFFERS)
            self._tell(shown(answer), stop, answer)

        with self._lock:
            self._asked = {"plan": {"vary": vary, "want": want}, "start": editable(design)}
            self.answer = None
            self._show(self._asked | {"progress": {"words": "Starting", "part": 0}})
            self._worker.start(search)

    def stop(self) -> None:
        with self._lock:
            self._worker.stop()
            if self._asked and not self.answer:
                self._show(self._asked | {"finding": "Stopped. Nothing was changed."})

    def _tell(self, view: Data, stop: threading.Event, answer: Balancing | None = None) -> None:
        with self._lock:
            if not stop.is_set():
                self.answer = answer
                self._show(self._asked | view)
