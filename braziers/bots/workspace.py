"""Everything that one thread's kernels work on. These classes only describe a record's layout."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from braziers.bots.learner_state import LearnerState, Row, TurnLog
from braziers.compiler.kernel_types import MAX_CHOICES, CompiledFight, MoveList
from braziers.core.rule import Capacity
from braziers.limits import MAX_MOVES


@dataclass(slots=True)
class ShownMove:
    """A move as a user's compiled bot sees it. What the move does not name is -1."""

    verb: int
    card: int
    slot: int
    to_slot: int
    well: int
    to_well: int
    status: int
    rule: int
    option: int


@dataclass(slots=True)
class Workspace:
    """Kernels take it in an array of one, since NumPy cannot pass overlapping fields alone."""

    halt: int
    """Set from another thread, to make the kernel return at once."""
    seed: int
    index: int
    """Which fight of the run this is."""
    bot_key: int
    """All of a bot's randomness comes from this, which says nothing of the fight's keys."""
    decisions: int
    forbidden: int
    """One bit for each of the ruleset's mechanics."""
    budget: int
    """The expert's rollouts for a move."""
    starts_from_known: int
    """Each fight starts from `known`, with a guess at what is hidden, and not from the deal."""
    keeps_dice: int
    """With `starts_from_known`, nothing is guessed: `known` has the dice and the shuffles."""
    given_moves: int
    """With 1, each fight starts with the first move of `script`."""
    plays_at_random: int
    """The fight loop then chooses by itself, which is quicker than a call to the bot's kernel."""
    choices: MoveList
    fight: CompiledFight
    unopened: CompiledFight

    known: CompiledFight
    """The fight with everything hidden taken out of it."""
    world: CompiledFight
    """One guess at what is hidden, in which a rollout is played."""
    world_choices: MoveList
    rollout_totals: Annotated[list[float], Capacity(MAX_CHOICES)]
    shown: Annotated[list[ShownMove], Capacity(MAX_CHOICES + 1)]
    script: Annotated[list[int], Capacity(MAX_MOVES)]
    """The fight's moves so far; for a Python bot, which has already played, those to come too."""

    learner: LearnerState
    masked: CompiledFight
    """The fight as the learner may see it."""
    trial: CompiledFight
    """A copy of `masked`, in which the learner tries a move."""
    move_values: Annotated[list[float], Capacity(MAX_CHOICES)]
    turn_log: TurnLog


Chooser: TypeAlias = Callable[[list[Workspace], list[Row]], int]
"""A bot's kernel. It is handed the learner's networks too, and returns one of the choices."""
