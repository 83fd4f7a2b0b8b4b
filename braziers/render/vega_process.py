"""vl-convert, in a process of its own, since it aborts the process that it fails in.

Run as a script, this file is that process. It reads a spec on each line and writes an answer on
each line, both as JSON, and it ends when its input closes.
"""

import json
import os
import signal
import sys

import vl_convert


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The kernel decides what an Interrupt ends.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="ascii")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # Vega logs to it.
    for line in sys.stdin:
        try:
            answer = {"svg": vl_convert.vegalite_to_svg(json.loads(line), allowed_base_urls=[])}
        except ValueError as failure:
            answer = {"refusal": " ".join(str(failure).splitlines()[:2])}
        print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    serve()
