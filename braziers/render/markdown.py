"""Markdown notes as HTML that can run nothing and load nothing."""

from markdown_it import MarkdownIt

SCHEMES = ("http://", "https://", "mailto:")


class Notes(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return url.lower().startswith(SCHEMES)


def notes_html(notes: str) -> str:
    """Raw HTML stays text, and an image becomes a link to it."""
    page: str = Notes("js-default", {"html": False}).disable("image").render(notes)
    return page.replace("<a href=", '<a target="_blank" rel="noopener noreferrer" href=')
