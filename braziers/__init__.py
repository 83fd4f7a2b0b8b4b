"""Braziers: design, play and study a solo dice-and-card fight.

>>> import braziers as bz
>>> game = bz.Game(bz.load("braziers"), seed=7)
>>> game.play("roll", "end")
>>> game.state.turn
2
"""

import lazy_loader

from braziers import tracebacks

__version__ = "0.2.0"

# The public names are in __init__.pyi. Each loads on first use, so that commands start at once.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

tracebacks.shorten_interrupts()
