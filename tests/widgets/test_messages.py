"""Whatever a page sends, a widget obeys it or answers with one of the project's own errors."""

import inspect

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import braziers as bz
from braziers_widgets import explore, play, tuner
from tests.widgets.page import send

WORDS = st.sampled_from(
    ["roll", "end", "place", "random", "7", "", "../x.json", "{}", "\0", "\ud800"]
)
ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(max_size=8)
    | WORDS,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3)
    ),
    max_leaves=5,
)
OF_TYPE = {int: st.integers(-2, 40), str: WORDS | st.text(max_size=8), bool: st.booleans()}

MAKERS = {
    "board": lambda: play("wells", seed=1),
    "tuner": lambda: tuner("wells", bot="greedy", seed=1),
    "explorer": lambda: explore(bz.simulate("wells", fights=20, seed=1)),
}


def messages(widget):
    # A board passes most commands on to its controller, which also counts the revisions.
    controller = getattr(widget, "_controller", None)
    commands = {
        name: getattr(target, name)
        for target in filter(None, [widget, controller])
        for name in dir(type(target))
        if name.startswith("_do_") and name != "_do_vega"
    }

    def command(name):
        arguments = {
            key: OF_TYPE.get(parameter.annotation, ANYTHING) | ANYTHING
            for key, parameter in inspect.signature(commands[name]).parameters.items()
        }
        if "revision" in arguments:
            arguments["revision"] = st.just(controller.revision if controller else widget._revision)
        fields = {
            "command": st.just(name.removeprefix("_do_")),
            "arguments": st.fixed_dictionaries(arguments),
        }
        return st.fixed_dictionaries(fields) | st.fixed_dictionaries(
            fields | {"arguments": ANYTHING}
        )

    return st.one_of(ANYTHING, *map(command, commands))


@pytest.mark.parametrize("kind", MAKERS)
def test_no_message_causes_an_engine_error(kind):
    widget = MAKERS[kind]()

    @settings(
        max_examples=200,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.integers(), st.data())
    def survives(_, data):
        answer = send(widget, data.draw(messages(widget)))
        assert not answer.get("error", "").startswith("Engine error")

    survives()
    widget.close()
