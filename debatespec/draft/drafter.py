"""One draft: the sources are read as a spec's context is, one model proposes, and code keeps what stands."""

import contextlib
import os
from collections.abc import Sequence
from pathlib import Path

from debatespec.base.errors import DebateSpecError, UsageError
from debatespec.base.files import shown
from debatespec.base.sandbox import render_template
from debatespec.base.secrets import masked
from debatespec.base.text import clean, listing, one_line, sentence, shorten
from debatespec.debate.answers import Unreadable
from debatespec.draft.proposal import MOST_OPTIONS, MOST_ROWS, Proposal, ProposalSchema
from debatespec.draft.vetting import Item, Keys, vetted
from debatespec.draft.writing import spec_text
from debatespec.providers import catalog
from debatespec.providers.gateway import Gateway
from debatespec.providers.outcomes import Completion, ModelRequest, Usage
from debatespec.providers.prices import cost_of
from debatespec.recording.billing import analytics
from debatespec.recording.default_models import DefaultModels
from debatespec.sources.documents import Document, Sources, document_of
from debatespec.sources.items import BYTES_A_TOKEN
from debatespec.spec.checks import cross_check
from debatespec.spec.context.budget import budget_bytes
from debatespec.spec.context.files import context_of
from debatespec.spec.loader import check_file
from debatespec.spec.model import Declared, Spec
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.parsing.keys import read_keys
from debatespec.spec.parsing.source import Problem, Source
from debatespec.spec.plan import make_plan
from debatespec.spec.project.locate import is_yaml, real_path
from debatespec.spec.project.root import find_project
from debatespec.spec.protocol_rules import PROTOCOL_RULES

# Naming the options takes less reading than judging them, and a model on a laptop reads slowly.
_HOSTED_TOKENS = 20_000
_SELF_HOSTED_TOKENS = 3_000
_REPLY_TOKENS = 2_000
_LONGEST_REPLY_KEPT = 4_000


class _Unwritten(Source):
    """A spec that has no file yet, so a fault belongs to the command's words."""

    def error(self, problems: Sequence[Problem]) -> UsageError:  # type: ignore[override]
        flags = {"context": "-c", "topic": "The question"}
        messages = (f"{flags.get(str(each.keys[0]), 'The spec')}: {each.message}" for each in problems)
        return UsageError("\n".join(messages).replace("Paths are relative to the spec", "Check the path"))


class Drafter:
    """Raises before anything is bought, where a path, the question or the model is at fault."""

    def __init__(self, question: str, paths: Sequence[str], file: Path, model: ModelRef | None) -> None:
        self.file = _new_file(file)
        self._project = project = find_project(next(each for each in self.file.parents if each.is_dir()))
        check_file(self.file, project)
        context = [
            Path(os.path.relpath(real_path(Path(each)), self.file.parent)).as_posix() for each in paths
        ]
        self._question: Keys = {"topic": masked(one_line(clean(question)), project.keys), "context": context}
        self._last: Keys = {**({"model": model.id} if model else {}), "exports": ["pptx", "docx", "pdf"]}
        spec = self._spec({})
        plan = make_plan(spec, PROTOCOL_RULES[spec.protocol], ())
        self.model = DefaultModels(plan, model, (), (), "--model").model_for(plan.officials["moderator"])
        catalog.check(self.model, project.settings)
        most = _HOSTED_TOKENS if catalog.is_hosted(self.model, project.settings) else _SELF_HOSTED_TOKENS
        window = (budget_bytes(spec.model_copy(update={"model": self.model})) or 0) // BYTES_A_TOKEN
        self.context = context_of(spec.model_copy(update={"context_budget": min(most, window)}))
        self._request = self._asking(spec.topic)

    def _spec(self, keys: Keys) -> Spec:
        source = _Unwritten(self.file, "")
        declared, problems = read_keys(Declared, self._question | keys)
        if declared is None:
            raise source.error(problems)
        spec = Spec.of(declared, source, self._project)
        if problems := list(cross_check(spec, set())):
            raise source.error(problems)
        return spec

    def _asking(self, topic: str) -> ModelRequest:
        project, schema = self._project, ProposalSchema()
        files = [{"path": item.path, "text": item.text} for item in self.context.items]
        data = {"topic": topic, "context": files, "most_options": MOST_OPTIONS, "most_rows": MOST_ROWS}
        shared, prompt = (
            masked(render_template(f"prompts/{name}.j2", data, project.root).strip(), project.keys)
            for name in ("drafter", "draft")
        )
        max_tokens = self.model.max_tokens or catalog.default_max_tokens(self.model, project.settings)
        return ModelRequest(self.model, shared, prompt, max_tokens, schema.schema(), schema.name)

    @property
    def recipient(self) -> str:
        return catalog.recipient(self.model, self._project.settings)

    @property
    def estimate(self) -> float | None:
        """In dollars; None where the price is unknown."""
        usage = Usage(len(self._request.input_text.encode()) // BYTES_A_TOKEN, _REPLY_TOKENS)
        return cost_of(self.model.id, usage, self._project.settings)

    async def draft(self) -> tuple[str, list[Item]]:
        """The spec's text, and every item that the model proposed."""
        async with Gateway() as gateway:
            reply = await gateway.complete(self._request, self._project.settings)
        self._log(reply)
        if reply.finish == "error":
            raise DebateSpecError(f"No answer from {self.model.id}: {sentence(reply.problem)} {reply.advice}")
        notes = [
            f"Drafted by AI ({self.model.id}) from {listing(self._question['context'])}. Check each item "
            "against the source above it, and correct it. What is commented out did not stand."
        ]
        try:
            proposal = ProposalSchema().read(reply.text, [self._request.shared])
        except Unreadable as error:
            proposal, why = Proposal(), sentence(reply.problem or str(error))
            notes.append(
                f"Its reply could not be read. {why} It was: {shorten(reply.text, _LONGEST_REPLY_KEPT)}"
            )
        documents = [*map(document_of, self.context.items), Document(None, self._question["topic"])]
        items = vetted(proposal, Sources(documents), self._fault_of)
        return masked(spec_text(self._question, items, self._last, notes), self._project.keys), items

    def _fault_of(self, keys: Keys) -> str | None:
        try:
            self._spec(keys)
        except UsageError as error:
            return str(error).partition("\n")[0].removeprefix("The spec: ")
        return None

    def _log(self, reply: Completion) -> None:
        usage = reply.usage
        usd = cost_of(self.model.id, usage, self._project.settings, reply.reported_cost)
        if tokens := usage.input_tokens + usage.output_tokens:
            with contextlib.suppress(OSError):  # the paid draft matters more than the log of its cost
                analytics.log_run(f"draft {self.file.stem}", self._question["topic"], 0, tokens, usd)


def _new_file(typed: Path) -> Path:
    file = real_path(typed.parent) / typed.name
    if not is_yaml(file.name):
        raise UsageError(f"-o {typed}: a spec's name ends in .yaml. Write it as specs/NAME.yaml.")
    if os.path.lexists(file):
        raise UsageError(f"-o {shown(file)}: it exists, and is never overwritten. Name another file.")
    return file
