import json
from collections import Counter
from pathlib import Path

import braziers as bz
from braziers.design import to_data
from braziers.limits import PICKED_SEEDS
from braziers.playtests.key import blinded, key_text, parse_key
from braziers.playtests.plan import Plan

PLAYERS = [f"Player {number}" for number in range(400)]


def test_a_round_has_each_design_once_in_a_fair_order():
    plan = Plan(seed=5, designs=2)
    assert [plan.round_of(fight) for fight in range(1, 6)] == [1, 1, 2, 2, 3]
    orders = Counter(tuple(plan.design_of(each, at) for at in range(1, 5)) for each in PLAYERS)
    assert set(orders) == {(a, 1 - a, b, 1 - b) for a in (0, 1) for b in (0, 1)}
    assert all(70 < count < 130 for count in orders.values())
    assert (Plan(5, 1).round_of(3), Plan(5, 1).design_of("Asha", 3)) == (3, 0)


def test_every_fight_has_its_own_seed():
    plan = Plan(seed=5, designs=2)
    own = {plan.seed_of("Asha", fight) for fight in range(1, 3_001)}
    assert len(own) == 3_000
    assert all(0 <= seed < PICKED_SEEDS for seed in own)
    assert len({plan.seed_of(each, fight) for each in PLAYERS[:20] for fight in (1, 2)}) == 40
    assert plan.seed_of("Asha", 1) != Plan(6, 2).seed_of("Asha", 1)


def test_the_same_name_gives_the_same_fights():
    plan = Plan(seed=5, designs=2)
    for fight in range(1, 9):
        assert plan.seed_of("D’Arcy", fight) == plan.seed_of("d'arcy", fight)
        assert plan.design_of("D’Arcy", fight) == plan.design_of("d'arcy", fight)


def test_only_the_key_names_the_designs():
    base = bz.load("braziers")
    designs = [base.replace(name="Secret one"), base.replace(name="Secret two", enemy_hp=9)]
    assert [each.name for each in blinded(designs)] == ["A", "B"]
    assert [each.name for each in blinded(designs[1:])] == ["A"]
    assert "Secret" not in str([to_data(each) for each in blinded(designs)])
    assert parse_key(key_text(designs), "key") == designs


def test_the_stored_key_opens_whole():
    text = (Path(__file__).parents[1] / "fixtures/v5/playtest/test.key.json").read_text(
        encoding="utf-8"
    )
    found = [(each.name, each.enemy.hp, len(each.cards)) for each in parse_key(text, "key")]
    written = json.loads(text)["designs"]
    assert found == [(each["name"], each["enemy"]["hp"], len(each["cards"])) for each in written]
