"""The manual's picture of the printed sheets."""

import braziers as bz

SIDE_BY_SIDE = """<style>
    main { display: flex; gap: 24px; padding: 24px; width: max-content; zoom: 0.56; }
    main .page { margin: auto 0; box-shadow: none; }
    main .advice, .rules, .fighters, .cards + .cards { display: none; }
</style>"""


def sheets_picture(browser, path):
    design = bz.load("braziers-expansion")
    with browser.new_page() as page:
        page.set_content(design.sheets().to_html() + SIDE_BY_SIDE)
        page.locator("main").screenshot(path=path)
