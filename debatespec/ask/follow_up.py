"""What a follow-up inherits. The stored result says what happened; the spec, if it is there, fills in."""

from collections.abc import Iterator, Sequence

from debatespec.account.wording import is_finished
from debatespec.ask import attachments
from debatespec.ask.attachments import Attachment
from debatespec.ask.folder import projects_of
from debatespec.ask.table import Keys, inherited_inputs, inherited_table
from debatespec.base.errors import SpecError, UsageError
from debatespec.decisions.stored import Stored
from debatespec.recording.store.records import WRITTEN
from debatespec.result import Participant, Result
from debatespec.spec.loader import load_spec
from debatespec.spec.model import MAIN, Declared
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.personas import Personas, load_personas
from debatespec.spec.project.root import Project
from debatespec.spec.protocol_rules import DEBATED_PROTOCOLS, PROTOCOL_RULES

# The others judge the earlier answer, which a new fact may rightly overturn.
_LASTING_GATES = {"quorum", "quality", "max_cost"}


def inherited_keys(earlier: Stored, question: str, project: Project) -> Keys:
    result = earlier.result
    if not is_finished(result) or result.protocol not in DEBATED_PROTOCOLS:
        raise UsageError(
            f"--from: {result.name} did not finish, so it has no votes to move. Finish it first."
        )
    declared = _declared(earlier, project)
    known = [*_models_in(declared), *project.settings.models]
    officials = {each.name: _model(each, known) for each in result.officials}
    personas = load_personas(project)
    usual_rounds = PROTOCOL_RULES[result.protocol].rounds.items()
    keys = _framing(result, question)
    keys |= _points(result, keys["topic"])
    return keys | {
        "protocol": result.protocol,
        "style": result.style,
        "rounds": None if (result.style, result.max_rounds) in usual_rounds else result.max_rounds,
        "max_words": declared.max_words,
        "perspectives": [_seat(seat, result, declared, known, personas) for seat in result.seats],
        "moderator": {"model": officials.get("moderator"), "style": result.moderator_style},
        "judge": officials.get("judge"),
        "expert": {
            "model": model_keys(declared.expert.model) if declared.expert.model else None,
            "from_start": declared.expert.from_start or None,
        },
        "consensus": declared.consensus.model_dump(exclude_defaults=True),
        "gates": declared.gates.model_dump(include=_LASTING_GATES),
    }


def inherited_files(earlier: Stored) -> list[Attachment]:
    """The material as the seats saw it then, so that only the new fact can move a vote."""
    files = [attachments.recorded_file(file, earlier) for file in earlier.result.context]
    if research := earlier.result.research:
        sources = "".join(f"\n- {each.title} {each.url}" for each in research.sources)
        files.append(attachments.text_file("research.md", f"{research.text}\n{sources}\n"))
    return files


def keep_own_context(keys: Keys, earlier: Stored, paths: Sequence[str]) -> None:
    """An option's own files stay its own. `paths` are those of the copies of `inherited_files`."""
    copies = list(zip(earlier.result.context, paths, strict=False))
    for point in keys.get("decisions") or [keys]:
        for index, written in enumerate(point.get("options", ())):
            option = written if isinstance(written, dict) else {"name": written}
            if own := [path for file, path in copies if option["name"] in file.options]:
                point["options"][index] = option | {"context": own}


def model_keys(model: ModelRef) -> str | Keys:
    keys = model.model_dump(exclude_none=True)
    return keys if len(keys) > 1 else model.id


def _declared(earlier: Stored, project: Project) -> Declared:
    try:
        return load_spec(earlier.spec, projects_of(earlier.spec, project).debating)
    except SpecError:
        return Declared(topic=earlier.result.topic)


def _framing(result: Result, question: str) -> Keys:
    """A question becomes the topic. A fact joins the background, as does anything said of a duel's claim."""
    settled = [f"Already decided: {each.question} {each.choice}" for each in result.needs]
    if (
        question.rstrip("\"'”’)").endswith(("?", "？", "؟"))
        and not PROTOCOL_RULES[result.protocol].topic_is_claim
    ):
        topic, news = question, f"This follows up on an earlier question: {result.topic}"
    else:
        topic, news = result.topic, f"New since this was first debated: {question}"
    return {"topic": topic, "background": "\n\n".join(filter(None, [news, result.background, *settled]))}


def _points(result: Result, topic: str) -> Keys:
    points = result.decisions if PROTOCOL_RULES[result.protocol].has_options else []
    inputs = {"inputs": inherited_inputs(points)}
    if [(each.id, each.question) for each in points] == [(MAIN, topic)]:
        return inputs | inherited_table(points[0])
    decisions = [{"id": each.id, "question": each.question, **inherited_table(each)} for each in points]
    return {**inputs, "decisions": decisions}


def _seat(
    seat: Participant, result: Result, declared: Declared, known: list[ModelRef], personas: Personas
) -> Keys:
    persona = personas.persona(seat.name)
    is_personas = persona and seat.focus in (persona.focus, persona.brief)
    keys: Keys = {"name": seat.name, "focus": None if is_personas else seat.focus}
    if seat.model == WRITTEN:
        turns = [f"turns/{seat.slug}-r{number}.md" for number in range(1, result.max_rounds + 1)]
        return keys | {"turns": turns}
    own = [each.model for each in declared.listed_seats if each.name == seat.name and each.model]
    return keys | {"model": _model(seat, [*own, *known])}


def _models_in(declared: Declared) -> Iterator[ModelRef]:
    return filter(None, (declared.model, declared.moderator.model, declared.judge))


def _model(who: Participant, known: list[ModelRef]) -> str | Keys:
    """The model that answered, with the options that it was given."""
    return next((model_keys(model) for model in known if model.id == who.model), who.model)
