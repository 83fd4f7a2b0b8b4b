"""Files that leave and enter a page, by a click on the control that asks for it."""

from pathlib import Path


def downloaded(control):
    """The file, saved in the working folder under the name that the page gave it."""
    with control.page.expect_download() as download:
        control.click()
    path = Path(download.value.suggested_filename)
    download.value.save_as(path)
    return path


def upload(control, file):
    with control.page.expect_file_chooser() as chooser:
        control.click()
    chooser.value.set_files(file)
