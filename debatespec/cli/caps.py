"""`python -m debatespec.cli.caps` fails unless every spec has a max_cost.

The recording workflow runs it before any step sees a key. A cost warning alone would let through a model
whose price is unknown.
"""

import sys
from pathlib import Path

from debatespec.base.errors import DebateSpecError, ExitCode
from debatespec.base.text import clean, one_line
from debatespec.decisions.related import with_related
from debatespec.spec.collect import collect
from debatespec.spec.protocol_rules import PROTOCOL_RULES


def main() -> int:
    try:
        specs = with_related(collect([], Path.cwd()))
    except DebateSpecError as error:
        print(clean(str(error)), file=sys.stderr)
        return error.exit_code
    debated = [spec for spec in specs if PROTOCOL_RULES[spec.protocol].is_debated and not spec.skip]
    uncapped = [spec for spec in debated if spec.gates.max_cost is None]
    for spec in uncapped:
        cure = "Add `max_cost: 0.50`, in dollars, under `gates`. That stales no cassette."
        print(one_line(f"{spec.place('gates')}: There is no max_cost, so nothing is recorded. {cure}"))
    return ExitCode.FAILED if uncapped else ExitCode.OK


if __name__ == "__main__":
    sys.exit(main())
