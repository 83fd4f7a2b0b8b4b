"""The page of `braziers playtest`: a player's fights in turn, unlabelled, unaided and recorded."""

from braziers import checks
from braziers.core.events import Rolled
from braziers.errors import BraziersError, ReplayError, raised_as
from braziers.limits import MAX_NAME_LENGTH, MAX_NOTE_LENGTH, MOST_ROUNDS
from braziers.page.browser.host import PageHost
from braziers.page.browser.setup import Setup, file_stem
from braziers.page.browser.shelf import Kept, Storage
from braziers.play.board.commands import command
from braziers.play.board.data import Data
from braziers.play.game import Game, new_game, timeline_of
from braziers.play.history import Step
from braziers.play.record import Record, record_of
from braziers.playtests.plan import Plan
from braziers.playtests.recorder import MOST_FIGHTS, Recorder, begun, fights_file


def hidden_in(step: Step) -> tuple[object, ...]:
    """What changes when a card is drawn or an intent is shown."""
    fight = step.fight
    return fight.turn, fight.next_intent, fight.shuffles, fight.draw_pile.listed()


def why_no_undo(game: Game) -> str:
    """Empty if the last move may be taken back."""
    *earlier, last = timeline_of(game).steps
    if not earlier:
        return "No move has been made."
    if game.outcome:
        return "The fight is over, and its result stands."
    rolled = any(isinstance(entry.event, Rolled) for entry in last.record.entries)
    if rolled or hidden_in(last) != hidden_in(earlier[-1]):
        return "In a playtest, a roll or a draw that you have seen cannot be taken back."
    return ""


def has_begun(record: Record) -> bool:
    return bool(record["played"]["revision"] or "notes" in record)


class Playtest(PageHost):
    COMMANDS = ("play", "undo", "redo", "look", "note")
    """The board's other commands would give other dice."""

    def __init__(self, setup: Setup, storage: Storage, plan: Plan) -> None:
        super().__init__(setup, storage)
        self._plan = plan
        self._recorder: Recorder | None = None

    @property
    def recorder(self) -> Recorder:
        if self._recorder is None:
            raise BraziersError("Give a name first.")
        return self._recorder

    def _run(self, name: object, arguments: Data) -> object:
        if "revision" in arguments:
            self.recorder.think(arguments.pop("seconds", None))
        return super()._run(name, arguments)

    def show(self, game: Game) -> None:
        self._recorder = Recorder(game)
        timeline_of(game).watch(self._recorder.follow)  # First, so it runs before each drawing.
        super().show(game)

    def _show_design(self) -> None:
        super()._show_design()
        name = f"Fight {self.recorder.played['fight']}"
        self.changed["_design"] = self.changed["_design"] | {"name": name}

    def _show_view(self, view: Data) -> None:
        super()._show_view(view | {"seed": "", "whyNoUndo": why_no_undo(self.controller.game)})
        self._publish()

    def _publish(self) -> None:
        played = self._recorder and self._recorder.played
        fights = [] if played else self.shelf.fights()
        players = {kept.record["played"]["player"] for kept in fights}
        self.changed["_test"] = {
            "designs": self._plan.designs,
            "longestName": MAX_NAME_LENGTH,
            "longestComment": MAX_NOTE_LENGTH,
            "players": sorted(players, key=checks.folded),
            "fight": played,
            "problem": self.shelf.problem,
        }

    def _fights_of(self, player: str) -> list[Kept]:
        """In the order of play."""
        own = [
            kept
            for kept in self.shelf.fights()
            if checks.folded(kept.record["played"]["player"]) == checks.folded(player)
        ]
        return sorted(own, key=lambda kept: kept.record["played"]["fight"])

    def _begin(self, player: str, fight: int) -> None:
        plan = self._plan
        if plan.round_of(fight) > MOST_ROUNDS or fight > MOST_FIGHTS:
            raise BraziersError(f"A playtest has {MOST_ROUNDS} rounds, and you have played all.")
        self.design = plan.design_of(player, fight)
        game = new_game(self.referees[self.design], plan.seed_of(player, fight))
        timeline_of(game).played = played = begun(player, plan.round_of(fight), fight)
        self.id = played["id"]
        self.show(game)

    def _resume(self, player: str) -> None:
        if not (fights := self._fights_of(player)):
            return self._begin(player, 1)
        played = fights[-1].record["played"]
        try:
            return self.reopen(fights[-1])
        except ReplayError:
            return self._begin(played["player"], played["fight"] + 1)

    @command
    def _do_start(self, last: str) -> None:
        """After a reload, the tab goes on with its player."""
        if kept := self.shelf.get(last):
            self._resume(kept.record["played"]["player"])
        else:
            self._publish()

    @command
    def _do_follow(self) -> bool:
        """A fight that another tab has given up or left is not played on."""
        if self._recorder is None:
            self._publish()
            return False
        played = self.recorder.played
        fights = self._fights_of(played["player"])
        if fights and fights[-1].record["played"]["fight"] > played["fight"]:
            self._resume(played["player"])
            return True
        return super()._do_follow()

    @command
    def _do_undo(self, revision: int) -> None:
        with self.controller.game_at(revision) as game:
            if why := why_no_undo(game):
                raise BraziersError(why)
            game.undo()

    @command
    def _do_join(self, player: str) -> None:
        with raised_as(BraziersError, "Your name: "):
            player = checks.name(player)
        self._resume(player)

    @command
    def _do_answer(self, revision: int, rating: int | None, comment: str) -> None:
        with raised_as(BraziersError, "Your comment: "):
            self.recorder.answer(rating, checks.encodable(comment[:MAX_NOTE_LENGTH]))
        self._record(record_of(timeline_of(self.controller.game)), save=True)
        self._publish()

    @command
    def _do_next(self, revision: int) -> None:
        """A fight that is not over is given up, and stays in the record as unfinished."""
        played = self.recorder.played
        self._do_answer(revision, played["rating"], played["comment"])
        self._begin(played["player"], played["fight"] + 1)

    @command
    def _do_leave(self) -> None:
        self.controller.stop_watching()
        self._recorder, self.id = None, ""
        self._publish()

    @command
    def _do_file(self, drafts: list[Data]) -> Data:
        """This player's fights, and nobody else's."""
        player = self.recorder.played["player"]
        records = [self.whole(kept, drafts) for kept in self._fights_of(player)]
        if not (played := list(filter(has_begun, records))):
            raise BraziersError("There is nothing to download yet. Make a move first.")
        name = f"{file_stem(player)}-fights.jsonl"
        return {"name": name, "text": fights_file(played), "fights": len(played)}
