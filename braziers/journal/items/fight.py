"""A played fight, kept as its replay."""

from collections.abc import Sequence
from typing import Any, ClassVar, Literal

import polars as pl

from braziers.core.words import counted
from braziers.design import from_data, to_data
from braziers.design.variant import variation
from braziers.errors import ReplayError
from braziers.frame.stand_in import StandIn
from braziers.journal.held import Data
from braziers.journal.items.item import Item, OneDesign
from braziers.lab.result import json_ready
from braziers.models import checked
from braziers.play.copies import line_of_play, setup_of
from braziers.play.game import Game, timeline_of
from braziers.play.history import Step
from braziers.play.player_view import note_place
from braziers.play.replay import (
    Replay,
    ReplayDiverged,
    played_of,
    replay_data,
    replay_from,
    scenario_in,
)
from braziers.play.replay_file import ReplayFile
from braziers.render.cells import table_cells
from braziers.rulesets import digest_of_rules, why_unavailable

ENDINGS = {"won": "Won", "lost": "Lost", "timeout": "Timed out", None: "Unfinished"}
LOG_LINES = 2_000
NO_LOG = "Its log can be shown only with its rules loaded, as they were."


class Fight(Item):
    kind: Literal["fight"]
    designs: OneDesign
    replay: dict[str, Any]
    """As in a replay's own file, but for the design."""

    depends_on_rules: ClassVar[bool] = True

    @staticmethod
    def data_of(thing: object) -> Data | None:
        if is_board(thing):
            thing = getattr(thing, "game", None)
        replay = Replay.of(thing) if isinstance(thing, Game) else thing
        if not isinstance(replay, Replay):
            return None
        stored = json_ready(replay_data(replay))
        if digest_of_rules(replay.design.ruleset):  # Its name knows which edit was played.
            stored["design"] = json_ready(to_data(replay.design))
        return {
            "kind": "fight",
            "title": f"{replay.design.name}: a fight on seed {replay.seed}",
            "sentence": ending(replay),
            "designs": [stored.pop("design")],
            "replay": stored,
        }

    def content(self) -> Replay:
        return replay_from(self.replay | {"design": self.designs[0]}, "replay")

    def _saved(self) -> Replay:
        """To read, and not to play."""
        design = self.designs[0]
        if not (isinstance(design, dict) and isinstance(design.get("ruleset"), StandIn)):
            return self.content()
        stored = checked(ReplayFile, self.replay | {"design": design}, ReplayError, "replay")
        return Replay(from_data(design), stored)

    def _steps(self) -> tuple[Sequence[Step], str]:
        """As far as they can be played now, and why they stop if that is early."""
        design = self.designs[0]
        if isinstance(name := design.get("ruleset"), StandIn):
            if why_unavailable(str(name), digest_of_rules(name)):
                return (), NO_LOG
            design = design | {"ruleset": str(name)}
        try:
            game, warning = so_far(replay_from(self.replay | {"design": design}, "replay"))
        except ReplayError as fault:  # Edited rules may play alike, yet refuse a setting's value.
            return (), str(fault)
        return timeline_of(game).steps, warning

    def seed(self) -> int:
        return self._saved().seed

    def fights(self) -> int:
        return 1

    def has_figures(self) -> bool:
        return True

    def table(self) -> pl.DataFrame:
        return pl.DataFrame(list(self._saved().turns), infer_schema_length=None, strict=False)

    def chart(self) -> Any:
        from braziers.render.charts.fight import fight_chart

        replay, (steps, _) = self._saved(), self._steps()
        if not steps:
            design = replay.design
            full = {"turn": 0, "player_hp": design.rules.player_hp, "enemy_hp": design.enemy.hp}
            return fight_chart([*([] if scenario_in(replay) else [full]), *replay.turns], [])
        start = steps[0].fight
        levels = {"player_hp": start.player.hp, "enemy_hp": start.enemy.hp}
        noted = {steps[max(0, at - 1)].fight.turn for at in replay.notes if at < len(steps)}
        return fight_chart([{"turn": start.turn - 1, **levels}, *replay.turns], sorted(noted))

    def searched(self) -> list[str]:
        return [self.in_words()]

    def shown(self, whole: bool) -> Data:
        replay, turns = self._saved(), self.table()
        steps, warning = self._steps()
        places = {
            at: note_place(steps, at) if at < len(steps) else f"Move {at}:" for at in replay.notes
        }
        return {
            "differs": [variation(replay.design)],
            "remarks": list(filter(None, [on_the_player(replay), warning])),
            "pins": [(at, places[at], text) for at, text in replay.notes.items()],
            "log": [line for step in steps for line in step.record.lines][:LOG_LINES],
            "tables": [("Table", table_cells(turns.columns, turns.rows(), set()))],
        }

    def in_words(self) -> str:
        replay = self._saved()
        pins = [f"Move {at}: {text}" for at, text in replay.notes.items()]
        return "\n".join(filter(None, [on_the_player(replay), *pins]))

    def identity(self) -> object:
        replay = self._saved()
        setup = setup_of(replay)
        return setup.seed, setup.scenario, line_of_play(replay), replay.notes, played_of(replay)


def is_board(thing: object) -> bool:
    """This package cannot import the board. A data frame's column named "game" is no property."""
    return isinstance(getattr(type(thing), "game", None), property)


def ending(replay: Replay) -> str:
    last = replay.turns[-1]
    turn, moves = last.get("turn", len(replay.turns)), counted(len(replay.moves), "move")
    return (
        f"{ENDINGS[replay.outcome]} on turn {turn}, after {moves}, with the player at "
        f"{last.get('player_hp')} HP and {replay.design.enemy.name} at {last.get('enemy_hp')}."
    )


def on_the_player(replay: Replay) -> str:
    """Who played a fight from a playtest, with their rating and comment."""
    if not (played := played_of(replay)):
        return ""
    rating = f", who rated it {played.rating} of 5" if played.rating else ""
    ending = f": {played.comment}" if played.comment else "."
    return f"Played by {played.player}{rating}{ending}"


def so_far(replay: Replay) -> tuple[Game, str]:
    """The fight as far as today's rules agree with it, and why it stops if that is early."""
    try:
        return replay.game(), ""
    except ReplayDiverged as fault:
        return fault.game, fault.reason
