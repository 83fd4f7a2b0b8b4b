"""Built-in bots, forbidden mechanics, and bots that users write."""

import json
import random

import pytest

import braziers as bz
from braziers.advice import choose
from braziers.bots.bot import bot_from_data, bot_to_data
from tests.sim.support import QUICK_EXPERT, everything, game_at, simulate
from tests.support import post, random_design

EVIDENCE = {
    "place": "Placed",
    "reroll": "reroll",
    "draw": "draw",
    "clear": "Cleared",
    "redirect": "move",
    "displace": "Swapped",
    "detonate": "Detonated",
    "slide": "Slid",
    "blunt": "Blunted",
    "convert": "Converted",
    "akasha": "place Shunya",
}


def uses(game, mechanic):
    if mechanic not in EVIDENCE:
        entering = [entry for entry in game.log if entry.kind in ("Placed", "Displaced")]
        return any(entry.event.pairing.name.lower() == mechanic for entry in entering)
    sign = EVIDENCE[mechanic]
    return any(e.kind == sign for e in game.log) or any(m.startswith(sign) for m in game.moves)


def test_each_mechanic_is_used_until_it_is_forbidden(ruleset):
    default = bz.load(ruleset)
    cards = [dict(card) | {"copies": 3 if card.name == "Shunya" else 1} for card in default.cards]
    design = default.replace(cards=cards, player_hp=200, turn_limit=12, enemy={"hp": 200})
    free = [simulate(design, bot="random").game(n) for n in range(25)]
    for mechanic in bz.mechanics(design):
        assert any(uses(game, mechanic) for game in free), mechanic
        run = simulate(design, bot=bz.Bot("random", forbid=mechanic))
        assert not any(uses(run.game(n), mechanic) for n in range(4)), mechanic


def anything(view, moves):
    return moves[int(view.luck * len(moves))]


@pytest.mark.parametrize("player", ["random", "greedy", QUICK_EXPERT, anything])
def test_any_bot_finishes_fights_with_everything_forbidden(ruleset, player):
    bot = player if isinstance(player, bz.Bot) else bz.Bot(player)
    run = simulate(ruleset, 3, bot=bot.without(*bz.mechanics(ruleset)))
    assert set(run.game(0).moves) == {"roll", "end"}


WIN_RATES = {
    "braziers": {"random": 0.0754, "greedy": 0.822},
    "wells": {"random": 0.0012, "greedy": 0.871},
}
"""From docs/reference/performance.md, which uses far more fights and another seed."""


def test_the_bots_win_as_often_as_stated_and_the_expert_more_than_greedy(ruleset):
    fights = 10_000
    rates = {bot: simulate(ruleset, fights, bot=bot).win_rate for bot in WIN_RATES[ruleset]}
    for bot, stated in WIN_RATES[ruleset].items():
        standard_error = (stated * (1 - stated) / fights) ** 0.5
        assert rates[bot].value == pytest.approx(stated, abs=3 * standard_error), bot
    expert = simulate(ruleset, 150, bot=bz.Bot("expert", budget=40)).win_rate
    assert rates["greedy"].high < expert.value


def test_greedy_follows_the_design_not_its_defaults():
    def placed(column, **changes):
        run = simulate(bz.load("braziers").replace(**changes), 1000, bot="greedy")
        return run.mean(column).value / run.mean("cards_placed").value

    free, usual, dear = (placed("placed_rupture", rupture_recoil=recoil) for recoil in (0, 4, 40))
    assert free > usual > 5 * dear
    assert placed("placed_douse", douse_multiplier=6) > 5 * placed("placed_douse")


@pytest.mark.parametrize(
    ("ruleset", "changes", "forbid"),
    [("braziers", {}, "charge"), ("wells", {"slide_after_roll": False, "ladder_block": 0}, ())],
)
def test_greedy_leaves_alone_a_slot_that_can_give_nothing(ruleset, changes, forbid):
    design = bz.load(ruleset).replace(number_die=[3], **changes)
    used = simulate(design, bot=bz.Bot("greedy", forbid=forbid)).placements.rows()
    assert {slot for _, slot, placed, _ in used if placed} == {3}


KNOWN_UPSETS = {"braziers": {38}, "wells": set()}
"""On this random design greedy wins 65% of its fights, and random play 86%."""


def loses_to_random(design):
    aimless, greedy = (simulate(design, 200, bot=bot).win_rate for bot in ("random", "greedy"))
    return greedy.high < aimless.low


def test_greedy_does_not_lose_to_random_at_any_scale_or_on_nearly_any_random_design(ruleset):
    for hp in (5, 900):
        enemy = {"hp": hp, "growth": 0}
        assert not loses_to_random(
            bz.load(ruleset).replace(player_hp=hp, enemy=enemy, turn_limit=200)
        )
    upsets = {number for number in range(60) if loses_to_random(random_design(ruleset, number))}
    assert upsets <= KNOWN_UPSETS[ruleset]


def test_a_bot_is_written_down_and_rebuilt():
    bot = bz.Bot(" Expert", budget=50, forbid=["Reroll"]).without("draw", "reroll")
    assert str(bot) == "expert (budget 50) without draw, reroll"
    assert bot_from_data(json.loads(json.dumps(bot_to_data(bot)))) == bot
    own = bz.Bot(anything, forbid="draw")
    assert bot_from_data(bot_to_data(own), anything) == own
    with pytest.raises(bz.BraziersError, match='"anything" is stored by name only'):
        bot_from_data(bot_to_data(own))
    with pytest.raises(bz.BraziersError, match="Only the expert and the learner have a budget"):
        bz.Bot("greedy", budget=5)


SALT = 31


def mixed(total, numbers):
    for number in numbers:
        total = (total * SALT + number) % 1_000_003
    return total


def reads_everything(view, moves):
    """Its choice depends on all that it can see."""
    total = mixed(0, (view.turn, view.rolls, view.number, view.element, view.attack))
    total = mixed(total, (view.player_hp, view.player_block, view.player_weak, view.next_attack))
    total = mixed(total, (view.enemy_hp, view.enemy_block, view.enemy_weak, len(view.cards)))
    for pile in (view.hand, view.draw_pile, view.discard_pile, view.exhausted):
        total = mixed(total, pile)
    total = mixed(mixed(total, view.player_statuses), view.enemy_statuses)
    total = mixed(total, (view.intent, view.next_intent, view.used, view.waiting))
    total += view.slots[2].card + view.cards[1].damage + view.rules.weak_multiplier
    for move in moves:
        total = mixed(total, (move.card, move.slot, move.to_slot, move.well, move.to_well))
        total = mixed(total, (move.status, move.rule))
        total += move.verb == "place" or move.verb in ("swap", "slide", "give", "use")
    return moves[(total + int(view.luck * 1000)) % len(moves)]


READS_COMPILED = bz.compiled(reads_everything)


def test_one_function_plays_the_same_in_python_and_compiled(ruleset):
    plain, quick = (simulate(ruleset, 40, bot=bot) for bot in (reads_everything, READS_COMPILED))
    assert everything(plain) == everything(quick)
    assert plain.game(7).moves == quick.game(7).moves
    midway = plain.game(7).branch(9)
    assert choose(midway, reads_everything) == choose(midway, READS_COMPILED)


def test_the_view_shows_the_position():
    seen = []
    game = game_at("wells", hand=["Wave"], draw_pile=["Stone", "Spark", "Gust"], enemy_hp=9)
    choose(game, lambda view, moves: seen.append((view, moves)) or "Roll")
    ((view, moves),) = seen
    names = [card.name for card in game.design.cards]
    wave, pile = names.index("Wave"), [names.index(name) for name in ("Spark", "Gust", "Stone")]
    assert (view.enemy_hp, view.attack, view.hand, view.draw_pile) == (9, 8, [wave], pile)
    assert moves == game.legal_moves()
    assert (moves[2], moves[2].card, moves[2].slot, moves[2].well) == ("place Wave 3", wave, 2, -1)


def test_a_python_bot_that_never_repeats_itself_still_has_its_fights_rebuilt():
    calls = iter(range(10**6))
    run = simulate("braziers", 5, bot=lambda view, moves: moves[next(calls) % len(moves)])
    assert [len(run.game(n).moves) for n in range(5)] == run.table["decisions"].to_list()


@pytest.mark.parametrize("table", [True, False])
def test_a_compiled_bot_that_never_repeats_itself_is_not_passed_off_as_rebuilt(table):
    bot = bz.compiled(lambda view, moves: moves[random.randrange(len(moves))])
    run = simulate("wells", 5, bot=bot, table=table)
    with pytest.raises(bz.BraziersError, match=r"view\.luck"):
        run.game(0)


def test_a_python_bot_whose_moves_were_not_kept_is_not_passed_off_as_rebuilt():
    own = random.Random(1)
    run = simulate("wells", 5, bot=lambda view, moves: own.choice(moves), table=False)
    with pytest.raises(bz.BraziersError, match=r"view\.luck"):
        run.game(0)


def divides(view, moves):
    return moves[1 // (view.turn - 2) * 0]


def overreaches(view, moves):
    return moves[len(moves) if view.turn == 2 else 0]


def tampers(view, moves):
    if view.turn == 2:
        moves[0].slot = 9
    return moves[0]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (divides, "ZeroDivisionError"),
        (bz.compiled(divides), "ZeroDivisionError"),
        (bz.compiled(overreaches), "IndexError"),
        (bz.compiled(tampers), "an illegal move"),
        (lambda view, moves: "end" if view.turn == 2 else moves[0], "Can't end"),
        (lambda view, moves: "dance" if view.turn == 2 else moves[0], '"dance" is not a move'),
        (lambda view, moves: None if view.turn == 2 else moves[0], "It returned None"),
    ],
)
def test_a_fault_in_a_users_bot_names_the_fight_and_the_move(bot, cause):
    design = bz.load("braziers").replace(cards=[], enemy=post())
    with pytest.raises(bz.BotError, match=rf"in fight 0, move 3 \(turn 2\)\. .*{cause}") as caught:
        simulate(design, 1, bot=bot)
    assert (caught.value.fight, caught.value.game.moves) == (0, ["roll", "end"])


def test_a_users_bot_cannot_name_a_forbidden_move():
    bot = bz.Bot(lambda view, moves: "place Spark 1", forbid="pure")
    with pytest.raises(bz.BotError, match="forbidden"):
        choose(game_at(hand=["Spark"]), bot)


def test_a_bot_outside_the_subset_is_told_where():
    @bz.compiled
    def misspelt(view, moves):
        return moves[view.enemy_health]

    with pytest.raises(
        bz.BraziersError, match=r'(?s)"misspelt" does not compile.*enemy_health'
    ) as e:
        simulate("braziers", bot=misspelt)
    assert len(str(e.value)) < 1000


@pytest.mark.parametrize("wrap", [lambda bot: bot, bz.compiled], ids=["plain", "compiled"])
@pytest.mark.parametrize(
    ("bot", "way_out"),
    [
        (lambda view, moves: moves[view.hp], '"view.player_hp" or "view.enemy_hp"'),
        (lambda view, moves: moves[view.roll_cost], '"view.rules.roll_cost"'),
        (lambda view, moves: moves[view.cards[0].damge], '"view.cards[card].damage"'),
        (lambda view, moves: moves[view.slots[0].charge], '"view.slots[slot].charged"'),
        (lambda view, moves: moves[moves[0].to_slt], '"move.to_slot"'),
        (lambda view, moves: moves[view.zzz], "The view has: turn, rolls"),
    ],
)
def test_a_bot_that_asks_for_what_is_not_there_is_shown_what_is(wrap, bot, way_out):
    with pytest.raises(bz.BraziersError) as caught:
        simulate("braziers", 1, bot=wrap(bot))
    assert way_out in str(caught.value)
    assert "int64" not in str(caught.value)


@pytest.mark.parametrize(
    ("bot", "way_out"),
    [
        (lambda view, moves: "roll", 'return the move whose verb is "roll"'),
        (lambda view, moves: "place Shunya 1", "not one of its moves"),
        (lambda view, moves: None, "not one of its moves"),
        (lambda view, moves: moves[int(moves[0] == "roll")], 'move.verb == "roll"'),
        (lambda view, moves: moves[len(view.cards[0].name)], "view.shunya"),
        (lambda view, moves: moves[undefined], "'undefined' is not defined"),  # noqa: F821
    ],
)
def test_a_compiled_bot_is_told_what_to_write_in_place_of_plain_python(bot, way_out):
    with pytest.raises(bz.BraziersError, match=way_out):
        simulate("braziers", 1, bot=bz.compiled(bot))


def holds_by_name(view, moves):
    return next(m for m in moves if m.verb != "place" or view.cards[m.card].name != "Shunya")


def holds_by_number(view, moves):
    for move in moves:
        if move.verb != "place" or move.card != view.shunya:
            return move
    return moves[0]


def test_a_bot_holds_shunya_by_name_or_compiled_by_number(ruleset):
    design = bz.load(ruleset).with_card("Shunya", copies=5)
    plain, quick = (
        simulate(design, 10, bot=bot) for bot in (holds_by_name, bz.compiled(holds_by_number))
    )
    assert everything(plain)[1:] == everything(quick)[1:]
    shunya = plain.cards.filter(card="Shunya")
    assert (shunya["drawn"][0] > 0, shunya["placed"][0]) == (True, 0)
