"""The many ways in which teams write a record's status and outcome. The samples are model-written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from debatespec.spec.project.records import read_record, record_files, record_name
from debatespec.spec.project.records.markup import as_markdown, sections_of
from debatespec.spec.project.records.outcome import outcome_in
from debatespec.spec.project.records.status import stated_in
from debatespec.spec.project.root import find_project
from tests.support.suite import write


@pytest.fixture
def read(tmp_path):
    def read(text, name="0001-one.md"):
        write(tmp_path, {"debatespec.toml": 'records = "adr"', f"adr/{name}": text})
        return read_record(tmp_path / "adr" / name, find_project(tmp_path))

    return read


def under_status(text):
    return f"# Use cron\n\n## Status\n\n{text}\n\n## Context\n\nThe old one was superseded by this.\n"


def under_title(text):
    return f"# Use cron\n\n{text}\n\n## Context\n\nThe old one was superseded by this.\n"


def in_front(text):
    return f"---\n{text}\n---\n# Use cron\n"


STANDINGS = {
    "superseded": [
        under_status("Accepted\nSuperseded by [5](0005-x.md)"),
        under_status("Accepted on 2021-03-04\n\n**Superseded** on 2022-01-01 by ADR 5"),
        under_status("~~Accepted~~ Superseded by ADR-5"),
        under_status("<del>Accepted</del>\n\nReplaced by ADR-5"),
        under_status("Accepted, later superseded by 5"),
        under_status("Accepted (superseded by 5)"),
        under_status("Accepted → Superseded"),
        under_status("- 2021-03-04: Accepted\n- 2022-01-01: Superseded"),
        under_status("- [ ] Proposed\n- [x] Superseded\n- [ ] Rejected"),
        under_status(
            "| Date | Status |\n|---|---|\n| 2021-03-04 | Accepted |\n| 2022-01-01 | Superseded by 5 |"
        ),
        under_status("| Status | Date |\n|---|---|\n| Superseded | 2022-01-01 |\n| Accepted | 2021-03-04 |"),
        under_title("* Status: accepted\n  superseded by [5](0005-x.md)"),
        under_title("* Status: ~~accepted~~ superseded"),
        under_title("* Status: accepted\n* Superseded by: [5](0005-x.md)"),
        under_title("**Status:** ~~Accepted~~ **Superseded** | **Date:** 2021-03-04"),
        under_title("| | |\n|---|---|\n| Status | Accepted |\n| Superseded by | ADR-5 |"),
        under_title("| Status | Date | Superseded by |\n|---|---|---|\n| Accepted | 2021-03-04 | ADR-5 |"),
        under_title("| Status | Author |\n|---|---|\n| Superseded | Platform |"),
        under_title("> **Note:** This ADR has been superseded by ADR-5.\n\nStatus: accepted"),
        under_status("Accepted") + "\n## Superseded by\n\n[ADR-5](0005-x.md)\n",
        under_status("Accepted") + "\n## Links\n\n- Superseded by [ADR-5](0005-x.md)\n",
        in_front("status: accepted\nsuperseded-by: ADR-5"),
        in_front("status: accepted\nsupersededBy: [5]"),
        in_front("status: accepted\nsuperseded_by: [ADR-5](0005-x.md)"),
        in_front("status: superseded by [ADR-5](0005-x.md): see there"),
    ],
    "accepted": [
        under_status("Accepted\n\nSupersedes [1](0001-x.md), deprecated in 2020"),
        under_status("Accepted. Partly superseded by 5"),
        under_status("Accepted\n\nSuperseded by 5 in part"),
        under_status("Accepted, to be superseded by 5"),
        under_status("Accepted\n\nRejected alternatives are below."),
        under_status("Accepted\n\nSuperseded by: none"),
        under_status("Accepted\n\n~~Superseded by 5~~"),
        under_status("~~Proposed~~ Accepted"),
        under_status("Proposed 2021-01-01\nAccepted 2021-03-04"),
        under_status("- [ ] Proposed\n- [x] Accepted\n- [ ] Superseded"),
        under_status("Status: Accepted\nDate: 2021-03-04"),
        under_status("✅ Accepted"),
        under_title("| Field | Value |\n|---|---|\n| Status | Accepted |\n| Superseded by | — |"),
        under_title("| Status | Date | Superseded by |\n|---|---|---|\n| Accepted | 2021-03-04 | N/A |"),
        under_title("* Status: accepted\n* Supersedes: ADR-0\n* Superseded by:"),
        under_title("* Status: accepted\n* Superseded by: ADR-XXXX"),
        under_title("Status: accepted\n\nOur last scheduler is gone. It was replaced by hand-run scripts."),
        "# Use cron\n\n## Status: Accepted\n",
        "# Use cron\n\n**Status**\n\nAccepted\n",
        in_front("status: accepted\nsuperseded_by: null"),
        in_front("status: accepted\nsuperseded_by: []"),
        in_front('status: "accepted"\ndeciders: [Platform](team.md), @web'),
    ],
    "deprecated": [under_status("Accepted\n\nDeprecated on 2022-01-01")],
    "rejected": [under_title("* Status: ~~accepted~~ rejected, superseded by the plan")],
    None: [
        under_status("~~Accepted~~"),
        under_status("Partly superseded"),
        under_status("Proposed | Accepted | Superseded by ADR-XXXX"),
        under_status("On hold"),
    ],
}


@pytest.mark.parametrize(("standing", "text"), [(key, text) for key in STANDINGS for text in STANDINGS[key]])
def test_the_standing_that_a_record_states(read, standing, text):
    assert read(text).standing == standing


OUTCOMES = {
    "![Overview](a.png)\n\nWe will use one VPC.": "We will use one VPC.",
    "![Overview](a.png)": "",
    "The diagram below shows the plan.\n\n![Plan](a.png)\n\nWe will use one VPC.": "We will use one VPC.",
    "We will use these regions:\n\n- Ireland\n- London.": "We will use these regions: Ireland; London",
    "We will use the following regions.\n\n1. Ireland\n2. London": (
        "We will use the following regions: Ireland; London"
    ),
    "We will use these regions:\n\n| A | B |\n|---|---|\n| 1 | 2 |": "",
    "We will use these regions:\n\n```\neu\n```": "",
    "We use Terraform. It is laid out so:\n\n```\na/\n```": "We use Terraform.",
    "We decided:\n\n> Postgres for all.": "We decided: Postgres for all.",
    "* One VPC\n* Three subnets\n\nWe will flatten the rest.": "One VPC; Three subnets",
    "Postgres.\n\nWe will look again in a year.": "Postgres.",
    "We considered three stores, and spoke to each team.\n\nWe chose Postgres.": "We chose Postgres.",
    "~~We will use MySQL.~~\n\nWe will use Postgres.": "We will use Postgres.",
    "### Overview\n\nThere are many stores.\n\n### Store\n\nWe will use Postgres.": "We will use Postgres.",
    "### Overview\n\nStores matter.\n\n### Consequences\n\nWe will pay more.": "",
    "TBD": "",
    "The change that we're proposing or have agreed to implement.": "",
    'Chosen option: "{title of option 1}", because {justification}.': "",
    'Chosen option: "Neutral, because …", because\n\n* it fits.': "Neutral, because …",
    'Chosen option: \'As "Good, because" and "Bad, because"\', because it fits.': (
        'As "Good, because" and "Bad, because"'
    ),
    'Chosen option: "A" and "B", because both fit.': '"A" and "B"',
    "Chosen option: “Postgres”, as we run it.": "Postgres",
    'Chosen option: "No decision record tool", because none fits.': "No decision record tool",
    "Chosen option: Postgres because we run it.": "Postgres",
    "Chosen option:\n\n**Postgres**": "Postgres",
    'After two trials, a vote was held.\n\nChosen option: "Postgres".': "Postgres",
}


@pytest.mark.parametrize("text", OUTCOMES)
def test_the_outcome_is_what_was_decided_or_nothing(read, text):
    assert read(f"# One\n\n## Decision\n\n{text}\n\n## Links\n\nWe use links.\n").outcome == OUTCOMES[text]


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("## 3. The decision\n\nUse Postgres.", "Use Postgres."),
        ("## Decision and rationale\n\nUse Postgres.", "Use Postgres."),
        ("**Decision:**\n\nUse Postgres.\n\n**Consequences:**\n\nWe will pay.", "Use Postgres."),
        ("**Decision:** Use Postgres.", "Use Postgres."),
        ("## Decision: Use Postgres", "Use Postgres"),
        ("## Decision drivers\n\nWe will need speed.", ""),
    ],
)
def test_the_outcomes_heading_has_many_forms(read, text, outcome):
    assert read(f"# One\n\n{text}\n").outcome == outcome


ASCIIDOC = """\
= 2. Use cron
:toc:
:revdate: 2021-03-04

== Status

[line-through]#Accepted#

Superseded by link:0005-x.adoc[5. Use a queue]

== Decision

image::plan.png[Overview]

// We will use at.
We will use *these*:

. cron
. flock
"""
ASCIIDOC_TABLE = "= Use cron\n\n[cols=2]\n|===\n|Status |Accepted\n|Date |2021-03-04\n|===\n"
RST = "Use cron\n########\n\n:Date: 2021-03-04\n\n"
RST += "Status\n******\n\nAccepted\n\nDecision\n********\n\nUse cron.\n"


@pytest.mark.parametrize(
    ("name", "text", "standing", "outcome"),
    [
        ("2.adoc", ASCIIDOC, "superseded", "We will use these: cron; flock"),
        ("2.adoc", ASCIIDOC_TABLE, "accepted", ""),
        ("2.rst", RST, "accepted", "Use cron."),
    ],
)
def test_other_markup(read, name, text, standing, outcome):
    record = read(text, name)
    assert (record.title, record.date) == ("Use cron", "2021-03-04")
    assert (record.standing, record.outcome) == (standing, outcome)


def test_a_numbered_folder_is_one_record_and_a_category_is_none(tmp_path):
    names = [
        "README.md",
        "0001-cron/README.md",
        "0001-cron/notes.md",
        "0002-queue/index.adoc",
        "0003-db.adoc",
    ]
    names += [
        "01-web/README.md",
        "01-web/0004-react.md",
        "0000-template/README.md",
        "api/0005-grpc/README.md",
    ]
    write(tmp_path, {"debatespec.toml": 'records = "adr"', **{f"adr/{name}": "# A\n" for name in names}})
    found = sorted(map(record_name, record_files(find_project(tmp_path))))
    assert found == ["0001-cron", "0002-queue", "0003-db", "0004-react", "0005-grpc"]


PARTS = [
    "## Status",
    "## Decision",
    "### A",
    "| a | b |",
    "|---|---|",
    "|===",
    "- ",
    "~~",
    '"',
    "Status:",
    "\n",
]
PARTS += ["Chosen option: ", ", because", ":", "Superseded by", "![a](b)", "```", "===", "\n\n", "x", "."]


@given(st.lists(st.sampled_from(PARTS), max_size=25).map("".join), st.sampled_from([".md", ".adoc", ".rst"]))
def test_no_text_yields_words_that_it_does_not_have(text, suffix):
    _, sections = sections_of(as_markdown(text, suffix))
    outcome, _ = outcome_in(sections)
    assert all(letter in text for letter in outcome if letter.isalpha())
    assert "accepted" not in stated_in({}, sections).status.lower()
