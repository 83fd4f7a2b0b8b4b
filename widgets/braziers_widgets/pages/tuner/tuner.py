"""The tuner: change a design, and watch it simulated against its baseline."""

import threading
from functools import partial
from hashlib import sha256
from pathlib import Path

from braziers.bots.bot import Bot, BotLike, as_bot, forbidden_bits
from braziers.core.effects import CARD_EFFECTS, INTENT_EFFECTS, Effect
from braziers.core.words import counted
from braziers.design import Design, load, to_data
from braziers.design.cautions import deck_cautions
from braziers.design.design import unwarned, with_parts
from braziers.design.expansion import parts_of, parts_with
from braziers.design.files.writing import design_text
from braziers.design.identity import identity
from braziers.design.variant import differences
from braziers.errors import BraziersError
from braziers.files import PathLike
from braziers.journal import Journal
from braziers.lab.questions.balance.result import Balancing
from braziers.lab.questions.compare.result import Comparison
from braziers.models import checked
from braziers.page.pages import page_download
from braziers.play.game import new_game
from braziers.play.referee import Referee
from braziers.rulesets import RULESETS
from braziers.sim.training import run_seed
from braziers.text.statuses import BUILT_IN
from braziers_widgets.pages.boards_beneath import BoardsBeneath
from braziers_widgets.pages.common.widget import Data, command, synced
from braziers_widgets.pages.common.worker import Worker

from . import entries, texts
from .balancing import BalanceForMe, choices
from .controls import defaults, editable, enemy_settings, grouped_settings
from .estimates import Estimates
from .figures import changes, charts, estimated

CURRENT = "The tuned design"
EARLIER = "An earlier design: the tuner has changed since this fight began"


class Tuner(BoardsBeneath, page="tuner"):
    """Controls for every setting, card, intent and text, beside their effect. `tuner` makes one."""

    _setup = synced({})
    _tuned = synced({})
    _estimate = synced({})
    _balance = synced({})

    def __init__(
        self, design: Design, baseline: Design, bot: Bot | None, seed: int, journal: Journal
    ) -> None:
        super().__init__()
        self._baseline, self._journal = baseline, journal
        self._estimates = Estimates(baseline, bot, seed)
        self._lock = threading.Lock()
        self._worker = Worker(lambda problem: self.set_trait("_estimate", {"problem": problem}))
        self._balancer = BalanceForMe(bot, seed, partial(self.set_trait, "_balance"))
        self._revision = 0
        self._played: Design | None = None
        variant = differences(baseline)
        self._setup = {
            "key": draft_key(design, baseline),
            "start": editable(design),
            "baseline": editable(baseline),
            "defaults": defaults(design.ruleset),
            "builtIn": BUILT_IN,
            "variant": variant.summary if variant else "",
            "groups": grouped_settings(baseline),
            "enemy": enemy_settings(baseline),
            "effects": {"card": labels(CARD_EFFECTS), "intent": labels(INTENT_EFFECTS)},
            "bot": str(self._estimates.bot),
            "second": str(self._estimates.second or ""),
            "seed": str(seed),  # JavaScript would round a large one.
            "charts": charts(baseline),
        }
        self._tune(design, editable(design), simulated=False)

    @property
    def design(self) -> Design:
        """The design as it is tuned now."""
        return self._design

    @property
    def comparison(self) -> Comparison | None:
        """The tuned design against the baseline, as last drawn. None while that is rough."""
        return self._comparison

    @property
    def balancing(self) -> Balancing | None:
        """What "Balance for me" last answered. None while it has no answer."""
        return self._balancer.answer

    def close(self) -> None:
        self._worker.stop()
        self._balancer.stop()
        super().close()

    def __repr__(self) -> str:
        return f"<Tuner {self._baseline.name!r}>"

    def _tune(self, design: Design, controls: Data, simulated: bool = True) -> None:
        """`controls` is the design as the page wrote it, which every view then shows."""
        with self._lock:
            self._revision += 1
            self._design = design
            self._comparison: Comparison | None = None
            self._tuned = {"revision": self._revision, **described(design, controls)}
            self._balancer.follow(design)
            self._started = simulated
            if simulated:
                self._worker.start(partial(self._refine, design, self._revision))
        self._recaption(CURRENT if design == self._played else EARLIER)

    def _refine(self, design: Design, revision: int, stop: threading.Event) -> None:
        for results in self._estimates.of(design, self._balancer.fights_behind(design), stop):
            estimate = {"revision": revision, **estimated(results)}
            with self._lock:
                if revision == self._revision:
                    self._comparison, self._estimate = results.comparison, estimate

    @command
    def _do_start(self) -> None:
        """The page asks, so that a notebook run with no browser simulates nothing."""
        if not self._started:
            self._tune(self._design, self._tuned["design"])

    @command
    def _do_tune(
        self,
        name: str,
        rules: Data,
        cards: list[Data],
        enemy: Data,
        statuses: list[Data] | None = None,
        house_rules: list[Data] | None = None,
    ) -> list[Data]:
        """It answers with the texts that it has reworded to follow this edit."""
        lists = {"statuses": statuses, "house_rules": house_rules}
        controls: Data = {"ruleset": self._design.ruleset, "name": name, "rules": rules}
        controls |= {
            "cards": cards,
            "enemy": enemy,
            **{key: each for key, each in lists.items() if each},
        }
        controls, rewordings = entries.followed(self._design, self._tuned["design"], controls)
        self._tune(unwarned(**controls), controls)
        return rewordings

    @command
    def _do_previews(self, part: str) -> list[Data]:
        """What each text of one tab does in play."""
        return list(entries.previews(self._design, self._tuned["design"], part))

    @command
    def _do_check(
        self,
        boxes: list[Data],
        statuses: list[str],
        cards: list[str],
        tags: list[str],
        place: str,
        cursor: int,
    ) -> Data:
        """The faults of all these texts, and the words that can come at one box's cursor."""
        scope = texts.scope_of(self._design.ruleset, statuses, cards, tags)
        read = [checked(texts.Box, box, BraziersError) for box in boxes]
        offers = [texts.offers(box, cursor, scope) for box in read if box.place == place]
        return {"faults": texts.faults(read, scope), "offers": offers[0] if offers else []}

    @command
    def _do_parts(self) -> list[Data]:
        """The parts of this ruleset's expansion, and then the parts of others that fit it."""
        own = self._design.ruleset
        parts = (part for ruleset in dict.fromkeys([own, *RULESETS]) for part in parts_of(ruleset))
        return [
            {"kind": part.kind, "name": part.name, "description": part.description}
            for part in parts
            if part.fits(own)
        ]

    @command
    def _do_with_part(self, name: str) -> Data:
        """The design with a part of an expansion, for the page to take as one more edit."""
        return editable(with_parts(self._design, **parts_with(self._design, name)))

    @command
    def _do_choices(self) -> Data:
        return choices(self._design, self._balancer.bot)

    @command
    def _do_balance(self, vary: list[Data], want: list[Data]) -> None:
        self._balancer.start(self._design, vary, want)

    @command
    def _do_with_offer(self, words: str) -> Data:
        """The design with an offer's changes, for the page to take as one more edit."""
        return editable(self._balancer.applied(self._design, words))

    @command
    def _do_stop_balance(self) -> None:
        self._balancer.stop()

    @command
    def _do_record_balance(self, hypothesis: str, verdict: str) -> str:
        if self.balancing is None or not self.balancing.finished:
            raise BraziersError("There is no finished search to record.")
        self._journal.record(self.balancing, hypothesis=hypothesis, verdict=verdict)
        return "The search is recorded in the journal."

    @command
    def _do_page(self) -> Data:
        return page_download(self._design, bands=None)

    @command
    def _do_play(self) -> None:
        self._played = self._design
        self._open({CURRENT: new_game(Referee(self._design), None)})

    @command
    def _do_record(self, revision: int, hypothesis: str, verdict: str) -> str:
        if revision != self._revision:
            raise BraziersError("Nothing was recorded: the design has changed in another view.")
        comparison = self._comparison
        if comparison is None:
            raise BraziersError(
                "Nothing was recorded: the figures are still rough. Try again soon."
            )
        result = comparison if changes(self._baseline, comparison.b.design) else comparison.b
        self._journal.record(result, hypothesis=hypothesis, verdict=verdict)
        fights = counted(comparison.a.fights, "fight")
        return f"Recorded in the journal, with {fights} played by {comparison.a.bot}."


def draft_key(design: Design, baseline: Design) -> str:
    """The browser keeps drafts under this: a digest of the start, and one of its ruleset."""
    start = (Path.cwd(), identity(design), identity(baseline))
    place = (Path.cwd(), design.ruleset)
    return ":".join(sha256(ascii(each).encode()).hexdigest() for each in (start, place))


def labels(effects: dict[str, Effect]) -> dict[str, str]:
    return {name: effect.label for name, effect in effects.items()}


def described(design: Design, controls: Data) -> Data:
    """With its file, so that the page can download it when the kernel is gone."""
    data, differing = to_data(design), differences(design)
    return {
        "design": controls,
        "file": design_text(data),
        "differences": differing.phrases,
        "summary": differing.summary,
        "cautions": deck_cautions(design.cards),
        "warnings": texts.warnings_of(design, controls),
    }


def tuner(
    design: Design | PathLike = "braziers",
    *,
    baseline: Design | PathLike | None = None,
    bot: BotLike | None = None,
    seed: int | None = None,
    journal: Journal | PathLike = "journal",
) -> Tuner:
    """A live tuner that starts from `design`, and measures it against `baseline`.

    The baseline is the design as it was given, unless you name another of the same ruleset.
    With no bot named, the learner plays: roughly at once, and exactly once it has trained.
    """
    start = load(design)
    against = start if baseline is None else load(baseline)
    if against.ruleset != start.ruleset:
        raise BraziersError("The baseline must be of the same ruleset. Use compare for two.")
    player = None if bot is None else as_bot(bot)
    forbidden_bits(as_bot(player), start)
    kept = journal if isinstance(journal, Journal) else Journal(journal)
    return Tuner(start, against, player, run_seed(seed), kept)
