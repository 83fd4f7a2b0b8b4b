"""The stated limits. They are also the capacities, and keep all arithmetic inside 64 bits."""

MAX_CARDS = 120
"""Cards in a deck or a position, and kinds of card in a design."""

PILE_CAPACITY = MAX_CARDS + 1
"""Every card in one pile, and Shunya too."""

MAX_INTENTS = 32
MAX_TEXT_LENGTH = 1_000
MAX_SENTENCES = 16
"""Sentences in one text."""
MAX_STATUSES = 32
"""Statuses that a design declares, besides the built-in ones."""
STATUS_CAPACITY = MAX_STATUSES + 5
"""Declared statuses, and the five built-in ones."""
MAX_HOUSE_RULES = 32
MAX_TRAITS = 16
MAX_HITS = 20
"""Hits of one effect, as in "Deal 2 damage 20 times"."""
MAX_AMOUNT = 99_999
"""The cap on an amount in text, and on any number that text raises."""
MAX_WAITING = 16
"""Sentences that wait for the next turn."""
MAX_TAGS = 16
"""Different tags in a design."""
MAX_OPTIONS = 3
"""Options of a `Choose one`."""
MAX_PICKS = 20
"""Cards that are picked in one turn."""
MAX_USES = 20
"""Uses in one turn of a new move that has no `Once`."""
MAX_CHEAP_REROLLS = 20
"""Rerolls in one turn whose price text can lower."""
MAX_LASTING = 32
"""Different things that last at one time."""
MAX_COPIES = 999
"""Copies of one lasting trigger or modifier."""
MAX_COUNTS = 128
"""Different counts of what has happened, in all of a design's text."""
COUNTER_CAPACITY = MAX_COUNTS + MAX_HOUSE_RULES + 2
"""Those, the uses of each new move, and the second fighter's HP lost this turn and this fight."""
MAX_ANSWERED = 200
"""Events that triggers hear in one turn."""
QUEUE_CAPACITY = 1_024
"""Events that wait for triggers at one time."""
MAX_CLAUSES = 1_000
"""Effects, conditions, costs and modifiers, in all of a design's text."""
MOST_ROLLS = 30
"""Rolls that greedy and the learner make in one turn. A design could pay for thousands."""
MAX_OWN_MOVES = 40
"""Moves of a designer's own ruleset in one turn, so that every turn ends."""
MAX_OWN_VERBS = 16
"""Kinds of move that a designer's ruleset declares."""
MAX_OWN_NUMBERS = 40
"""Numbers in the resources and state of a designer's ruleset."""
MAX_RESOURCES = 12
"""Of those, the numbers in resources. Each is charted."""
MAX_LOOP = 10_000
"""Rounds of a designer's `while` loop."""
MAX_FACES = 32
MAX_NUMBER = 999
MAX_HP = 99_999
MAX_TURNS = 500
MAX_MULTIPLIER = 100
MAX_NAME_LENGTH = 60
MAX_SEED = 2**63 - 1
PICKED_SEEDS = 1_000_000
"""A seed that we pick has six digits at most, so that it is easy to note down."""
MAX_MOVES = 20_000
MAX_FIGHTS = 1_000_000_000
MAX_TABLE_FIGHTS = 20_000_000
MAX_SWEEP_POINTS = 900
MAX_BUDGET = 10_000_000
MAX_THREADS = 256
MAX_FILE_BYTES = 5_000_000
MAX_NOTE_LENGTH = 5_000
MAX_ALL_NOTES = 200_000
MAX_KEY_PARTS = 16
MAX_DESIGN_ITEMS = 50_000
"""Line ends and punctuation marks in a design file."""
MAX_TABLE_CELLS = 20_000
"""Filled cells in a card table."""
MAX_UNPACKED_BYTES = 20_000_000
"""Bytes in a workbook's unpacked sheets, and in their text with every repeat written out."""
MAX_WORKBOOK_TAGS = 500_000
MAX_WORKBOOK_CELLS = 1_000_000
"""Cells from each sheet's first to its last filled row and column."""
MAX_COLUMNS = 64
"""Keys in a replay's summary, and in a scenario's `expect`."""


BEST_RATING = 5
MOST_ROUNDS = 500
MOST_SECONDS = 3_600
"""The most that is recorded for one move."""
MOST_UNDOS = 20_000
