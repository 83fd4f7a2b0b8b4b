"""Each ruleset as a Gymnasium environment. Importing this registers them."""

try:
    import gymnasium
except ModuleNotFoundError as missing:
    missing.add_note('braziers.gym needs Gymnasium: install braziers with its "gym" extra.')
    raise

from braziers.gym.environment import FightEnv
from braziers.rulesets import RULESETS

__all__ = ["FightEnv"]

for _ruleset in RULESETS.values():
    gymnasium.register(
        f"braziers/{_ruleset.title.replace(' ', '')}-v0",
        entry_point="braziers.gym:FightEnv",
        kwargs={"ruleset": _ruleset.name},
    )
