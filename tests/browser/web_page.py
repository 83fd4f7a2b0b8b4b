"""A page of `braziers share` or `braziers playtest`, opened from disk with the network off."""

from tests.browser.board import BoardPage
from tests.browser.lab import PATIENCE_MS

PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 720}}


class Visitor:
    """One person's browser. `faults` has every error and every request that is not for a page."""

    def __init__(self, browser, device=LAPTOP, **options):
        self.context = browser.new_context(offline=True, **device, **options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.touches, self.faults = device.get("has_touch", False), []
        self.context.on("weberror", lambda fault: self.faults.append(str(fault.error)))
        self.context.on(
            "console", lambda line: line.type == "error" and self.faults.append(line.text)
        )
        self.context.on("request", self._requested)

    def _requested(self, request):
        if not (request.is_navigation_request() or request.url.startswith(("blob:", "data:"))):
            self.faults.append(request.url)

    def open(self, path):
        page = self.context.new_page()
        page.goto(path.absolute().as_uri())
        return WebPage(page, self.touches)

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        self.context.close()
        assert kind or self.faults == []


class WebPage(BoardPage):
    def __init__(self, page, touches):
        self.page, self.touches = page, touches
        self.root = page.locator("#game .board")
        self.root.wait_for()

    def activate(self, control):
        control.tap() if self.touches else control.click()

    def choose(self, name):
        """On a small screen, a control of the header may be in its menu."""
        in_menu = self(".more").get_by_role("button", name=name, include_hidden=True)
        if not self.button(name).count() and in_menu.count():
            self.activate(self.button("Menu"))
        self.activate(self.button(name).last)

    def reload(self):
        self.page.reload()
        self.root.wait_for()

    def write(self, label, text):
        self.activate(self.root.get_by_label(label))
        self.page.keyboard.type(text)

    def download(self, name, folder):
        with self.page.expect_download() as event:
            self.choose(name)
        path = folder / event.value.suggested_filename
        event.value.save_as(path)
        return path
