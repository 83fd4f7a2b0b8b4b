"""Change one thing in a design or its bot, and measure what that does on the same dice.

`report`, `card_values` and the causes of an exploit all work in this way. `changes.py` makes the
variants, `effects.py` measures each against its base, and `verdicts.py` judges the effect.
`replays.py` finds the sentences of text that change no fight.
"""
