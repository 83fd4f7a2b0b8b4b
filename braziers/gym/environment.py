"""One fight as an episode, with a move for each action."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from braziers.checks import whole
from braziers.core.dice import next_roll
from braziers.core.fight import Fight, Phase, is_over
from braziers.core.moves import ALLOWED
from braziers.design import Design, load
from braziers.errors import BraziersError, DesignError, UnknownMove, quoted, raised_as
from braziers.files import PathLike
from braziers.gym.observation import Observation, Observer
from braziers.limits import MAX_MOVES, MAX_SEED
from braziers.play.game import Game, new_game, timeline_of
from braziers.play.history import Player
from braziers.play.player_view import PlayerView
from braziers.play.referee import Referee


class FightEnv(gymnasium.Env[Observation, np.int64]):
    """A win is worth 1 and all else 0, so the mean return is the win rate.

    Action `i` is the move `moves[i]`. A masked-out one changes nothing, and `info["refusal"]`
    says why.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 - as Gymnasium has it

    def __init__(
        self, ruleset: str, design: Design | PathLike | None = None, render_mode: str | None = None
    ) -> None:
        default = Design(ruleset)
        self.design = default if design is None else load(design)
        if self.design.ruleset != default.ruleset:
            raise DesignError(
                f'"{self.design.name}" is a design for "{self.design.ruleset}", and this '
                f'environment plays "{default.ruleset}". Make that ruleset\'s environment.'
            )
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise BraziersError(f'render_mode: {quoted(render_mode)} is not "ansi" or None.')
        self.render_mode = render_mode
        self._referee = referee = Referee(self.design)
        cards = range(len(self.design.cards))
        actions = referee.notation.candidates(cards, cards)
        # A ruleset's enum of verbs does not pickle.
        self._actions = [each._replace(verb=int(each.verb)) for each in actions]
        self.moves = tuple(map(referee.notation.write, self._actions))
        self._observer = Observer(referee.unopened())
        self.observation_space = self._observer.space
        self.action_space = gymnasium.spaces.Discrete(len(self._actions))
        self._fight: Fight | None = None
        self._seed = self._steps = 0
        self._played: list[str] = []

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """With a seed, this is the fight that `Game` plays under that seed."""
        super().reset(seed=seed)
        self._seed = int(self.np_random.integers(MAX_SEED)) if seed is None else seed & MAX_SEED
        self._fight, self._steps, self._played = self._referee.opening(self._seed), 0, []
        return self._observer.observe(self._fight), self._info("")

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        fight = self._current()
        with raised_as(UnknownMove, "action: "):
            index = whole(action, 0, len(self._actions) - 1)
        refusal = self._referee.refusal(fight, self._actions[index])
        if not refusal:
            self._referee.ruleset.play(fight, self._actions[index], next_roll(fight))
            self._played.append(self.moves[index])
        self._steps += 1
        reward, over = float(not refusal and fight.phase == Phase.WON), is_over(fight)
        truncated = not over and self._steps >= MAX_MOVES
        return self._observer.observe(fight), reward, over, truncated, self._info(refusal)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now."""
        fight, refusal = self._current(), self._referee.ruleset.refusal
        return np.array([refusal(fight, action) == ALLOWED for action in self._actions])

    def render(self) -> Any:
        return str(PlayerView(self._referee, self._current())) if self.render_mode else None

    def game(self) -> Game:
        """The episode so far, to save or to put on the board. It is not for the agent's eyes."""
        self._current()
        game = new_game(self._referee, self._seed)
        timeline_of(game).play(self._played, Player.BOT)
        return game

    def _current(self) -> Fight:
        if self._fight is None:
            raise gymnasium.error.ResetNeeded("There is no fight yet. Call reset() first.")
        return self._fight

    def _info(self, refusal: str) -> dict[str, Any]:
        return {"action_mask": self.action_masks().astype(np.int8), "refusal": refusal}
