"""Quiet runs, positions to test on, and a count of a game that uses no kernel."""

from collections import Counter
from dataclasses import replace

import braziers as bz
from braziers.compiler.columns import columns_of
from braziers.play.game import game_on, timeline_of
from braziers.play.timeline import Timeline
from braziers.rulesets import RULESETS
from tests.support import Position

QUICK_EXPERT = bz.Bot("expert", budget=40)


def simulate(design, fights=200, seed=1, **options):
    return bz.simulate(design, fights=fights, seed=seed, progress=False, **options)


def everything(run):
    """All that a run reports, apart from the time it took."""
    tables = ["counts", "ledger", "bands", "lengths", "final_hp", "placements", "cards"]
    return [repr(run), run.table.rows(), *(getattr(run, name).rows() for name in tables)]


def with_fight(game, fight):
    timeline = timeline_of(game)
    steps = [*timeline.steps[:-1], replace(timeline.steps[-1], fight=fight)]
    return game_on(Timeline(game.seed, steps))


def game_at(ruleset="braziers", moves=(), **scenario):
    position = Position(ruleset, **scenario)
    position.play(*moves)
    return with_fight(bz.Game(position.referee.design, seed=0), position.fight)


def counted_from_the_log(game):
    """A fight's row of the per-fight table."""
    ruleset, state = RULESETS[game.design.ruleset], game.state
    simulation, columns = ruleset.simulation, columns_of(ruleset.name)
    names = [card.name for card in game.design.cards]
    row, active, source = Counter(), set(), None

    def matches(count, event):
        return type(event) is count.event and (
            not count.where or getattr(event, count.where[0]) == count.where[1]
        )

    for entry in game.log:
        event = entry.event
        for count in (simulation.income, *ruleset.counters, *columns.counts):
            if matches(count, event):
                row[count.column] += getattr(event, count.field) if count.field else 1
        source = next((each.column for each in simulation.sources if matches(each, event)), source)
        if entry.kind == "EnemyHurt":
            row[source] += event.damage
        if type(event) is ruleset.card_acts:
            active.add(entry.turn)
        deeds = {
            "ShunyaArrived": "arrived",
            "Placed": "placed",
            ruleset.card_acts.__name__: "fired",
        }
        if entry.kind in deeds and names[event.card] == "Shunya":
            row.setdefault(f"shunya_{deeds[entry.kind]}", entry.turn)
        for milestone in simulation.milestones:
            if matches(milestone, event):
                row.setdefault(milestone.column, entry.turn)
    blank = dict.fromkeys(columns.names, 0) | dict.fromkeys(columns.milestones)
    return (blank | dict(row)) | {
        "outcome": game.outcome,
        "turns": state.turn,
        "player_hp": state.player_hp,
        "enemy_hp": state.enemy_hp,
        "decisions": len(game.moves),
        "idle_turns": state.turn - len(active),
        "event_limit_met": int(any(entry.kind == "LimitMet" for entry in game.log)),
    }
