"""Finding the answer in the text of a model's reply.

An answer is a JSON object that stands alone, in a code fence or on its own lines. One inside a sentence, a
string, a thought or other code is something that the model quoted or drafted. In doubt a reply is unreadable,
which costs one more request, where a wrong reading could cast a vote.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from debatespec.base.text import shorten
from debatespec.debate.reply_json import ConflictingKeys, object_at

A = TypeVar("A")
Fields = Mapping[str, Any]

_MOST_OBJECTS = 100  # each may cost a scan to the end of the reply
_NEARBY = 200  # characters before and after an object that tell whether a sentence runs through it

_THOUGHT = r"(?:think(?:ing)?|thoughts?|reasoning|reflection|analysis|scratch_?pad|draft|inner_monologue)"
# As <think>, <seed:think>, [THINK] and ◁think▷, and the special tokens of gpt-oss and OpenThinker.
_THOUGHT_START = (
    rf"<(?:\w{{1,12}}:)?{_THOUGHT}(?:\s[^<>]{{0,200}})?>|\[THINK\]|◁think▷"
    r"|<\|begin_of_thought\|>|<\|channel\|>analysis"
)
# A closing tag ends on its line, since a ">" that opens the next one marks a quotation.
_THOUGHT_END = (
    rf"</(?:\w{{1,12}}:)?{_THOUGHT}[ \t]*>|\[/THINK\]|◁/think▷"
    r"|<\|end_of_thought\|>|<\|channel\|>final<\|message\|>"
)
_LEADING_THOUGHT = re.compile(rf"\s*(?:{_THOUGHT_START}).*?(?:{_THOUGHT_END}|\Z)\s*", re.I | re.DOTALL)
_JSON_STRING = r'[{\[,:]\s*+"(?:[^"\\\n]|\\.)*+"(?=\s*+[,:}\]])'
_LANDMARK = re.compile(
    rf"(?P<thought>{_THOUGHT_START})|(?P<end_of_thought>{_THOUGHT_END})"
    r"|<(?P<quotation>document|position|blockquote|quote|quotation)(?:\s[^<>]{0,300})?>"
    r"|(?P<fence>`{3,}+|~{3,}+)(?P<language>[a-z0-9+-]*+(?=[ \t\r]*+[\n{]))?"
    r"""|(?P<object>\{(?=\s*+(?:["'“]|\w++\s*+:)))""",
    re.I,
)
# What a model or its server may put around an answer, and which makes no sentence of it.
_WRAPPING = re.compile(r"(?:[\s.}\[\]]|<\|\w+\|>|</?(?:s|answer|json|response|output)>)*+", re.I)
_LINE_END = re.compile(r"[ \t\r]*\n")
_BRACE_OR_LINE_END = re.compile(r"[{}\n]")
_OPEN_QUOTE = re.compile(r"""(?:“|(?:^|[\s:=(])(?:"{3}|'{3}|["'`]))\s*\Z""")
_CLOSE_QUOTE = re.compile(r"""\s*["'`”]""")
_UNFINISHED_SENTENCE = re.compile(r"[\w,][ \t\r]*\n[ \t]*\Z")
_REST_OF_SENTENCE = re.compile(r"[ \t\r]*\n[ \t]*[a-z,;.)]")
# What a copy may add or drop: a review's line numbers, spacing, quotes, escapes and comment marks.
_NOT_COMPARED = re.compile(r"""(?m)^[0-9]+\||[\s"'`\\#/*>;,-]+""")


class Unreadable(Exception):
    """The message tells the model, or the person, what to put right."""


def read_answer(text: str, parse: Callable[[Fields], A], shown: Sequence[str] = ()) -> A:
    """The one clear answer in a reply. Amid prose, an object that is also in `shown` is a quotation of it."""
    reply = _Reply(text.lstrip("\ufeff"))
    candidates = reply.lone_objects()
    if candidates and reply.has_prose:
        material = [_comparable(each) for each in shown]
        candidates = [one for one in candidates if not any(_comparable(one.text) in m for m in material)]
    answers: list[tuple[A, Fields]] = []
    refused: list[tuple[Unreadable, Fields]] = []
    for candidate in candidates:
        try:
            answers.append((parse(candidate.fields), candidate.fields))
        except Unreadable as error:
            refused.append((error, candidate.fields))
    if not answers:
        quoted = "it only quotes or drafts JSON. The answer must be an object on lines of its own"
        raise refused[-1][0] if refused else Unreadable(quoted if "{" in text else "it holds no JSON object")
    answer, fields = answers[0]
    if any(other != answer for other, _ in answers):
        raise Unreadable("it holds more than one answer")
    for problem, other_fields in refused:
        if other_fields.keys() & fields.keys():  # a faulty answer, which may be the one that was meant
            raise problem
    return answer


def without_thoughts(text: str) -> str:
    """A reply in prose, less the thoughts that it opens with."""
    start = 0
    while thought := _LEADING_THOUGHT.match(text, start):
        start = thought.end()
    return text[start:]


def _has_words(text: str) -> bool:
    return not _WRAPPING.fullmatch(text)


def _comparable(text: str) -> str:
    return _NOT_COMPARED.sub("", text).casefold()


@dataclass(frozen=True)
class _Object:
    fields: Fields
    text: str
    start: int


@dataclass
class _Reply:
    """One pass over a reply. A stretch is a line of it, or all that one code fence holds."""

    text: str
    has_prose: bool = False
    _lone: list[_Object] = field(default_factory=list)
    _stretch: list[_Object] = field(default_factory=list)
    _stretch_has_prose: bool = False
    _fence: str = ""
    _in_code_span: bool = False
    _objects_seen: int = 0

    def lone_objects(self) -> list[_Object]:
        place = 0
        while landmark := _LANDMARK.search(self.text, place):
            self._pass_prose(self.text[place : landmark.start()])
            place = self._pass_landmark(landmark)
        self._pass_prose(self.text[place:])
        self._end_stretch()
        return [one for one in self._lone if not self._is_run_through(one)]

    def _pass_prose(self, prose: str) -> None:
        first, line_end, rest = ("", "", prose) if self._fence else prose.partition("\n")
        self.has_prose |= _has_words(prose)
        if line_end:
            self._stretch_has_prose |= _has_words(first)
            self._end_stretch()
        last = prose if self._fence or not line_end else rest.rpartition("\n")[2]
        self._stretch_has_prose |= _has_words(last)

    def _pass_landmark(self, landmark: re.Match[str]) -> int:
        """Returns where the reading goes on."""
        if landmark["object"]:
            return self._pass_object(landmark.start())
        if landmark["fence"]:
            is_last_on_line = bool(_LINE_END.match(self.text, landmark.end()))
            self._pass_fence(landmark["fence"], landmark["language"] or "", is_last_on_line)
        elif landmark["end_of_thought"]:
            # Some servers drop the opening tag, so all that came before was thought.
            self._lone, self._stretch, self._stretch_has_prose, self._fence = [], [], False, ""
            self.has_prose = True
        else:
            tag = landmark["quotation"]
            self.has_prose |= bool(tag)
            return self._after(rf"</{re.escape(tag)}[ \t]*>" if tag else _THOUGHT_END, landmark.end())
        return landmark.end()

    def _after(self, closing: str, start: int) -> int:
        """Where the closing tag ends. One in a string of a drafted or quoted object closes nothing."""
        marks = re.compile(rf"{_JSON_STRING}|(?P<closing>{closing})", re.I).finditer(self.text, start)
        return next((mark.end() for mark in marks if mark["closing"]), len(self.text))

    def _pass_fence(self, marks: str, language: str, is_last_on_line: bool) -> None:
        if self._fence and (language or not marks.startswith(self._fence)):
            self._stretch_has_prose = self.has_prose = True
        elif not self._fence and (self._in_code_span or not is_last_on_line):
            self._in_code_span = not self._in_code_span  # which is a part of its line, and no fence
        else:
            is_mid_sentence = self._stretch_has_prose and not is_last_on_line
            self._end_stretch()
            self._fence = "" if self._fence else marks
            self._stretch_has_prose = is_mid_sentence or bool(re.fullmatch(_THOUGHT, language, re.I))

    def _pass_object(self, start: int) -> int:
        self._objects_seen += 1
        if self._objects_seen > _MOST_OBJECTS:
            raise Unreadable("it holds too many pieces of JSON to tell which is the answer")
        try:
            decoded = object_at(self.text, start)
        except ConflictingKeys as error:
            raise Unreadable(f"it gives two values for '{shorten(str(error), 40)}'") from None
        if decoded:
            fields, end = decoded
            self._stretch.append(_Object(fields, self.text[start:end], start))
            return end
        # A sentence may sketch an object. Any other broken one may be the answer, and may hold what follows.
        if self._stretch_has_prose and (end := self._end_on_its_line(start)):
            return end
        raise Unreadable("its JSON is broken or unfinished. Escape each quotation mark inside a string")

    def _end_on_its_line(self, start: int) -> int:
        depth = 0
        for mark in _BRACE_OR_LINE_END.finditer(self.text, start):
            if mark[0] == "\n":
                break
            depth += 1 if mark[0] == "{" else -1
            if not depth:
                return 0 if self.text.count('"', start, mark.end()) % 2 else mark.end()
        return 0

    def _end_stretch(self) -> None:
        if not self._stretch_has_prose:
            self._lone += self._stretch
        self._stretch, self._stretch_has_prose, self._in_code_span = [], False, False

    def _is_run_through(self, one: _Object) -> bool:
        """Whether a string or a sentence begins on the line before the object and ends on the line after."""
        before, end = self.text[max(one.start - _NEARBY, 0) : one.start], one.start + len(one.text)
        return any(
            opening.search(before) and closing.match(self.text, end)
            for opening, closing in ((_OPEN_QUOTE, _CLOSE_QUOTE), (_UNFINISHED_SENTENCE, _REST_OF_SENTENCE))
        )
