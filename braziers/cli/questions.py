"""`braziers compare` and `braziers report`: from their options to an answer, and on to text."""

import json
import sys
from argparse import Namespace
from textwrap import fill

from braziers.cli.run_command import changed, run_options, summary
from braziers.design import load
from braziers.lab.compare import compare
from braziers.lab.report.report import report
from braziers.lab.result import json_ready

LINE = 100


def compare_command(options: Namespace) -> str:
    """Changes apply to both designs. With only one, they are what is compared."""
    if options.b is None:
        a, b = load(options.a), changed(options.a, options)
    else:
        a, b = changed(options.a, options), changed(options.b, options)
    result = compare(a, b, precision=options.precision, table=False, **run_options(options))
    if a == b:
        print(
            "A and B are the same. To measure --set or --cards, name one design.", file=sys.stderr
        )
    if options.json:
        answer = {
            "difference": result.difference.value,
            "interval": [result.difference.low, result.difference.high],
            "fights": result.a.fights,
            "seed": result.a.seed,
            "only_a_won": result.lost,
            "only_b_won": result.gained,
            "changes": [str(change) for change in result.changes],
            "sentence": result.sentence,
            "a": summary(result.a),
            "b": summary(result.b),
            "measures": result.table.to_dicts(),
        }
        return json.dumps(json_ready(answer))
    flips = f"Only A won {result.lost:,}, and only B won {result.gained:,}."
    closing = f"{flips} Seed {result.a.seed}; intervals are 95%."
    return "\n".join(fill(line, LINE) for line in (f"{result.title}.", result.sentence, closing))


def report_command(options: Namespace) -> str:
    sizes = {"expert_fights": options.expert_fights, "expert_budget": options.expert_budget}
    given = {
        key: value for key, value in (run_options(options) | sizes).items() if value is not None
    }
    result = report(changed(options.design, options), **given)
    path = result.save(options.output)
    if options.json:
        answer = {
            **summary(result.run),
            "file": str(path),
            "sentence": result.sentence,
            "dead": result.dead,
            "dominant": result.dominant,
            "ladder": result.ladder.to_dicts(),
            "effects": result.table.to_dicts(),
        }
        return json.dumps(json_ready(answer))
    return f"{fill(result.sentence, LINE)}\nWrote {path}, under seed {result.run.seed}."
