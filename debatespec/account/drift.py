"""What a reader is told of the facts that have changed under a signed decision."""

from debatespec.account.model import DriftedLineAccount
from debatespec.account.wording import place_words
from debatespec.base.text import sentence
from debatespec.result import Result

# An alert stands at the top of every output, a slide's too.
_MOST_LINES = 3
_MOST_CHARACTERS = 260


def drifted_lines(result: Result) -> list[DriftedLineAccount]:
    return [
        DriftedLineAccount(place_words(line.file, line.line, line.place), line.text, line.is_cited)
        for line in result.drifted_lines
    ]


def drift_words(result: Result) -> str:
    """What changed, and then today's words at the first few places."""
    said = [sentence("Since the sign-off: " + "; ".join(change.rstrip(".") for change in result.drift))]
    lines = list(dict.fromkeys(map(_line_words, drifted_lines(result))))
    shown = lines[:1]
    for line in lines[1:_MOST_LINES]:
        if sum(map(len, [*shown, line])) > _MOST_CHARACTERS:
            break
        shown.append(line)
    return " ".join([*said, *shown, *(["Other lines changed too."] if lines[len(shown) :] else [])])


def _line_words(line: DriftedLineAccount) -> str:
    if not line.text:
        return f"At {line.place}, a line {'that the debate cited ' if line.is_cited else ''}was removed."
    cited = ", which the debate cited," if line.is_cited else ""
    return sentence(f"At {line.place}{cited or ','} it now says “{line.text}”")
