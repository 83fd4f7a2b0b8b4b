"""A tuner in the page, worked as a person would."""

from playwright.sync_api import expect

import braziers as bz
from tests.browser.files import downloaded
from tests.browser.keyboard import retype
from tests.browser.lab import PATIENCE_MS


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

    def downloaded(self):
        return bz.load(downloaded(self.button("Download the design")))
