"""On a laptop's screen the board keeps its size, with its buttons in view, through whole fights."""

from pathlib import Path

import pytest

import braziers as bz
from tests.browser.board import BoardPage
from tests.support import shipped_designs

LETHAL_DETONATION = Path(__file__).with_name("lethal-detonation.json")

WATCH = """root => {
    const box = (element) => element.getBoundingClientRect();
    const sticksOut = (part, frame) => ["top", "left"].some((side) => part[side] < frame[side] - 2)
        || ["bottom", "right"].some((side) => part[side] > frame[side] + 2);
    const frames = {
        ".contents, .contents > *": ".brazier",
        ".mouth > *, .spends": ".well",
        ".slot > :not(.flare), .yield > *, .prospects > *": ".slot",
        ".hand .card .numbers": ".card",
        ".details .counter, .chip, .intent, .next": ".fighter, .house-rules",
        ".status p": ".status",
        ".console .action:not(.many > *), .grid": ".console",
    };
    const seen = {sizes: new Set(), spilt: new Set(), revisions: new Set()};
    const measure = () => {
        const buttons = box(root.querySelector(".console")).top - box(root).top;
        seen.sizes.add(`${box(root).width} × ${box(root).height}, with buttons at ${buttons}`);
        seen.revisions.add(root.dataset.revision);
        for (const [parts, frame] of Object.entries(frames))
            for (const part of root.querySelectorAll(parts))
                if (box(part).height && sticksOut(box(part), box(part.closest(frame))))
                    seen.spilt.add(`${frame}: ${part.textContent}`);
    };
    const changes = {subtree: true, childList: true, characterData: true};
    const observer = new MutationObserver(() => queueMicrotask(measure));
    observer.observe(root.querySelector(".field"), changes);
    observer.observe(root, {attributeFilter: ["data-revision"]});
    measure();
    return seen;
}"""
"""It measures the board every time that it is drawn."""


def turns_of(game):
    """Each turn's opening hand, and its moves."""
    turns, replayed = [], game.branch(0)
    for move in game.moves:
        if replayed.state.turn > len(turns):
            turns.append((replayed.state.hand, []))
        turns[-1][1].append(str(move))
        replayed.play(move)
    return turns


def measured(lab, game):
    """The fight is played from a cell, and each turn starts with a preview of every card."""
    path = lab.server.folder / "sized.json"
    game.save(path)
    opening = f"board = play(bz.Replay.load({str(path)!r}).game().branch(0), autosave=None)"
    no_training = "board._bands = {'rows': [], 'fights': 10000, 'bot': 'learner'}"
    board = BoardPage.of(lab, f"{opening}\n{no_training}\nboard")
    lab.page.emulate_media(reduced_motion="reduce")
    seen = board.root.evaluate_handle(WATCH)
    board("h2").click()
    for hand, moves in turns_of(game):
        for _ in hand:
            lab.page.keyboard.press("ArrowRight")
        lab.python(f"for move in {moves!r}: board.game.play(move)")
    area = lab.page.locator(".jp-WindowedPanel-outer:visible").bounding_box()
    assert board.root.bounding_box()["height"] <= area["height"]
    assert seen.evaluate("seen => seen.revisions.size") == len(game.moves) + 1
    return seen.evaluate("seen => [[...seen.sizes], [...seen.spilt]]")


def test_a_lethal_detonation_leaves_the_buttons_where_they_are(lab):
    sizes, spilt = measured(lab, bz.Replay.load(LETHAL_DETONATION).game())
    assert (sizes[1:], spilt) == ([], [])


@pytest.mark.parametrize("index", range(len(shipped_designs("braziers"))))
def test_the_board_keeps_its_size_through_a_fight_of_each_shipped_design(lab, ruleset, index):
    design = shipped_designs(ruleset)[index]
    run = bz.simulate(design, bot="greedy", fights=1, seed=index, progress=False)
    sizes, spilt = measured(lab, run.game(0))
    assert (sizes[1:], spilt) == ([], [])
