"""The examples' exchanges are the evidence that the manual says they are."""

import json
import shutil

import pytest
from vcr.cassette import Cassette
from vcr.matchers import body, method, uri
from vcr.request import Request

from debatespec.providers.wires import chat, ollama
from debatespec.providers.wires.common import Json
from debatespec.recording.replay.session import Session
from debatespec.recording.store.cassette import read_evidence
from tests.support.command import REPOSITORY

FORMATS = {"/v1/chat/completions": chat.FORMAT, "/api/chat": ollama.FORMAT}
NAMES = sorted(path.stem for path in (REPOSITORY / "specs" / "cassettes").glob("*.yaml"))


def recorded_part(read, recorded):
    """Today's reader fills fields that an answer did not have when it was recorded."""
    if isinstance(recorded, dict):
        return {key: recorded_part(read[key], value) for key, value in recorded.items()}
    if isinstance(recorded, list):
        return [recorded_part(*pair) for pair in zip(read, recorded, strict=True)]
    return read


@pytest.mark.parametrize("name", NAMES)
def test_vcrpy_plays_an_example_and_the_wire_readers_find_its_recorded_answers(name, team, monkeypatch):
    shutil.copytree(REPOSITORY / "specs", team.root / "specs")
    turns, reply = {}, Session._reply

    def noting(session, request, record):
        turns[record.slot] = request.answer_schema, record
        return reply(session, request, record)

    monkeypatch.setattr(Session, "_reply", noting)
    team.cli("plan", f"specs/{name}.yaml")
    evidence = read_evidence(team.cassette(name))
    # It is loaded and played with no HTTP client, so nothing can reach the recorded address.
    cassette = Cassette.load(path=str(team.cassette(name)), record_mode="none", match_on=[method, uri, body])

    def played(attempt_id):
        """Two seats can send the same body, so the turn's id chooses among the replies."""
        sent = evidence[attempt_id][-1]["request"]
        request = Request(sent["method"], sent["uri"], "".join(sent["body"]), sent["headers"])
        [response] = [each for each in cassette.responses_of(request) if each["turn"] == attempt_id]
        shown = [message["content"] for message in json.loads(request.body)["messages"]]
        return FORMATS[request.path].read(Json.parse(response["body"]["string"].decode())), shown

    checked = 0
    for schema, record in turns.values():
        if record.model_id in ("written", "local"):  # neither makes a request
            continue
        for attempt_id, attempt in zip(record.attempt_ids, record.attempts, strict=True):
            completion, shown = played(attempt_id)
            usage = completion.usage
            assert (usage.input_tokens, usage.output_tokens) == (attempt.input_tokens, attempt.output_tokens)
            if attempt.answer is None:
                assert completion.text.strip() == attempt.text.strip()
            else:
                read = schema.read(completion.text, shown).model_dump(mode="json")
                assert recorded_part(read, attempt.answer) == attempt.answer
            checked += 1
    assert checked == len(cassette) > 0
