"""GitHub's limit on annotations, and Google's refusal of a project that has no billing."""

import re

import pytest

from debatespec.base.errors import PublishError
from debatespec.publish.google_cloud import plain_errors
from tests.support.standin import Fault


def test_github_gets_ten_annotations_with_the_worst_first_and_the_rest_counted(team):
    for number in range(11):
        team.spec(f"fails-{number:02}", style="quick", gates={"decision": "In process"})
    team.spec("last", topic="Will this one break?")
    team.script(special=lambda ask: Fault(404) if "this one break" in ask.text else None)
    team.setenv(GITHUB_ACTIONS="true")
    errors = re.findall(r"^::error .*", team.cli("run").out, re.MULTILINE)
    assert len(errors) == 10 and "title=last%3A error" in errors[0]
    assert errors[-1] == "::error title=3 more errors::" + "%0A".join(
        f"fails-{number:02}: decision" for number in (8, 9, 10)
    )


@pytest.mark.parametrize(
    ("message", "cure"),
    [
        ("Billing has not been enabled for this project. DML queries are not allowed", "billing account"),
        ("Access Denied", "Grant this account"),
    ],
)
def test_a_refusal_by_google_gets_its_own_cure(message, cure):
    exceptions = pytest.importorskip("google.api_core.exceptions", reason="needs the google extra")
    with pytest.raises(PublishError, match=cure), plain_errors():
        raise exceptions.Forbidden(message)
