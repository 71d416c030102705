"""What people write in the decision log survives."""

import codecs
import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from debatespec.base.errors import PublishError
from debatespec.publish.log import with_entry

OLD = ["## Café 결정", "", "- **Decision:** Redis", "- **Dissent:** none", "", "Debate: cache"]
NEW = [*OLD[:2], "- **Decision:** Memcached", "- **Dissent:** one", "- **Dissent:** two", *OLD[4:]]


def put(data, entry, name="cache"):
    return with_entry(data, name, entry, "DECISIONS.md")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding", "own"),
    [
        (b"", "utf-8", "Café 결정"),
        (codecs.BOM_UTF8, "utf-8", "Café"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "결정"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "결정"),
        (codecs.BOM_UTF32_LE, "utf-32-le", "결정"),
        (b"", "utf-16-le", "Café"),
        (b"", "cp1252", "Café – €5"),
        (b"", "cp949", "결정 기록"),
    ],
)
def test_the_file_keeps_its_encoding_and_line_ends(mark, encoding, own, newline):
    before = mark + f"# {own}{newline}{newline}No line end here".encode(encoding)
    after = f"{newline}{own}  ".encode(encoding)

    first = put(before, OLD).data + after
    assert put(first, OLD) == (first, "unchanged", 0)
    second = put(first, NEW)

    assert second == (put(before, NEW).data + after, "replaced", 0)
    assert second.data.startswith(before)
    text = second.data.removeprefix(mark).decode(encoding)
    assert newline.join(NEW) in html.unescape(text)
    assert not set(text.replace(newline, "")) & {"\r", "\n"}


def test_notes_inside_an_entry_stay_where_they_were():
    note = "- **Decision:** Redis\n  Ops agrees.\r\n\n  So does finance.\n"
    edited = put(b"", OLD).data.decode().replace("- **Decision:** Redis\n", note)
    edited = edited.replace("Debate: cache", "Debate: cache, see the wiki").encode()

    assert put(edited, OLD).data == edited
    update = put(edited, NEW)

    text = update.data.decode()
    assert update.kept == 3
    assert "- **Decision:** Memcached\n  Ops agrees.\r\n\n  So does finance.\n- **Dissent:** one\n" in text
    assert "Debate: cache, see the wiki\n" in text
    assert "Redis" not in text


def test_entries_are_apart_and_a_name_matches_in_any_case():
    data = put(put(b"", OLD, "a --> b[10x]").data, OLD, "결정").data

    update = put(data, NEW, "A --> B[10x]")

    assert update.change == "replaced"
    assert [update.data.count(word) for word in (b"Redis", b"Memcached", b"-->")] == [1, 1, 4]
    assert put(update.data, NEW, "a --> b[10x]").change == "unchanged"


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda lines: lines[:-1], ":3: this entry has no closing marker"),
        (lambda lines: lines[3:], "has no opening one"),
        (lambda lines: lines + lines, "already on line 3"),
        (lambda lines: lines[:-1] + lines, ":3: this entry has no closing marker"),
        (lambda lines: [*lines[:-1], lines[-1].replace("cache", "other")], "no closing marker"),
        (lambda lines: [*lines[:-1], lines[-1].replace("-->", "--> A note")], "marker is damaged"),
        (lambda lines: [*lines[:-1], lines[-1].replace(". -->", "x -->")], "marker is damaged"),
    ],
)
def test_damaged_markers_are_an_error(damage, fault):
    lines = put(b"", OLD).data.decode().splitlines(keepends=True)

    with pytest.raises(PublishError, match=fault):
        put("".join(damage(lines)).encode(), NEW, "another")


@given(st.binary(max_size=200))
def test_any_bytes_are_kept_or_refused(data):
    try:
        added = put(data, OLD).data
    except PublishError:
        return
    assert added.startswith(data)
    assert put(added, NEW).data == put(data, NEW).data


@given(
    st.dictionaries(
        st.integers(3, 11),
        st.lists(st.sampled_from(["\n", "note {}\n", "  - {} \r\n"]), max_size=4),
        max_size=4,
    )
)
def test_any_note_anywhere_in_an_entry_is_kept_whole(notes):
    lines = put(b"", OLD).data.decode().splitlines(keepends=True)
    runs = {
        at: "".join(line.format((at, n)) for n, line in enumerate(run)) for at, run in sorted(notes.items())
    }
    edited = "".join(runs.get(at, "") + line for at, line in enumerate(lines)).encode()

    text = put(edited, NEW).data.decode()

    places = [text.index(run.strip("\n")) for run in runs.values() if run.strip()]
    assert places == sorted(places)
    assert [line for line in text.splitlines() if line and line in OLD + NEW] == list(filter(None, NEW))
