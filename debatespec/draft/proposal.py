"""What the model proposes, each item with the words of the sources that suggested it."""

from debatespec.debate import answers
from debatespec.debate.answers import STRING, Answer, AnswerSchema, Fields, Schema

MOST_OPTIONS = 6
MOST_ROWS = 4  # of requirements, of criteria and of inputs


class Proposed(Answer):
    """An option, a requirement, a criterion or an input. Each kind has only some of these fields."""

    quotation: str = ""
    name: str
    unit: str = ""
    better: str = ""
    limit: str = ""
    formula: str = ""
    value: str = ""


class Proposal(Answer):
    options: list[Proposed] = []
    requirements: list[Proposed] = []
    criteria: list[Proposed] = []
    inputs: list[Proposed] = []


class ProposalSchema(AnswerSchema[Proposal]):
    name = "draft"
    answer_type = Proposal

    def schema(self) -> Schema:
        def items(most: int, **fields: Schema) -> Schema:
            return answers.list_of(answers.record(quotation=STRING, name=STRING, **fields), most)

        better = answers.one_of(["lower", "higher"])
        return answers.record(
            options=items(MOST_OPTIONS),
            requirements=items(MOST_ROWS),
            inputs=items(MOST_ROWS, value=STRING, unit=STRING),
            criteria=items(MOST_ROWS, unit=STRING, better=better, limit=STRING, formula=STRING),
        )

    def parse(self, fields: Fields) -> Proposal:
        """An entry with no name is left out, and does not spoil the others."""
        if not any(isinstance(fields.get(kind), list) for kind in Proposal.model_fields):
            raise answers.Unreadable("it has no list of options, requirements or criteria")
        return Proposal(**{kind: _items(fields.get(kind)) for kind in Proposal.model_fields})


def _items(given: object) -> list[Proposed]:
    entries = (
        ({"name": each} if isinstance(each, str) else each for each in given if each)
        if isinstance(given, list)
        else ()
    )
    items = (
        Proposed(**{key: _text(entry, key) for key in Proposed.model_fields})
        for entry in entries
        if isinstance(entry, dict)
    )
    return [item for item in items if item.name][: 2 * MOST_OPTIONS]


def _text(entry: Fields, key: str) -> str:
    value = entry.get(key)
    text = str(value) if type(value) in (int, float) else answers.line(entry, key)
    return "" if text.lower() in ("none", "null", "n/a", "unknown", "-") else text
