"""A tuner in the page, worked as a person would."""

from playwright.sync_api import expect

import braziers as bz
from tests.browser.files import downloaded
from tests.browser.keyboard import retype
from tests.browser.lab import PATIENCE_MS

GREEDY = """from unittest.mock import patch
from braziers_widgets import tuner
with patch("braziers_widgets.pages.tuner.estimates.QUICK_BOTS_AT", (500,)):
    tuning = tuner("braziers", bot="greedy", seed=1)
tuning"""
LEARNER = GREEDY.replace("QUICK_BOTS_AT", "LEARNER_AT").replace('bot="greedy", ', "")
HOLDS = """import threading
from unittest.mock import patch
from braziers.sim import run
may_finish, play = threading.Event(), run.play
def held(job, fights, options):
    while not (job.training_plan or may_finish.wait(0.02) or options.stop.is_set()):
        pass
    return play(job, fights, options)
patch.object(run, "play", held).start()
"""
"""Code after which the tuner's figures stay rough while `may_finish` is clear."""


class TunerPage:
    def __init__(self, lab, index=0):
        self.page = lab.page
        self.root = lab.page.locator(".bz.tuner").nth(index)
        self.root.wait_for()

    def __call__(self, selector):
        return self.root.locator(selector)

    def button(self, name):
        return self.root.get_by_role("button", name=name).first

    def box(self, label):
        return self.root.get_by_label(label, exact=True)

    def type(self, label, text):
        retype(self.box(label), text)

    def estimated(self):
        expect(self(".figures:not(.stale) .rates")).to_be_visible(timeout=PATIENCE_MS)

    def rate(self, side="Tuned"):
        return self(f'.figures:not(.stale) [data-rate="{side}"] > :nth-child(2)')

    def exact(self):
        """Wait for the learner's exact figure, and then for the casual player's."""
        second = self(".figures:not(.stale) .second")
        expect(second).to_contain_text("%", timeout=PATIENCE_MS)

    def downloaded(self):
        return bz.load(downloaded(self.button("Download the design")))
