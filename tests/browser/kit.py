"""A playtest's page, used as a friend would use it."""

from tests.browser.board import BoardPage


class KitPage(BoardPage):
    def __init__(self, lab):
        """Do as the notebook that is open says."""
        self.lab, self.page = lab, lab.page
        self.root = lab.page.locator(".bz-filling .board")
        self.page.get_by_role("button", name="Start the playtest").click()
        question = self.page.get_by_role("button", name="Run Once")  # Older releases do not ask.
        question.or_(self.root).wait_for()
        if question.is_visible():
            question.click()
        self.root.wait_for()

    def click(self, name):
        self.button(name).click()

    def join(self, name):
        self.root.get_by_label("Your name").click()
        self.page.keyboard.type(f"{name}\n")

    def download(self, folder):
        with self.page.expect_download() as event:
            self.button("Download my fights").last.click()
        path = folder / event.value.suggested_filename
        event.value.save_as(path)
        return path
