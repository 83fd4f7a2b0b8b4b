"""What the board says that a card or an intent will do is what the rules then do."""

import random
from collections import Counter
from functools import cache
from itertools import islice

import pytest

import braziers as bz
from braziers.core.dice import NO_ROLL, Roll
from braziers.core.fight import Phase, is_over
from braziers.core.picks import is_picking
from braziers.core.program import NO_SENTENCE, Moment
from braziers.play.board.scene import live_scene
from braziers.play.game import timeline_of
from braziers.rulesets.wells.state import Cause
from braziers_widgets import play
from tests.support import random_moves, shipped_designs
from tests.widgets.page import click

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


class Future:
    """A fight that goes on by the real rules, with random dice, and no choice made."""

    def __init__(self, referee, fight, chance):
        self.referee, self.fight, self.chance = referee, fight, chance
        self.acts, self.attacks, self.log = [], Counter(), []

    def play(self, move, roll=NO_ROLL):
        if not is_over(self.fight):
            action = self.referee.allowed(self.fight, move)
            self.fight = self.referee.after(self.fight, action, roll, self.hear)

    def make_picks(self):
        while not is_over(self.fight) and is_picking(self.fight):
            self.play(self.referee.legal_moves(self.fight)[0])

    def end_turn(self, slot=None):
        self.make_picks()
        if self.fight.phase == Phase.PLACE:
            rules = self.fight.rules
            number = self.chance.choice(rules.number_die.faces) if slot is None else slot
            self.play("roll", Roll(number, self.chance.choice(rules.element_die.faces)))
            self.make_picks()
        if self.fight.phase == Phase.ROLLED:
            self.play("end")
        while self.fight.phase == Phase.CHOOSING:
            self.play("skip")

    def hear(self, event, fight):
        self.log.append(self.referee.line(event, fight).text)
        kind = type(event).__name__
        if isinstance(event, self.referee.ruleset.card_acts):
            self.acts.append((event, Counter()))
        elif fight.running != NO_SENTENCE:
            sentence = fight.content.program.sentences[fight.running]
            is_cards = sentence.source < fight.content.card_count
            if sentence.moment not in (Moment.PLAIN, Moment.OTHERWISE):
                return
            if kind == "Attacked":
                self.attacks[fight.turn] += event.damage + event.before_block + event.blocked
                self.attacks[fight.turn] += event.after_block
            elif kind == "EnemyHurt" and is_cards:
                self.acts[-1][1]["damage"] += event.damage
            elif kind == "GaveWeak" and is_cards:
                self.acts[-1][1]["weak"] += event.amount

    def act_in(self, slot):
        return next((act for act in self.acts if act[0].slot == slot), (None, None))


@cache
def positions(ruleset):
    designs, found = shipped_designs(ruleset), []
    if ruleset == "wells":
        designs += [design.replace(prime_fires="turn_start") for design in designs[2:4]]
    for seed, design in enumerate(designs):
        game = bz.Game(design.replace(player_hp=90), seed=seed)
        timeline = timeline_of(game)
        for _ in islice(random_moves(game, seed), 40):
            if game.outcome is None:
                referee, fight = timeline.referee, timeline.fight
                found.append((referee, fight, live_scene(referee, fight)))
    return found


def shown_for(act, card):
    """The numbers on a card for the way in which it took effect."""
    is_primed = getattr(act, "cause", None) == Cause.PRIME
    others = card["primed"] if is_primed else card["strong"] if getattr(act, "strong", 0) else []
    return {each["name"]: each for each in (*card["plain"], *others)}


def check(act, did, card):
    shown = shown_for(act, card)
    for name in ("damage", "weak"):
        effect = shown.get(name, {"amount": 0})
        assert effect["amount"] <= did[name] <= effect.get("most", effect["amount"]), (act, card)


def test_a_preview_has_the_numbers_of_each_way_in_which_the_card_then_takes_effect(ruleset):
    chance, ways = random.Random(1), Counter()
    for referee, fight, scene in positions(ruleset):
        for move, preview in scene["previews"].items():
            slot = int(move.partition(" option ")[0][-1]) - 1
            for _ in range(4):
                future = Future(referee, fight, chance)
                future.play(move)
                future.end_turn(slot)
                act, did = future.act_in(slot)
                if act is None and referee.design.rules.get("prime_fires") == "turn_end":
                    future.end_turn()
                    act, did = future.act_in(slot)
                    if act and act.cause != Cause.PRIME:
                        continue  # It lost its prime, and a later roll locked it.
                if act:
                    check(act, did, preview)
                    ways[act.cause if ruleset == "wells" else act.strong] += 1
    assert len(ways) >= (3 if ruleset == "wells" else 2)
    assert ways.total() > 500


def test_after_the_roll_a_card_that_will_take_effect_is_told_in_the_words_of_the_log(ruleset):
    chance, checked = random.Random(1), 0
    for referee, fight, scene in positions(ruleset):
        if fight.phase == Phase.PLACE:
            continue
        future = Future(referee, fight, chance)
        future.end_turn()
        for slot, place in enumerate(scene["table"].get("slots") or scene["table"]["braziers"]):
            act, did = future.act_in(slot)
            if act:
                card = place.get("prospect", place)
                check(act, did, card)
                for _, lines in card["outcomes"][:1]:
                    told = {line["text"] for line in lines if " draw " not in line["text"]}
                    assert told <= set(future.log)
                if ruleset == "wells":
                    assert place["locked"] == (act.cause != Cause.PRIME)
                checked += 1
    assert checked > 20


def test_after_the_roll_an_intent_shows_the_damage_that_then_comes(ruleset):
    chance, checked = random.Random(1), 0
    for referee, fight, scene in positions(ruleset):
        future = Future(referee, fight, chance)
        future.end_turn()
        if fight.phase == Phase.ROLLED and not is_over(future.fight):
            shown = {each["name"]: each["amount"] for each in scene["intent"]["effects"]}
            assert shown.get("damage", 0) == future.attacks[fight.turn]
            checked += 1
    assert checked > 20


def damage(effects):
    [effect] = [each for each in effects if each["name"] == "damage"]
    return effect["amount"], effect.get("most", effect["amount"])


def test_a_card_that_primes_is_shown_as_it_will_fire():
    """Thunderhead deals 9, or 6 three times if primed. Cloudburst deals 4 for each pip."""
    board = play(bz.load("wells").with_part("Monsoon"), seed=39, autosave=None)
    previews = board._view["scene"]["previews"]
    thunderhead, cloudburst = previews["place Thunderhead 4"], previews["place Cloudburst 2"]
    assert (damage(thunderhead["plain"]), damage(thunderhead["primed"])) == ((9, 9), (18, 18))
    assert (damage(cloudburst["plain"]), damage(cloudburst["primed"])) == ((8, 8), (0, 16))
    for moves in (["place Thunderhead 4", "roll"], ["end"], ["roll"]):
        click(board, *moves)
        slot = board._view["scene"]["table"]["slots"][3]
        assert damage(slot["plain"]) == (18, 18)
        assert "LOCKED" not in str(slot)


def test_a_card_that_locks_on_the_number_alone_is_not_said_to_need_both_dice():
    scenario = {
        "ruleset": "wells",
        "house_rules": [{"name": "Mend", "does": "At the end of the turn, heal 1."}],
        "start": {"hand": ["Shunya"]},
    }
    preview = play(scenario, autosave=None)._view["scene"]["previews"]["place Shunya 1"]
    assert "LOCKED by the number alone, as Akasha" in str(preview)


def test_a_detonation_is_lethal_only_if_it_wins():
    """Shed Skin answers the first of the two hits, so 12 damage leaves 2 of the 10 HP."""
    trait = {"name": "Shed Skin", "does": "When the enemy is hit, heal 4."}
    scenario = {
        "ruleset": "wells",
        "enemy": {"name": "Post", "hp": 70, "intents": [{"name": "Idle"}], "traits": [trait]},
        "house_rules": [{"name": "Echo", "does": "When you detonate, deal 6 damage."}],
        "start": {"enemy_hp": 10, "wells": {"agni": 3}},
    }
    board = play(scenario, autosave=None)
    is_lethal = board._view["scene"]["table"]["lethal"]
    click(board, "detonate")
    assert (is_lethal, board.game.outcome) == (False, None)


def test_the_next_intent_counts_the_weak_that_the_enemy_will_still_have(ruleset):
    enemy = {"name": "Post", "hp": 70, "intents": [{"name": "Bite", "damage": 8}]}
    board = play({"ruleset": ruleset, "enemy": enemy, "start": {"enemy_weak": 2}}, autosave=None)
    assert damage(board._view["scene"]["nextIntent"]["effects"]) == (6, 6)
