"""The target AGENTS.md: one block that tells coding agents of the decisions in force."""

from collections.abc import Callable, Sequence
from pathlib import Path
from urllib.parse import quote

from debatespec.account.wording import CLAIM_WORDS
from debatespec.base.text import listing, sentence, shorten
from debatespec.decisions.in_force import DecisionInForce
from debatespec.publish.marked_file import MarkedFile
from debatespec.publish.record import Change
from debatespec.render.document.markdown_writer import code_span, escape
from debatespec.spec.context.outputs import AGENTS_BLOCK, AGENTS_FILE

_WIDTH = 300
_HEAD = (
    "## Decisions in force",
    "",
    "Follow these. If a task needs one changed, say so and ask a person. `debatespec list --for PATH` names "
    "those that govern a file, and `debatespec publish --to agents` writes this list.",
    "",
)


class AgentsBlock:
    def __init__(self, root: Path, warn: Callable[[str], None]) -> None:
        self._root = root
        self._file = MarkedFile(root, AGENTS_FILE, warn)
        self.place = self._file.place

    def exists(self) -> bool:
        return AGENTS_BLOCK in self._file.entries()

    def is_current(self, decisions: Sequence[DecisionInForce]) -> bool:
        return self._file.holds(AGENTS_BLOCK, self._lines(decisions))

    def publish(self, decisions: Sequence[DecisionInForce]) -> Change:
        return self._file.put(AGENTS_BLOCK, self._lines(decisions), restores=True)

    def _lines(self, decisions: Sequence[DecisionInForce]) -> list[str]:
        return [*_HEAD, *(list(map(self._line, decisions)) or ["No decision is in force."])]

    def _line(self, decision: DecisionInForce) -> str:
        spec, chosen = decision.spec, decision.chosen
        if spec and spec.protocol == "duel":
            chosen = CLAIM_WORDS.get(chosen.lower(), chosen)
        parts = [_text(decision.title), f"Decided: {_text(chosen)}" if chosen else ""]
        if decision.not_chosen:
            parts.append(f"Not chosen: {_text('; '.join(decision.not_chosen))}")
        if spec and spec.applies_to:
            parts.append(f"Applies to {listing(map(code_span, spec.applies_to))}.")
        if spec and spec.rules:
            parts.append(
                f"Rules: {'; '.join(rule.words(spec.applies_to, code_span) for rule in spec.rules)}."
            )
        link = quote(decision.file.relative_to(self._root).as_posix())
        return f"- [{escape(decision.name)}]({link}): {' '.join(filter(None, parts))}"


def _text(text: str) -> str:
    return escape(sentence(shorten(text, _WIDTH)))
