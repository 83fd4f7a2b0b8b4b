"""What holds in every fight, whatever the ruleset, design and moves."""

from collections import Counter
from functools import cache
from types import SimpleNamespace

import pytest

import braziers as bz
from braziers.play.game import timeline_of
from tests.support import random_design, random_moves

SEEDS = range(60)


def design_for(ruleset, seed):
    return random_design(ruleset, seed) if seed % 4 else bz.load(ruleset)


def seen(game):
    shown = {name: getattr(game, name) for name in ("design", "state", "outcome")}
    return SimpleNamespace(**shown, legal=game.legal_moves(), row=game.turns[-1])


@cache
def fights(ruleset):
    """Each finished game, with what was seen at every one of its positions."""
    games = [bz.Game(design_for(ruleset, seed), seed=seed) for seed in SEEDS]
    return [
        (game, [seen(game), *(seen(game) for _ in random_moves(game, seed))])
        for seed, game in zip(SEEDS, games, strict=True)
    ]


def every_position(ruleset):
    return [position for _, positions in fights(ruleset) for position in positions]


def test_cards_are_conserved(ruleset):
    for game in every_position(ruleset):
        state = game.state
        placed = [slot.card for slot in state.slots if slot.card]
        found = Counter(
            state.hand + state.draw_pile + state.discard_pile + state.exhausted + placed
        )
        deck = Counter({card.name: card.copies for card in game.design.cards})
        assert found == +deck + Counter(["Shunya"] if state.shunya_arrived else [])


def test_a_fight_has_a_legal_move_exactly_until_it_is_over(ruleset):
    for game in every_position(ruleset):
        assert bool(game.legal) == (game.outcome is None)
        assert len(set(game.legal)) == len(game.legal)


def test_no_number_goes_below_zero(ruleset):
    for game in every_position(ruleset):
        assert min(game.row.values()) >= 0
        assert all(value >= 0 for value in game.state.values() if isinstance(value, int))


def test_every_fight_ends_even_for_a_player_who_stalls(ruleset):
    for seed in SEEDS:
        game = bz.Game(design_for(ruleset, seed), seed=seed)
        while game.outcome is None and len(game.moves) < 5_000:
            moves = game.legal_moves()
            game.play(next((move for move in reversed(moves) if move != "end"), "end"))
        assert game.outcome is not None
        assert game.state.turn <= max(1, game.design.rules.turn_limit)


def test_seed_and_moves_reproduce_the_fight(ruleset):
    for first, _ in fights(ruleset):
        moves, second = first.moves, bz.Game(first.design, seed=first.seed)
        second.play(*[f"  {move.upper()} " for move in moves])
        assert (second.state, second.log, second.moves) == (first.state, first.log, moves)


def test_every_other_move_is_refused_with_a_reason_and_changes_nothing(ruleset):
    for seed in SEEDS[:8]:
        game = bz.Game(design_for(ruleset, seed), seed=seed)
        notation = timeline_of(game).referee.notation
        written = {
            notation.write(each) for each in notation.candidates(range(len(game.design.cards)), ())
        }
        for _ in random_moves(game, seed):
            before = game.state
            for move in written - set(game.legal_moves()):
                with pytest.raises(bz.IllegalMove, match=r"^Can't .+: [^{}]+\.$"):
                    game.play(move)
            assert game.state == before
