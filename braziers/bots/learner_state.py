"""The learner's part of a workspace. These classes only describe a record's layout.

They are outside `learner/` because every bot's kernel has the same signature, which holds them.
"""

from dataclasses import dataclass
from typing import Annotated

from braziers.core.fight import Phase
from braziers.core.rule import Capacity
from braziers.limits import MAX_CARDS

HIDDEN_UNITS = 64
MAX_NUMBERS = 320
MAX_FEATURES = MAX_NUMBERS + 3 * MAX_CARDS + 16
MAX_INPUTS = 12 * MAX_FEATURES
"""In each of two positions, a feature that changes may subtract three rows and add three."""
MAX_ROWS = 2 * (72 * MAX_NUMBERS + 8 * MAX_CARDS)
MAX_TRAJECTORY = 128
"""The most moves in one update of the weights. Few fights have more."""
MAX_LOGGED_TURNS = 16_384
"""In one call to a kernel."""


@dataclass(slots=True)
class Row:
    """A number for each hidden unit. A network is a list of rows, one for each input."""

    units: Annotated[list[float], Capacity(HIDDEN_UNITS)]


@dataclass(slots=True)
class SparseInputs:
    """The network's inputs that are not 0: the row of each, and its value."""

    size: int
    rows: Annotated[list[int], Capacity(MAX_INPUTS)]
    values: Annotated[list[float], Capacity(MAX_INPUTS)]


@dataclass(slots=True)
class Features:
    """All that the learner reads of one position. See `learner/features.py`."""

    values: Annotated[list[int], Capacity(MAX_FEATURES)]


@dataclass(slots=True)
class TextField:
    """Some bits of one of the fight's `text_words`."""

    offset: int
    shift: int
    mask: int


@dataclass(slots=True)
class FeatureMap:
    """Where a design's features are read, and where their weights are. See `learner/layout.py`."""

    field_count: int
    offsets: Annotated[list[int], Capacity(MAX_NUMBERS)]
    """Of each field, and then each slot's card, among the fight's scalars."""
    minimums: Annotated[list[int], Capacity(MAX_NUMBERS)]
    """Subtracted from each field, so that no feature is negative."""
    text_field_count: int
    text_fields: Annotated[list[TextField], Capacity(MAX_NUMBERS)]
    advanced_count: int
    """The features of advanced text: what has waited, the picks owed, and then these three."""
    counter_count: int
    option_count: int
    lasting_count: int
    scales: Annotated[list[float], Capacity(MAX_NUMBERS)]
    """What each number is multiplied by, so that amounts have the default design's size."""
    number_count: int
    """The numeric features, which come first."""
    card_count: int
    feature_count: int
    first_rows: Annotated[list[int], Capacity(MAX_FEATURES)]
    """Of each feature's weights in the network."""
    rows_per_position: int
    row_count: int
    passing_verbs: Annotated[list[int], Capacity(len(Phase))]
    """The move that lets the turn go on, in each phase after the roll."""


@dataclass(slots=True)
class TrainingSample:
    """One move of a trajectory."""

    inputs: SparseInputs
    """Of the afterstate of the move that was made."""
    best_chance: float
    best_margin: float
    """The estimates for the best move, whether or not it was made."""
    usual_chance: float
    usual_margin: float
    is_roll: int
    """If so, those two are the means of the best estimates after some other rolls."""
    is_exploratory: int
    """It was not the best move, so what followed says nothing of the moves before it."""


@dataclass(slots=True)
class LoggedTurn:
    """The learner's estimates in one turn."""

    fight: int
    turn: int
    first_move: int
    chance: float
    """Of winning, as the turn began."""
    key_move: int
    """The decision at which the best move was furthest above the mean of all the moves."""
    best_chance: float
    mean_chance: float
    """Both are of the key move."""
    risked: float
    """The estimated cost of a test move that it made in this turn, or 0."""


@dataclass(slots=True)
class TurnLog:
    is_on: int
    makes_test_moves: int
    """It makes up to one move of each fight at random, to test its estimates."""
    has_test_move_left: int
    size: int
    turns: Annotated[list[LoggedTurn], Capacity(MAX_LOGGED_TURNS)]


@dataclass(slots=True)
class LearnerState:
    feature_map: FeatureMap
    temperature: float
    learning_rate: float
    """It is 0 outside training."""
    exploration_rate: float
    opening_total: float
    """The sum of its values of the openings that it has trained on."""
    samples: int
    row_uses: Annotated[list[float], Capacity(MAX_ROWS)]
    """For each row, the sum of its squared inputs in that many samples."""
    row_rates: Annotated[list[float], Capacity(MAX_ROWS)]
    """Each row's learning rate, as a multiple of `learning_rate`."""
    avoided_kind: int
    """A kind of move that exploration leaves out, until the turn `avoided_until`."""
    avoided_until: int

    face_down: Annotated[list[int], Capacity(MAX_CARDS)]
    """How many of each card are in the draw pile and the discard pile together."""
    afterstate: Features
    """Where a move leads, once nothing of a rolled turn is left to resolve."""
    mid_turn: Features
    """Straight after the move, if the turn was then played on to reach the afterstate."""
    accumulated: Annotated[list[Features], Capacity(2)]
    """The afterstate and the mid-turn position that `accumulator` is the sum for."""
    inputs: SparseInputs
    accumulator: Row
    """The hidden layer before its ReLU. It is updated only by the features that change."""
    scratch: Row
    chance: float
    margin: float
    """The network's two outputs."""
    mean_chance: float
    """Over all the moves that were last evaluated together."""
    saved_features: Annotated[list[Features], Capacity(2)]
    saved_accumulator: Row

    trajectory_size: int
    trajectory: Annotated[list[TrainingSample], Capacity(MAX_TRAJECTORY)]
