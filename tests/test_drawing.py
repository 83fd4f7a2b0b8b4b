"""Designs, differences and games draw themselves with no script, and users' text stays text."""

import re
from html.parser import HTMLParser

import braziers as bz
from tests.support import played_out, random_design, random_moves

MARKUP = "<img src=x onerror='go()'> & \"</div>"


class Page(HTMLParser):
    def __init__(self, drawn):
        super().__init__()
        self.tags, self.attributes, self.open, self.pieces = set(), set(), [], []
        self.feed(drawn._repr_html_())
        self.text = " ".join(" ".join(self.pieces).split())
        assert self.open == []

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.open.append(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        self.pieces.append(data)


def test_a_design_shows_its_deck_its_enemy_and_what_differs_from_the_default():
    text = Page(bz.load("braziers").replace(rupture_recoil=2)).text
    assert "Ghat Undertow Jal × 2 3 damage, 1 Weak" in text
    assert "Shunya Akasha at half HP 8 damage" in text
    assert "5. Dead Weight 14 damage" in text
    assert "1 changed rupture_recoil 2 (default 4)" in text


def test_a_game_shows_the_position():
    game = bz.Game("braziers", seed=7)
    game.play("place Pyre Tongue 1", "roll", "end", "place Ember Lash 2")
    text = Page(game).text
    assert "You 42 / 50 HP Betaal Sentinel 56 / 70 HP Strike: 8 damage" in text
    assert "Escalation 1" in text
    assert "1 Agni empty 2 Jal charged Ember Lash" in text


def test_a_variant_says_how_it_differs_and_the_default_does_not(ruleset):
    default = bz.load(ruleset)
    variant = default.replace(player_hp=default.rules.player_hp + 1)
    change = f"player_hp {default.rules.player_hp} → {variant.rules.player_hp}"
    for drawn in (lambda design: design, bz.Game):
        assert f"Differs from the default: {change}" in Page(drawn(variant)).text
        assert "Differs" not in Page(drawn(default)).text


def test_a_note_names_its_move_in_words():
    game = bz.Game("braziers", seed=7)
    game.play("place Pyre Tongue 1")
    game.note("Bold")
    assert re.search(r"Turn 1, Place Pyre Tongue \w+ Agni: Bold", Page(game).text)


def test_without_styles_each_card_is_a_row_and_each_level_a_line():
    """As GitHub shows a notebook."""
    game = bz.Game("braziers", seed=7)
    design, position = (
        re.sub(r' style="[^"]*"', "", each._repr_html_()) for each in (game.design, game)
    )
    assert re.search(r"<tr><td><b>5. Dead Weight</b></td> <td>14 d", design)
    assert "<tr><td><b>Ghat Undertow</b></td>" in design
    assert "<div>Escalation <b>0</b></div>" in position


def test_a_game_does_not_show_the_order_of_its_draw_pile(ruleset):
    names = [card.name for card in bz.load(ruleset).cards]
    one, other = (
        bz.Game.from_scenario({"ruleset": ruleset, "start": {"draw_pile": pile}}, seed=1)
        for pile in (names, names[::-1])
    )
    assert one._repr_html_() == other._repr_html_()


def test_every_design_and_position_draws(ruleset):
    for seed in range(6):
        game = bz.Game(random_design(ruleset, seed), seed)
        assert f"{game.design.enemy.hp} HP" in Page(game.design).text
        for _ in random_moves(game, seed):
            assert f"You {game.state.player_hp} /" in Page(game).text


def test_users_text_stays_text(ruleset):
    cards = [{"name": MARKUP, "element": "agni", "copies": 9}]
    design = bz.Design(ruleset, name=MARKUP, cards=cards).with_intent(1, name=MARKUP)
    design = design.replace(enemy={"name": MARKUP})
    game = bz.Game(design, seed=1)
    game.play(f"place {MARKUP} 1")
    game.note(MARKUP)
    for page in map(Page, [design, game, played_out(design), bz.load(ruleset).diff(design)]):
        assert MARKUP in page.text
        assert not page.tags & {"img", "script", "style"}
        assert page.attributes <= {"style", "class"}
