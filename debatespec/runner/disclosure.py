"""What a report may show of what the seats read: no secret, and nothing that its owner has removed."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from debatespec.base.files import shown
from debatespec.base.secrets import could_be_no_word, is_secrets_file, secrets_in
from debatespec.base.text import fold, plural
from debatespec.decisions.drift import changed_lines
from debatespec.recording.replay.context import ReplayContext
from debatespec.recording.store.cassette import cassette_path
from debatespec.result import ContextFile
from debatespec.result.masking import without_secrets
from debatespec.runner.report import Report
from debatespec.sources.excerpts import excerpt_text, followed, meaning_of
from debatespec.sources.items import ContextItem
from debatespec.spec.context.remarks import names_of

_REMOVED = "[removed since the debate]"
_REWORDED = " [as reworded since the debate]"
_WITHHELD = "[withheld: the file is private]\n"
_WORD = re.compile(r"\w+")
_VALUE = re.compile(r"[^\s\"',;=:]+")
_MOST_COMPARED = 20
_TELLING_WORDS = 3  # every run speaks of this many lost words, and the run that accepts them of fewer


def with_what_may_be_shown(report: Report, replay_context: ReplayContext) -> Report:
    """Adds the context to the report, and says where the cassette holds more than the outputs do."""
    plan, changes = replay_context.plan, replay_context.changes
    today = changes.today if replay_context.kept and changes and changes.context else None
    private_files = replay_context.private_files
    private = [item for item in plan.context if item.path in private_files]
    texts_today = {file.path: file for file in today.context} if today else {}
    files, removed = [], {}
    for item in plan.context:
        text = excerpt_text(item.passages, with_lines=True) if item.passages else item.text
        if item in private:
            text = _WITHHELD
        elif today and (now := texts_today.get(item.path)) is None:
            text, removed[item.path] = f"{_REMOVED}\n", [item.text]
        elif today and now and item.passages:
            text, removed[item.path] = _passages_left(item, ContextItem(**dict(now)))
        elif today and now:
            text, removed[item.path] = _lines_left(item.text, now.text)
        files.append(
            ContextFile(path=item.path, text=text, options=list(item.options), is_excerpt=bool(item.passages))
        )
    background = report.background
    if today:
        background, removed["the background"] = _lines_left(background, today.background)

    keys = plan.spec.project.keys
    values = [value for item in private for value in _VALUE.findall(item.text) if _is_private(value, item)]
    report = report.model_copy(update={"context": files, "background": background})
    cassette, is_signed = shown(cassette_path(plan.spec)), bool(plan.spec.decided)
    warnings = [
        *_on_secrets(plan.context, private, keys, cassette, is_signed=is_signed),
        *_on_removed_text(
            report, removed, cassette, is_news=replay_context.has_just_accepted, is_signed=is_signed
        ),
    ]
    holds_secrets = bool(values) or any(secrets_in(item.text, keys) for item in plan.context)
    report = without_secrets(report, [*keys, *values], is_suspect=holds_secrets)
    return report.model_copy(update={"warnings": [*report.warnings, *warnings]})


def _is_private(value: str, item: ContextItem) -> bool:
    """Whether a seat's copy of this word must be masked. Few words of a file that git ignores are secret."""
    return is_secrets_file(item.path) and could_be_no_word(value)


def _lines_left(debated: str, today: str) -> tuple[str, list[str]]:
    """The debated text with today's words where it changed, and the words that went. No line moves."""
    if debated == today:
        return debated, []
    still_there = {line.strip() for line in today.split("\n")}
    became = {
        change.before: change.after or ""
        for change in changed_lines(debated, today)
        if change.before and change.before.strip() not in still_there
    }
    stand_ins = {old: new.rstrip() + _REWORDED if new else _REMOVED for old, new in became.items()}
    text = "\n".join(stand_ins.get(line, line) for line in debated.split("\n"))
    return text, [_without(old, new) for old, new in became.items()]


def _passages_left(debated: ContextItem, today: ContextItem) -> tuple[str, list[str]]:
    if not today.passages:  # the file is now named outright
        return _lines_left(debated.text, today.text)
    pairs = zip(debated.passages, followed(debated.passages, today.passages), strict=True)
    gone = [
        _without(then.text, now.text if now else "")
        for then, now in pairs
        if now is None or meaning_of(now) != meaning_of(then)
    ]
    return excerpt_text(today.passages, with_lines=True), gone


def _without(line: str, kept: str) -> str:
    """The stretch of a line from its first to its last lost word. A respelt word or number is not lost."""
    words = set(_WORD.findall(kept))
    added = list(words - set(_WORD.findall(line)))[:_MOST_COMPARED]

    def is_corrected(word: str) -> bool:
        return (
            any(map(str.isdigit, added)) if word.isdigit() else bool(get_close_matches(word, added, 1, 0.75))
        )

    lost = [found for found in _WORD.finditer(line) if not (found[0] in words or is_corrected(found[0]))]
    return line[lost[0].start() : lost[-1].end()] if lost else ""


def _on_secrets(
    items: Sequence[ContextItem],
    private: Sequence[ContextItem],
    keys: Sequence[str],
    cassette: str,
    *,
    is_signed: bool,
) -> Iterator[str]:
    run = "Remove `decided` and run" if is_signed else "Run"
    cure = f"The outputs leave it out. {run} with `--record-mode all` for a cassette without it"
    if private:
        names = names_of([item.path for item in private])
        yield (
            f"{cassette} holds the text of {names}, which git ignores or which is named like a file of "
            f"secrets. {cure}, and revoke any secret in it that was committed."
        )
    places = [
        f"{item.path}:{item.text.count(chr(10), 0, secret.start) + 1}"
        for item in items
        if item not in private
        for secret in secrets_in(item.text, keys)[:10]
    ]
    if places:
        yield f"{cassette} holds a secret from {names_of(places)}. {cure}, and revoke the secret."


def _on_removed_text(
    report: Report, removed: dict[str, list[str]], cassette: str, *, is_news: bool, is_signed: bool
) -> Iterator[str]:
    least = 1 if is_news else _TELLING_WORDS
    names = [
        name for name, gone in removed.items() if sum(len(_WORD.findall(each)) for each in gone) >= least
    ]
    if not names:
        return
    said = fold(report.model_dump_json(include={"turns", "decisions", "summary"}))
    lines = (line for name in names for gone in removed[name] for line in gone.split("\n"))
    repeated = sum(_is_repeated(line, said) for line in lines)
    quoted = (
        f" The seats' turns repeat {plural(repeated, 'line')} of it, so the outputs do too."
        if repeated
        else ""
    )
    yield (
        f"Text that was removed from {names_of(names)} is still in {cassette}, as the seats read it."
        f"{quoted} If it must go, {'remove `decided` and ' if is_signed else ''}record the debate again "
        "with `--record-mode all`."
    )


def _is_repeated(line: str, said: str) -> bool:
    """Whether five of its words in a row, or all of a shorter line, stand in what was said."""
    words = fold(line).split()
    runs = (" ".join(words[start : start + 5]) for start in range(max(len(words) - 4, 1)))
    return any(len(run) > 5 and run in said for run in runs)
