"""A kit's file, and from it the design and the seed of any player's every fight."""

from dataclasses import dataclass
from hashlib import blake2s
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from braziers.checks import folded
from braziers.design import Design, from_data, to_data
from braziers.errors import BraziersError, raised_as
from braziers.files import is_file, json_by_key, parse_json, read_text
from braziers.models import Entries, Model, Seed, between, checked, refuse_newer
from braziers.play.game import PICKED_SEEDS, Game

FORMAT = "braziers-playtest"
VERSION = 1
PLAN = "playtest.json"
NOTEBOOK = "playtest.ipynb"
FIGHTS = "playtest-fights"


class PlanFile(Model):
    format: Literal["braziers-playtest"]
    version: Annotated[int, between(1, VERSION)]
    seed: Seed
    designs: Annotated[Entries[Any], Field(min_length=1, max_length=2)]


def is_kit(folder: Path) -> bool:
    return is_file(folder / PLAN) and is_file(folder / NOTEBOOK)


@dataclass(frozen=True)
class Plan:
    """Nothing is left to the machine's chance, so starting afresh changes no dice and no order."""

    designs: tuple[Design, ...]
    seed: int

    @classmethod
    def load(cls, folder: Path) -> "Plan":
        if not is_file(folder / PLAN):
            raise BraziersError(
                f"{folder} is not a playtest kit, since it has no {PLAN}. "
                "Make one with: braziers playtest DESIGN -o DIR"
            )
        data = parse_json(read_text(folder / PLAN, BraziersError), BraziersError, PLAN)
        refuse_newer(data, VERSION, BraziersError, PLAN)
        stored = checked(PlanFile, data, BraziersError, PLAN)
        with raised_as(BraziersError, f"{PLAN}, "):
            return cls(tuple(map(from_data, stored.designs)), stored.seed)

    def text(self) -> str:
        designs = [to_data(design) for design in self.designs]
        return json_by_key(
            {"format": FORMAT, "version": VERSION, "seed": self.seed, "designs": designs}
        )

    def round_of(self, fight: int) -> int:
        """Fights and rounds count from 1."""
        return (fight - 1) // len(self.designs) + 1

    def game(self, player: str, fight: int) -> Game:
        """A round's seed is everyone's. Its order is drawn for each player."""
        number = self.round_of(fight)
        first = self._drawn("order", number, folded(player))
        design = self.designs[(first + fight) % len(self.designs)]
        return Game(design, seed=self._drawn("seed", number) % PICKED_SEEDS)

    def _drawn(self, *purpose: object) -> int:
        return int.from_bytes(blake2s(ascii((self.seed, *purpose)).encode()).digest()[:8])
