"""`braziers compare` and `braziers report`: from their options to an answer, and on to text."""

import json
import sys
from argparse import Namespace
from textwrap import fill
from typing import Any

from braziers.cli.run_command import as_objects, changed, run_options, summary
from braziers.design import load
from braziers.lab.questions.compare.asking import compare
from braziers.lab.questions.compare.result import Comparison
from braziers.lab.questions.report.asking import report
from braziers.lab.result import Result, json_ready

LINE_LENGTH = 100


def conclusions(result: Result) -> dict[str, Any]:
    """What the JSON of every question has."""
    return {
        "sentence": result.sentence,
        "findings": as_objects(result.findings),
        "caveats": as_objects(result.caveats),
        "finished": result.finished,
    }


def difference_of(result: Comparison) -> dict[str, Any]:
    value, *interval = result.difference
    return {"difference": value, "interval": interval}


def compare_command(options: Namespace) -> tuple[Result, str]:
    """Changes apply to both designs. With only one, they are what is compared."""
    if options.b is None:
        a, b = load(options.a), changed(options.a, options)
    else:
        a, b = changed(options.a, options), changed(options.b, options)
    given: dict[str, Any] = run_options(options) | {
        "precision": options.precision,
        "panel": False if options.no_panel else None,
    }
    result = compare(a, b, table=False, **given)
    if a == b:
        print(
            "A and B are the same. To measure --set or --cards, name one design.", file=sys.stderr
        )
    if options.json:
        answer = {
            **difference_of(result),
            "fights": result.a.fights,
            "seed": result.a.seed,
            "only_a_won": result.lost,
            "only_b_won": result.gained,
            "changes": [str(change) for change in result.changes],
            **conclusions(result),
            "a": summary(result.a),
            "b": summary(result.b),
            "measures": result.table.to_dicts(),
        }
        if result.panel:
            answer["panel"] = {name: difference_of(each) for name, each in result.panel.items()}
            answer["agreed"] = result.agreed
        return result, json.dumps(json_ready(answer))
    flips = f"Only A won {result.lost:,}, and only B won {result.gained:,}."
    closing = f"{flips} Seed {result.a.seed}; intervals are 95%."
    lines = f"{result.title}.", result.sentence, closing
    return result, "\n".join(fill(line, LINE_LENGTH) for line in lines)


def report_command(options: Namespace) -> tuple[Result, str]:
    sizes = {"expert_fights": options.expert_fights, "expert_budget": options.expert_budget}
    design = changed(options.design, options)
    given = {
        key: value for key, value in (run_options(options) | sizes).items() if value is not None
    }
    result = report(design, **given)
    path = result.save(options.output)
    if options.json:
        answer = {
            **summary(result.run),
            "file": str(path),
            **conclusions(result),
            "exploits": result.exploits.table.filter("exploit").drop("exploit").to_dicts(),
            "dead": result.dead,
            "dominant": result.dominant,
            "ladder": result.ladder.to_dicts(),
            "effects": result.table.to_dicts(),
        }
        return result, json.dumps(json_ready(answer))
    sentence = fill(result.sentence, LINE_LENGTH)
    return result, f"{sentence}\nWrote {path}, under seed {result.run.seed}."
