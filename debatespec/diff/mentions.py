"""Changed files of a searched folder that mention an option. No passage that was read changed."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice

from debatespec.base.text import listing
from debatespec.diff.compare import Change, Row
from debatespec.runner.searched import was_searched
from debatespec.sources.readers.blocks import UnreadableError
from debatespec.sources.whose import named_in
from debatespec.spec.context.listing import Listing
from debatespec.spec.context.source_file import SourceFile
from debatespec.spec.model import Spec

_MOST_FILES = 30


def with_mentions(change: Change, changed_paths: Collection[str]) -> Change:
    """`changed_paths` are from the project's root."""
    after = change.after
    if not (after and after.spec and after.result and was_searched(after.result)):
        return change
    options = list(dict.fromkeys(option for each in after.result.decisions for option in each.options))
    shown = {row.label for row in change.texts}
    rows = islice(_mentions(after.spec, options, changed_paths, shown), _MOST_FILES)
    return replace(change, inputs=[*change.inputs, *rows])


def _mentions(
    spec: Spec, options: list[str], changed: Collection[str], shown: Collection[str]
) -> Iterator[Row]:
    paths = {spec.project.root / path for path in changed}
    for file in Listing(spec, None).files.values():
        if file.path not in paths or file.is_named or file.name in shown:
            continue
        try:
            text = SourceFile(spec, file.name, file.path, file.entry).read()[0].text
        except UnreadableError:
            continue
        if named := file.owners | named_in(f"{file.name.replace('/', ' ').title()}\n{text}", options):
            yield Row(f"Searched file {file.name}", None, f"changed, and mentions {listing(sorted(named))}")
