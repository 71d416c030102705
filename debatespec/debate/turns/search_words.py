"""Before folders are searched, the moderator's model adds words that the documents might use."""

from collections.abc import Mapping, Sequence

from debatespec.base.text import one_line
from debatespec.debate import answers
from debatespec.debate.answers import STRING, Answer, AnswerSchema, Fields, Schema
from debatespec.debate.request import Ask, PlannedTurn, TurnRequest
from debatespec.debate.state import answer_of
from debatespec.sources.search.selection import TOPIC
from debatespec.spec.context.searching import question_of
from debatespec.spec.plan import Plan

STEP = "search-words"

_MOST_WORDS = 6
_LONGEST_WORD = 60
_REPLY_TOKENS_AN_ITEM = 30
_CHARACTERS_AN_ITEM = 150


class SearchWords(Answer):
    words: dict[str, list[str]]  # by option or row, or for the topic

    def gist(self) -> str:
        return ", ".join(word for words in self.words.values() for word in words)


class SearchWordsSchema(AnswerSchema[SearchWords]):
    name = "search_words"
    answer_type = SearchWords

    def __init__(self, items: Sequence[str]) -> None:
        self.items = {str(number): item for number, item in enumerate(items, start=1)}

    def schema(self) -> Schema:
        entry = answers.record(
            id=answers.one_of(list(self.items)), words=answers.list_of(STRING, _MOST_WORDS)
        )
        return answers.record(searches=answers.list_of(entry, len(self.items)))

    def parse(self, fields: Fields) -> SearchWords:
        """The words only add to a search, so an entry that cannot be read is left out."""
        words = {}
        for entry in answers.sections(fields, "searches"):
            if number := answers.match(str(entry.get("id")), list(self.items)):
                given = answers.strings(entry, "words")[:_MOST_WORDS]
                words[self.items[number]] = [one_line(word)[:_LONGEST_WORD] for word in given]
        return SearchWords(words=words)


def plan_turn(plan: Plan) -> PlannedTurn:
    items = len(_items(plan))
    return PlannedTurn(
        "search-words",
        STEP,
        plan.officials["moderator"],
        once=True,
        reply_tokens=items * _REPLY_TOKENS_AN_ITEM,
        material_characters=items * _CHARACTERS_AN_ITEM,
    )


async def ask_for_words(plan: Plan, ask: Ask) -> Mapping[str, Sequence[str]]:
    """It sees the question and no file, so its answer stands whatever changes in the folders."""
    turn, question = plan_turn(plan), question_of(plan.spec, {})
    schema = SearchWordsSchema(_items(plan))
    items = [
        {"id": number, "name": name, "is_option": name in question.options, "about": question.rows.get(name)}
        for number, name in schema.items.items()
    ]
    request = TurnRequest(
        kind=turn.kind,
        step=turn.step,
        seat=turn.seat,
        once=True,
        answer_schema=schema,
        template="search-words",
        data={"items": items, "most": _MOST_WORDS},
        shared_template="searcher",
        shared={"topic": question.topic},
    )
    return answer_of(await ask(request)).words


def _items(plan: Plan) -> list[str]:
    question = question_of(plan.spec, {})
    return list(dict.fromkeys([TOPIC, *question.options, *question.rows]))
