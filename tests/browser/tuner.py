"""A tuner in the page, worked as a person would."""

from playwright.sync_api import expect

import braziers as bz
from tests.browser.lab import PATIENCE_MS


def retype(box, text):
    """Replace what a box holds, key by key. A newline presses Enter."""
    box.click()
    box.page.keyboard.press("ControlOrMeta+a")
    box.page.keyboard.type(text)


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
        with self.page.expect_download() as download:
            self.button("Download the design").click()
        download.value.save_as(download.value.suggested_filename)
        return bz.load(download.value.suggested_filename)
