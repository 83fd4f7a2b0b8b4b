"""The bot that learns a design by playing it. It knows only the state and the legal moves.

It is a value network over afterstates, trained by TD(λ).

| Module | Job |
|---|---|
| `features` | reads a position as features, and turns those into the network's sparse inputs |
| `network` | the forward pass, and a step of gradient descent |
| `evaluation` | the value of each legal move |
| `policy` | the kernel, which chooses a move by those values |
| `td_learning`, `exploration` | what it does in training, which `sim/training.py` runs |
| `search` | the expert's rollouts |
| `turn_log` | the win chance in each turn, for `feel` |
| `layout` | which features a design has, and where their weights are |
| `descriptors`, `card_effects` | cards and designs as numbers, from which their weights start |
| `pretrained`, `transfer` | the weights that a design starts from, or borrows from another |
"""
