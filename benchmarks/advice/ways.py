"""The three ways of reaching a decision. Each keeps what it has bought, so a second run costs nothing."""

import asyncio
from dataclasses import dataclass

import yaml

import debatespec
from debatespec.debate import answers
from debatespec.debate.reply_reader import Unreadable, read_answer
from debatespec.providers.catalog import default_max_tokens
from debatespec.providers.gateway import Gateway
from debatespec.providers.outcomes import ModelRequest

ONCE = """\
{topic}
Options: {options}

Reply in JSON on one line. "reasoning": up to {words} words that state what must hold and check each option \
against it. "choice": the option that you recommend."""
SETTINGS = """\
providers.ollama.timeout = 3600
providers.synthetic = {{wire = "compatible", base_url = "{url}/v1"}}
"""


@dataclass(frozen=True)
class Advice:
    choice: str | None
    is_adopted: bool  # a lone answer always is: nothing in it warns the reader


class Adviser:
    def __init__(self, model, folder, stand_in_url):
        """The moderator is a stand-in, since the brief that it writes changes no vote."""
        self._model = model
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "debatespec.toml").write_text(SETTINGS.format(url=stand_in_url), encoding="utf-8")

    def once(self, decision):
        kept = self._folder / f"{decision.name}-once.json"
        if not kept.exists():
            reply = asyncio.run(self._ask(decision, self._spec(decision, "plain", with_table=False)))
            if reply.finish == "error":
                raise SystemExit(f"{decision.name}: {reply.problem} {reply.advice}")
            kept.write_text(reply.text, encoding="utf-8")
        try:
            choice = read_answer(
                kept.read_text(encoding="utf-8"),
                lambda fields: answers.pick(fields, "choice", decision.options, "the choice"),
            )
        except Unreadable:
            choice = None
        return Advice(choice, is_adopted=choice is not None)

    def plain(self, decision):
        return self._debate(self._spec(decision, "plain", with_table=False))

    def with_criteria(self, decision):
        return self._debate(self._spec(decision, "criteria", with_table=True))

    def _spec(self, decision, way, *, with_table):
        keys = decision.spec(self._model, with_table=with_table) | {"moderator": "synthetic/moderator"}
        path = self._folder / f"{decision.name}-{way}.yaml"
        path.write_text(yaml.safe_dump(keys, sort_keys=False), encoding="utf-8")
        (self._folder / keys["context"][0]).write_text(decision.context, encoding="utf-8")
        return debatespec.load(path)

    async def _ask(self, decision, spec):
        settings = spec.project.settings
        request = ModelRequest(
            model=spec.model,
            shared=decision.context,
            prompt=ONCE.format(topic=spec.topic, options=" | ".join(spec.options), words=spec.max_words),
            max_tokens=default_max_tokens(spec.model, settings),
            schema=answers.record(reasoning=answers.STRING, choice=answers.one_of(spec.options)),
        )
        async with Gateway() as gateway:
            return await gateway.complete(request, settings)

    def _debate(self, spec):
        report = debatespec.run(spec, record_mode="once", write=False, yes=True)
        if report.status == "error":
            raise SystemExit(f"{spec.name}: {report.error}\nRun the benchmark again to go on from here.")
        return Advice(report.decisions[0].choice, is_adopted=report.outcome == "adopted")
