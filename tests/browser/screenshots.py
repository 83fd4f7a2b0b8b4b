"""Redraw the pictures in docs/images: python -m tests.browser.screenshots [NAME...]"""

import random
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

import braziers as bz
from braziers.advice import choose
from braziers.rules import load_rules
from tests.browser.board import BoardPage
from tests.browser.keyboard import retype
from tests.browser.lab import LAPTOP, PATIENCE_MS, Lab, chromium, server
from tests.browser.page_picture import page_picture
from tests.browser.sheets_picture import sheets_picture
from tests.own.support import STARTER

IMAGES = Path(__file__).parents[2] / "docs" / "images"

CHOICES = {
    "Twin Flame": ("agni", "Costs 2 HP. Choose one: deal 6 damage; or gain 5 Block; or heal 4."),
    "War Drum": ("prithvi", "Adjacent cards deal 2 more damage."),
    "Slow Ember": ("agni", "Deal 2 damage, plus 3 for each turn this has waited."),
    "Rain Rite": ("jal", "To place this, discard a card. Deal 9 damage."),
    "Gong": ("vayu", "Costs 1 energy. The enemy skips its next action."),
}
WARD = {"name": "Ward", "does": "When you place a Prithvi card, gain 1 Strength for 3 turns."}


def has_much_to_preview(state):
    cards = sum(slot.card is not None for slot in state.slots)
    charged = any(slot.charged for slot in state.slots)
    is_rich = charged and len(state.hand) >= 4 and not (state.shunya_arrived or state.enemy_block)
    return state.phase == "place" and cards == 1 and is_rich


def has_busy_wells(state):
    statuses = {slot.status for slot in state.slots}
    is_rich = min(state.wells.values()) >= 1 and state.wells.prithvi >= 3 and len(state.hand) >= 2
    is_plain = state.phase == "rolled" and not (state.player_weak or state.enemy_block)
    return is_plain and is_rich and {"primed", "clogged"} <= statuses


def has_text_at_work(state):
    is_borne = state.player_statuses and state.enemy_statuses
    cards = sum(slot.card is not None for slot in state.slots)
    return state.phase == "place" and is_borne and cards == 2 and 4 <= len(state.hand) <= 5


def at_random(game, _bot):
    return random.Random(game.seed + len(game.moves)).choice(game.legal_moves())


def midway(ruleset, is_worth_seeing, *parts, choose=choose):
    design = bz.load(ruleset).with_part(*parts) if parts else ruleset
    made = f"bz.load({ruleset!r}).with_part(*{parts})" if parts else repr(ruleset)
    for seed in range(10_000):
        game = bz.Game(design, seed=seed)
        while game.outcome is None:
            if game.state.turn >= 4 and is_worth_seeing(game.state):
                moves = list(map(str, game.moves))
                return f"game = bz.Game({made}, {seed}); game.play(*{moves})\nplay(game)"
            game.play(choose(game, "greedy"))
    raise LookupError(f"No fight of {ruleset} came to such a position.")


def picture(widget, name):
    widget.page.wait_for_timeout(1000)
    widget.screenshot(path=IMAGES / f"{name}.png")


def text_picture(lab):
    parts = ("Serpent Grove", "Ash Pishacha", "Rudraksha Beads", "Ghee Ladle")
    board = BoardPage.of(lab, midway("braziers-expansion", has_text_at_work, *parts))
    expect(board(".band-switch")).to_contain_text("10,000", timeout=PATIENCE_MS)
    board('.worded[aria-disabled="false"]').last.click()
    board("[data-slot]:has(.preview)").first.hover()
    picture(board.root, "text-light")


def choices_picture(lab):
    cards = [
        {"name": name, "element": element, "does": does}
        for name, (element, does) in CHOICES.items()
    ]
    start = {"hand": [*CHOICES, "Kite Cutter"]}
    scenario = {"ruleset": "braziers", "cards": cards, "house_rules": [WARD], "start": start}
    board = BoardPage.of(lab, f"play({scenario | {'dice': [[3, 'jal']]}!r})")
    board.play("place War Drum 1", "place Slow Ember 4", "roll", "end")
    lab.theme("Dark")
    board('[data-card="Twin Flame"]').click()
    board('[data-slot="2"]').click()
    board(".offer-of-option").first.hover()
    picture(board.root, "choices-dark")
    lab.theme("Light")


def board_pictures(lab):
    for ruleset, wanted in (("braziers", has_much_to_preview), ("wells", has_busy_wells)):
        board = BoardPage.of(lab, midway(ruleset, wanted))
        expect(board(".band-switch")).to_contain_text("10,000", timeout=PATIENCE_MS)
        board('[data-card][aria-disabled="false"], h2').last.click()
        for theme in ("Dark", "Light"):
            lab.theme(theme)
            picture(board.root, f"{ruleset}-{theme.lower()}")


def has_embers_glowing(state):
    is_rich = state.heat >= 3 and sorted(state.glow)[-2] >= 1 and len(state.hand) >= 3
    cards = sum(slot.card is not None for slot in state.slots)
    return state.phase == "place" and cards == 2 and is_rich and state.enemy_hp >= 30


def own_picture(lab):
    load_rules(STARTER)
    loading = f"from braziers.rules import load_rules; load_rules({str(STARTER)!r})\n"
    board = BoardPage.of(lab, loading + midway("embers", has_embers_glowing, choose=at_random))
    expect(board(".band-switch")).to_contain_text("10,000", timeout=5 * PATIENCE_MS)
    board("[data-card]").first.click()
    picture(board.root, "own-board")


def tuner_pictures(lab):
    lab.notebook("from braziers_widgets import tuner\ntuner('braziers', seed=1)")
    lab.run_all()
    tuner = lab.page.locator(".bz.tuner")
    retype(tuner.get_by_label("rupture_recoil", exact=True), "8\n")
    tuner.locator("h2").click()
    expect(tuner.locator(".changes")).to_contain_text("recoil", timeout=PATIENCE_MS)
    expect(tuner.locator(".figures:not(.stale) .second")).to_contain_text("→", timeout=PATIENCE_MS)
    picture(tuner, "tuner")
    tuner.get_by_role("button", name="Cards").click()
    tuner.get_by_role("button", name="Add card").click()
    lab.page.keyboard.type("Nettle")
    nettle = "Costs 2 HP. Deal 4 damage. Apply 3 Poison. Adjacent cards deal 2 more damage.\n"
    retype(tuner.locator("textarea").last, nettle)
    retype(tuner.get_by_label("text of card 9, Anthill Rampart"), "Gain 2 Block.\n")
    tuner.locator(".asking").wait_for()
    tuner.locator(".preview").scroll_into_view_if_needed()
    picture(tuner.locator(".controls"), "tuner-text")


def matchups_picture(lab):
    lab.notebook(
        "import braziers as bz\nfrom braziers_widgets import explore\n"
        "parts = bz.expansion('braziers')\nexplore(bz.matchups(parts, parts, seed=1))"
    )
    lab.page.set_viewport_size(LAPTOP | {"height": 960})
    lab.run_all()
    explorer = lab.page.locator(".bz.explorer")
    cell = explorer.get_by_role("button", name="Serpent Grove against Stone")
    cell.click(timeout=20 * PATIENCE_MS)
    explorer.locator("g.fights_marks path").first.wait_for()
    picture(explorer, "matchups")
    lab.page.set_viewport_size(LAPTOP)


PICTURES = {
    "boards": board_pictures,
    "text": text_picture,
    "choices": choices_picture,
    "own": own_picture,
    "tuner": tuner_pictures,
    "matchups": matchups_picture,
    "page": lambda lab: page_picture(lab.context.browser, IMAGES / "page.png"),
    "sheets": lambda lab: sheets_picture(lab.context.browser, IMAGES / "sheets.png"),
}

if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as home,
        chromium() as browser,
        server(Path(home)) as jupyter,
    ):
        window = Lab(browser, jupyter)
        window.visit()
        for name in sys.argv[1:] or PICTURES:
            PICTURES[name](window)
        window.clear()
