"""One side of a comparison: what a spec asks, and what is known of its answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from debatespec.result import Result, Upstream
from debatespec.spec.model import Spec

# Where a result came from: an exact replay, the cassette's answer to an older question, or the exports.
Origin = Literal["replay", "cassette", "state.json"]


@dataclass(frozen=True)
class Snapshot:
    name: str
    spec: Spec | None  # None where the file is invalid
    result: Result | None
    origin: Origin = "replay"
    problem: str | None = None  # why the spec as it stands does not replay
    # Both are None where they cannot be read, and then the result's are all that is known.
    context: Mapping[str, str] | None = None
    needs: Sequence[Upstream] | None = None
    turned: Sequence[str] = ()  # the findings that today's numbers overturn

    @property
    def topic(self) -> str:
        known = self.spec or self.result
        return known.topic if known else ""
