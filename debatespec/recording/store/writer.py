"""Writing a cassette. vcrpy lays out the exchanges, and our turn records go in front of them.

`vcr.use_cassette` patches httpx for the whole process, so debates that record side by side would get each
other's replies. Each cassette is therefore filled by hand, and nothing is patched. vcrpy is slow to import,
so a replay must not import this module.
"""

import errno
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from vcr.cassette import Cassette
from vcr.request import Request
from vcr.serialize import serialize

from debatespec.base.errors import CassetteError
from debatespec.base.files import replace_file, shown
from debatespec.recording.store import yaml_io
from debatespec.recording.store.evidence import as_stored, with_body
from debatespec.recording.store.records import Interaction, Recording

_HEADER = "# Recorded by debatespec. Do not edit: change the spec and run `debatespec run --update`.\n"


@dataclass(frozen=True)
class _Serializer:
    """A serializer in vcrpy's sense. It adds the recording, and writes YAML that reads well in a diff."""

    recording: Recording

    def serialize(self, cassette: dict[str, Any]) -> str:
        ours = self.recording.model_dump(mode="json", exclude_defaults=True)
        for file in ours["inputs"].get("context", ()):
            file["text"] = yaml_io.Lines(file["text"])
            if "passages" in file:
                del file["text"]
        # vcrpy hands over a body in parts as an iterator.
        interactions = [with_body(each, tuple(each["request"]["body"])) for each in cassette["interactions"]]
        # The version comes last, so that a file that was cut short can be told.
        fields = {**ours, "interactions": as_stored(interactions), "version": cassette["version"]}
        return _HEADER + yaml_io.dump(fields)


def write_cassette(
    path: Path, recording: Recording, interactions: Sequence[Interaction], draft: Path
) -> None:
    """`draft` is a place that git ignores, where a kill can leave half a file."""
    cassette = Cassette(str(path))
    for each in interactions:
        request = each["request"]
        body = iter(request["body"])
        cassette.append(
            Request(request["method"], request["uri"], body, request["headers"]), each["response"]
        )
    text = serialize({"requests": cassette.requests, "responses": cassette.responses}, _Serializer(recording))
    try:
        _replace_through(draft, path, text.encode("utf-8"))
    except OSError as error:
        raise CassetteError(
            f"Cannot write {shown(path)}: {error.strerror}. Make room or fix the permissions. The replies "
            "are kept in the journal, and none will be bought again."
        ) from None


def _replace_through(draft: Path, path: Path, data: bytes) -> None:
    path.parent.mkdir(exist_ok=True)
    replace_file(draft, data, durable=True)
    try:
        draft.replace(path)
    except OSError as error:
        draft.unlink()
        if error.errno != errno.EXDEV:
            raise
        replace_file(path, data, durable=True)  # the two are on different disks
