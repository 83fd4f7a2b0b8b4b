"""The design and the seed of any player's every fight. It runs in the page, so it stays light."""

from dataclasses import dataclass
from hashlib import blake2s

from braziers.checks import folded
from braziers.limits import PICKED_SEEDS


@dataclass(frozen=True)
class Plan:
    """Nothing is left to the machine's chance, so starting afresh changes no dice and no order.

    Fights and rounds count from 1, and designs from 0.
    """

    seed: int
    designs: int
    """How many there are."""

    def round_of(self, fight: int) -> int:
        return (fight - 1) // self.designs + 1

    def design_of(self, player: str, fight: int) -> int:
        """A round has each design once, in an order that is drawn for each player and round."""
        number = self.round_of(fight)
        order = sorted(range(self.designs), key=lambda at: self._drawn(player, "order", number, at))
        return order[(fight - 1) % self.designs]

    def seed_of(self, player: str, fight: int) -> int:
        """Each player strides through the seeds from their own start, and meets none twice.

        A stride that ends in 1 shares no factor with their count, which is a power of ten.
        """
        stride = 10 * self._drawn(player, "stride") + 1
        return (self._drawn(player, "start") + fight * stride) % PICKED_SEEDS

    def _drawn(self, player: str, *purpose: object) -> int:
        source = ascii((self.seed, folded(player), *purpose))
        return int.from_bytes(blake2s(source.encode()).digest()[:8])
