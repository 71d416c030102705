"""The three ways of reaching a decision."""

from dataclasses import dataclass

from benchmarks.advice.decisions import MAX_WORDS
from debatespec.debate import answers
from debatespec.debate.reply_reader import Unreadable, read_answer

ONCE = """\
{topic}
Options: {options}

Reply in JSON on one line. "reasoning": up to {words} words that state what must hold and check each option \
against it. "choice": the option that you recommend."""


@dataclass(frozen=True)
class Advice:
    choice: str | None
    is_adopted: bool  # a lone answer always is: nothing in it warns the reader


def once(model, decision):
    prompt = ONCE.format(topic=decision.topic, options=" | ".join(decision.options), words=MAX_WORDS)
    schema = answers.record(reasoning=answers.STRING, choice=answers.one_of(decision.options))
    reply = model.ask(decision.context, prompt, schema)
    try:
        choice = read_answer(
            reply.text, lambda fields: answers.pick(fields, "choice", decision.options, "the choice")
        )
    except Unreadable:
        choice = None
    return Advice(choice, is_adopted=choice is not None)


def plain(model, decision):
    return _debate(model, decision, "plain", decision.spec(with_table=False))


def with_criteria(model, decision):
    return _debate(model, decision, "criteria", decision.spec(with_table=True))


def _debate(model, decision, way, keys):
    (model.folder / keys["context"][0]).write_text(decision.context, encoding="utf-8")
    report = model.debate(f"{decision.name}-{way}", keys)
    return Advice(report.decisions[0].choice, is_adopted=report.outcome == "adopted")
