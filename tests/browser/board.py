"""A board in the page, played and read as a person would."""

import re

from playwright.sync_api import expect

from tests.browser.lab import PATIENCE_MS

OPENING = "import braziers as bz\nfrom braziers_widgets import play\n"


class BoardPage:
    def __init__(self, lab, index=0, scroll=True):
        self.lab, self.page = lab, lab.page
        self.root = lab.page.locator(".bz.board").nth(index)
        self.root.wait_for()
        if scroll:
            self.root.evaluate("root => root.scrollIntoView({block: 'center'})")
        self.charts_drawn()

    @classmethod
    def of(cls, lab, code, *later_cells, **options):
        """Run a cell that ends by making a board, which the kernel then knows as `board`."""
        *before, last = code.split("\n")
        lab.notebook(
            "\n".join([OPENING, *before, f"board = {last}", "board"]), *later_cells, **options
        )
        lab.run_cell(0)
        return cls(lab)

    def __call__(self, selector):
        return self.root.locator(selector)

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=isinstance(name, str))

    def changes(self, act):
        """Do something, and wait until the board has been drawn anew."""
        revision = self.root.get_attribute("data-revision")
        act()
        # `expect` would wait longer and longer between its tries, which adds up over a fight.
        self.page.wait_for_function(
            "([root, revision]) => root.dataset.revision !== revision",
            arg=[self.root.element_handle(), revision],
            polling=10,
        )

    def click(self, name):
        self.changes(self.button(name).click)

    def press(self, key):
        self.changes(lambda: self.page.keyboard.press(key))

    def type_seed(self, text):
        self.root.get_by_label("Seed").click()
        self.page.keyboard.type(text)

    def play(self, *moves):
        for move in moves:
            self.changes(lambda move=move: self._click_through(move))

    def activate(self, control):
        control.click()

    def _click_through(self, move):
        verb, *words = move.split()
        button = self(f'[data-move="{move}"]')
        if not button.count() and (aim := self._declared_aim(move)):
            return self._choose_arguments(aim, move.removeprefix(f"{aim} "))
        if verb == "place" and words[-2] == "option":
            self.activate(self(f'[data-card="{" ".join(words[:-3])}"]').first)
            self.activate(self(f'[data-slot="{words[-3]}"]'))
        elif verb == "pick":
            button = self(f'[data-pick="{" ".join(words)}"]').first
        elif verb == "place":
            self.activate(self(f'[data-card="{" ".join(words[:-1])}"]').first)
        elif verb in ("move", "swap"):
            self.activate(self(f'[data-slot="{words[0]}"]'))
            button = self(f'[data-slot="{words[1]}"]')
        elif verb == "clear" and not button.count():
            self.activate(self(f'[data-aim="{" ".join([verb, *words[1:]])}"]'))
        elif verb in ("slide", "convert") and not button.count():
            self.activate(self(f'[data-aim="{verb}"]'))
            self.activate(self(f'[data-slot="{words[0]}"], [data-well="{words[0]}"]'))
        return self.activate(button)

    def _declared_aim(self, move):
        """The word of a designer's move that takes arguments, unless a prompt is asking for it."""
        aims = self('.declared[data-aim][aria-disabled="false"]')
        words = aims.evaluate_all("aims => aims.map(aim => aim.dataset.aim)")
        return max((word for word in words if move.startswith(f"{word} ")), key=len, default=None)

    def _choose_arguments(self, aim, rest):
        self.activate(self(f'[data-aim="{aim}"]'))
        while rest:
            offered = self("[data-choice]").evaluate_all("all => all.map(it => it.dataset.choice)")
            choice = max((each for each in offered if f"{rest} ".startswith(f"{each} ")), key=len)
            self.activate(self(f'[data-choice="{choice}"]'))
            rest = rest.removeprefix(choice).strip()

    def charts_drawn(self):
        revision = self.root.get_attribute("data-revision")
        expect(self(f'.plot[data-revision="{revision}"]')).to_have_count(3, timeout=PATIENCE_MS)

    def charted(self, column):
        """A series as it is drawn, by turn, from the labels that Vega puts on its marks."""
        marks = self(f"g.{column}_marks > [aria-label]")
        values = {}
        for label in marks.evaluate_all("marks => marks.map(mark => mark.ariaLabel)"):
            pairs = re.findall(r"(\w+): (\S+?)(?:;|$)", label.replace("−", "-"))
            drawn = {field: float(value) for field, value in pairs}
            turn = round(drawn.get("turn", drawn.get("left")))
            values[turn] = drawn[column] if column in drawn else abs(drawn["top"] - drawn["base"])
        return values

    def shown(self):
        """The position, read from the page."""
        return self.root.evaluate(
            """root => {
                const all = (selector) => [...root.querySelectorAll(selector)];
                const [enemy_hp, player_hp] = all("[data-hp]").map((hp) => +hp.textContent);
                return {
                    phase: root.dataset.phase,
                    turn: +root.querySelector(".header .turn b").textContent,
                    enemy_hp,
                    player_hp,
                    hand: all("[data-card]").map((card) => card.dataset.card),
                    slots: all("[data-slot]").map(
                        (slot) => slot.querySelector(".card-name")?.title ?? null
                    ),
                    piles: all("[data-pile] b").map((count) => +count.textContent),
                };
            }"""
        )


def as_shown(game):
    state = game.state
    return {key: state[key] for key in ("phase", "turn", "enemy_hp", "player_hp", "hand")} | {
        "slots": [slot.card for slot in state.slots],
        "piles": [len(state[pile]) for pile in ("draw_pile", "discard_pile", "exhausted")],
    }
