"""The Gymnasium environments play the real rules, and show only what a player can see."""

import pickle
import random
import re
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import braziers as bz
import braziers.gym
from tests.support import post, random_design, with_text

IDS = {"braziers": "braziers/FourBraziers-v0", "wells": "braziers/Wells-v0"}

pytestmark = pytest.mark.filterwarnings("error")


def make(ruleset, design=None):
    return gymnasium.make(IDS[ruleset], design=design, render_mode="ansi").unwrapped


def designs(ruleset):
    empty = bz.Design(ruleset, cards=[])
    return [
        bz.load(ruleset),
        empty,
        with_text(ruleset),
        *(random_design(ruleset, n) for n in range(6)),
    ]


def episode(env, seed):
    """Random legal play, yielding the observation, reward and info of each position."""
    chance, over = random.Random(seed), False
    observation, info = env.reset(seed=seed)
    yield observation, 0, info
    while not over:
        action = chance.choice(np.flatnonzero(info["action_mask"]))
        observation, reward, over, truncated, info = env.step(action)
        assert not truncated
        yield observation, reward, info


def test_gymnasiums_own_check_passes_without_a_warning(ruleset):
    check_env(gymnasium.make(IDS[ruleset]).unwrapped)
    for design in designs(ruleset):
        check_env(make(ruleset, design))


def test_an_episode_is_the_game_of_its_seed_with_its_legal_moves_as_the_mask(ruleset):
    returns = set()
    for seed, design in enumerate(designs(ruleset)):
        env, total, names = make(ruleset, design), 0, [card.name for card in design.cards]
        for seen, reward, info in episode(env, seed):
            game, total = env.game(), total + reward
            state = game.state
            assert seen in env.observation_space
            assert set(np.array(env.moves)[info["action_mask"] == 1]) == set(game.legal_moves())
            for key in seen.keys() & state.keys():
                if key == "intent":
                    assert (seen["intents"] + 1).tolist() == [state.intent, state.next_intent]
                elif isinstance(state[key], int):
                    assert seen[key].tolist() == [state[key]]
                elif key.endswith("statuses"):
                    borne = [state[key].get(each.name, 0) for each in design.all_statuses]
                    assert seen[key].tolist() == borne + [0] * (37 - len(borne))
                elif key in ("used", "waiting", "picks_owed", "lasting", "so_far"):
                    assert np.count_nonzero(seen[key]) == len(state[key])
                elif key in ("options", "waited", "damage_taken"):
                    assert seen[key].tolist() == [each or 0 for each in state[key]]
                elif isinstance(state[key], list) and names:
                    assert seen[key].tolist() == [state[key].count(name) for name in names]
        assert (game.seed, total) == (seed, game.outcome == "won")
        returns.add(total)
    assert returns == {0, 1}


def test_nothing_seen_depends_on_the_draw_piles_order_or_the_dice_to_come(ruleset):
    reordered = 0
    for seed, design in enumerate(designs(ruleset) * 2):
        env, twin, chance = make(ruleset, design), make(ruleset, design), random.Random(seed)
        for seen, _, info in episode(env, seed):
            twin.reset(seed=seed + 100)
            fight = twin._fight = env._fight.copy()
            pile = fight.draw_pile
            pile.cards[:] = chance.sample(pile.listed(), pile.size) + [0] * (121 - pile.size)
            fight.dice_key, fight.shuffle_key, fight.shuffles = chance.sample(range(10**9), 3)
            reordered += pile.listed() != env._fight.draw_pile.listed()
            other, *_, other_info = twin.step(np.flatnonzero(info["action_mask"] == 0)[0])
            assert data_equivalence(other, seen, exact=True)
            assert data_equivalence(other_info | {"refusal": ""}, info, exact=True)
            assert twin.render() == env.render()
    assert reordered > 50


def test_seeds_that_deal_the_same_hand_look_the_same(ruleset):
    env, by_hand = make(ruleset, bz.load(ruleset).replace(opening_hand=1)), {}
    for seed in range(60):
        first_sight = (*env.reset(seed=seed), env.render())
        (card,) = env.game().state.hand
        assert data_equivalence(by_hand.setdefault(card, first_sight), first_sight, exact=True)


def test_a_masked_out_action_changes_nothing_and_says_why(ruleset):
    env = make(ruleset)
    before, _ = env.reset(seed=1)
    after, *result, info = env.step(env.moves.index("end"))
    assert data_equivalence(after, before, exact=True)
    assert result == [0, False, False]
    assert info["refusal"] == "Can't end: you have not rolled yet this turn."


def test_an_agent_that_is_always_refused_is_truncated(monkeypatch):
    monkeypatch.setattr("braziers.gym.environment.MAX_MOVES", 3)
    env = make("wells")
    env.reset()
    assert [env.step(env.moves.index("end"))[3] for _ in range(3)] == [False, False, True]


def test_a_win_pays_once():
    env = make("wells", bz.Design("wells", enemy=post(hp=1), rules={"element_die": ["agni"]}))
    env.reset()
    steps = [env.step(env.moves.index(move))[1:3] for move in ("roll", "detonate", "end")]
    assert steps == [(0, False), (1, True), (0, True)]


def test_mistakes_are_named():
    with pytest.raises(bz.DesignError, match='a design for "braziers"'):
        make("wells", "braziers")
    with pytest.raises(bz.BraziersError, match="render_mode"):
        braziers.gym.FightEnv("wells", render_mode="human")
    env = make("wells")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset()
    with pytest.raises(bz.UnknownMove, match="action: -1 is out of range"):
        env.step(-1)


def test_the_text_render_and_the_dice():
    env = make("braziers", bz.load("braziers").replace(number_die=[2], element_die=["vayu"]))
    env.reset(seed=7)
    env.step(env.moves.index("place Pyre Tongue 2"))
    seen = env.step(env.moves.index("roll"))[0]
    lines = env.render().splitlines()
    assert {"  2 Jal: Pyre Tongue, charged", "Dice: 2 and Vayu", "You: 50 HP"} <= set(lines)
    keys = ("number", "element", "braziers_card", "intent")
    assert [seen[key].tolist() for key in keys] == [[2], [3], [0, 2, 0, 0], [8, 0, 0]]


def test_it_works_flattened_and_in_a_vector(ruleset):
    envs = gymnasium.make_vec(IDS[ruleset], 2, wrappers=[gymnasium.wrappers.FlattenObservation])
    _, info = envs.reset(seed=1)
    for _ in range(150):
        seen, *_, info = envs.step(info["action_mask"].argmax(axis=1))
        assert seen in envs.observation_space


def test_the_manual_lists_every_key(ruleset):
    manual = (Path(__file__).parents[1] / "docs/reference/gym.md").read_text(encoding="utf-8")
    assert set(make(ruleset, with_text(ruleset)).observation_space) <= set(
        re.findall(r"`(\w+)`", manual)
    )


def test_a_pickled_environment_plays_on_as_the_original_does(ruleset):
    env = pickle.loads(pickle.dumps(gymnasium.make(IDS[ruleset])))
    _, info = env.reset(seed=3)
    for _ in range(12):
        twin, action = pickle.loads(pickle.dumps(env)), info["action_mask"].argmax()
        result = env.step(action)
        assert data_equivalence(twin.step(action), result)
        info = result[-1]
    assert twin.unwrapped.game().moves == env.unwrapped.game().moves
    assert data_equivalence(twin.reset(), env.reset())
