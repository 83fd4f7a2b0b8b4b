"""The one validator of designs. Arguments, changes, files and stored data all pass through it."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, partial
from typing import Annotated, Any

from pydantic import BeforeValidator, create_model

from braziers.design.content import tags_of
from braziers.design.files.reading import read_parts
from braziers.design.parts import GivenParts, Parts
from braziers.design.texts import pieces_of, punctuated, read_all, scope_of, statuses_in_use
from braziers.errors import DesignError, raised_as
from braziers.models import CheckCache, Model, checked
from braziers.rulesets import checked_name, ruleset_named
from braziers.text.programs import check_size
from braziers.values import Values

CHECKED_SETTINGS: defaultdict[str, CheckCache[Values]] = defaultdict(CheckCache)


@cache
def default_parts(ruleset: str) -> dict[str, Any]:
    """As the ruleset's own design file gives them. A designer's has its base's deck and enemy."""
    definition = ruleset_named(ruleset)
    parts = read_parts(definition.design_file)
    if definition.own is None:
        return parts
    given = parts["rules"] | dict(definition.own.defaults)
    rules = {name: given[name] for name in definition.declared()}
    return parts | {"ruleset": definition.name, "name": definition.title, "rules": rules}


@cache
def settings_model(ruleset: str) -> type[Model]:
    default = default_parts(ruleset)["rules"]
    fields: dict[str, Any] = {
        name: (Annotated[Any, BeforeValidator(each.kind.check)], each.kind.check(default[name]))
        for name, each in ruleset_named(ruleset).declared().items()
    }
    return create_model("Settings", __base__=Model, **fields)


def checked_settings(ruleset: str, given: object) -> Values:
    settings = vars(checked(settings_model(ruleset), given, DesignError, "rules"))
    if conflict := ruleset_named(ruleset).encode(settings).conflict():
        raise DesignError(f"rules: {conflict}")
    return Values(settings)


def checked_parts(ruleset: str, given: Mapping[str, Any]) -> GivenParts:
    """Everything but the settings. Text is not yet parsed."""
    default = default_parts(ruleset)
    parts = {
        key: (default[key] or ()) if given.get(key) is None else given[key]
        for key in GivenParts.model_fields
    }
    return punctuated(checked(GivenParts, parts, DesignError), ruleset)


def validate_into(design: Parts, ruleset: object, given: Mapping[str, Any]) -> None:
    """Check the arguments of `Design`, and set them as the fields of a new, empty one.

    An argument that is missing or None gets the ruleset's default. Raises `DesignError`.
    """
    with raised_as(DesignError, "ruleset: "):
        ruleset = checked_name(ruleset)
    parts = checked_parts(ruleset, given)
    settings = {} if given.get("rules") is None else given["rules"]
    rules = CHECKED_SETTINGS[ruleset].result(settings, partial(checked_settings, ruleset))
    fields = vars(design)  # The class is frozen.
    fields.update(vars(parts), ruleset=ruleset, rules=rules, all_statuses=())
    if tags_of(design.cards):
        scope_of(design)  # It checks their names.
    if not design.has_text:
        return
    # This stops at the limit, so that far too much text is refused without parsing it all.
    check_size(piece.text for piece in read_all(design, design.statuses))
    fields["all_statuses"] = statuses_in_use(design)
    if design.all_statuses != design.statuses:
        check_size(piece.text for piece in pieces_of(design))
