"""Rules that span several keys of a spec."""

from collections.abc import Callable, Iterator, Sequence, Set

from debatespec.base import limits
from debatespec.base.text import fold, listing, plural, quoted
from debatespec.result import NON_CHOICES
from debatespec.spec.matrix import cases, matrix_problems
from debatespec.spec.model import Spec
from debatespec.spec.model_ref import ModelRef, provider_problem
from debatespec.spec.objections import objection_problems
from debatespec.spec.parsing.source import KeyPath, Problem, suggestion
from debatespec.spec.paths import export_problems, input_problems
from debatespec.spec.people_checks import edit_problems, sign_off_problems, undebated_problems
from debatespec.spec.project.personas import FEWEST_SEATS, MOST_SEATS, OFFICIALS, load_personas
from debatespec.spec.protocol_rules import DEBATED_PROTOCOLS, PROTOCOL_RULES
from debatespec.spec.table_reader import TableReader

_MOST_OPTIONS = 12
_PROTOCOL_KEYS = sorted({key for rules in PROTOCOL_RULES.values() for key in rules.keys})


def cross_check(spec: Spec, unread: Set[str]) -> list[Problem]:
    """Every broken rule, but for those that rest on a key in `unread`, which has its own error."""
    return [problem for rule, keys in _RULES if unread.isdisjoint(keys) for problem in rule(spec)]


def _points(spec: Spec) -> Iterator[Problem]:
    if spec.options is not None and spec.decisions is not None:
        message = "`options` and `decisions` are both given. Keep `options` for one point, else `decisions`."
        yield Problem(("decisions",), message, at_key=True)
    if spec.options is not None:
        yield from _options(spec.options, ("options",))
    if spec.decisions == []:
        yield Problem(("decisions",), "`decisions` is empty. List a point, or remove the key.")
    points = spec.decisions or []
    for index in _repeats([point.id for point in points]):
        yield Problem(("decisions", index, "id"), f"The id `{points[index].id}` is used twice. Rename one.")
    for index, point in enumerate(points):
        yield from _options(point.options, ("decisions", index, "options"))


def _options(options: list[str], keys: KeyPath) -> Iterator[Problem]:
    if not 2 <= len(options) <= _MOST_OPTIONS:
        found = plural(len(options), "option")
        yield Problem(keys, f"This point has {found}. Give 2 to {_MOST_OPTIONS}, separated by commas.")
    for index in _repeats(options):
        yield Problem((*keys, index), f"The option {quoted(options[index])} is given twice. Remove one.")
    for index, option in enumerate(options):
        if fold(option) in NON_CHOICES:
            yield Problem((*keys, index), f"{quoted(option)} is reserved: every ballot has it. Remove it.")


def _tables(spec: Spec) -> Iterator[Problem]:
    """A limit or an input may be a variable of the matrix, so each case is read."""
    filled = [] if any(matrix_problems(spec)) else cases(spec)
    for case in filled:
        for keys in case.table_keys().values():
            yield from TableReader(keys).problems()
    if spec.gates.requirements and not all(case.has_requirements for case in filled):
        message = (
            "The `requirements` gate has nothing to check. Add `requirements`, or a criterion with a limit."
        )
        yield Problem(("gates", "requirements"), message, at_key=True)


def _repeats(names: Sequence[str]) -> Iterator[int]:
    first: dict[str, int] = {}
    return (index for index, name in enumerate(names) if first.setdefault(fold(name), index) != index)


def _seats(spec: Spec) -> Iterator[Problem]:
    seats = spec.listed_seats
    for index in _repeats([seat.name for seat in seats]):
        yield Problem(
            ("perspectives", index), f"Two seats are named {quoted(seats[index].name)}. Rename one."
        )
    for index, seat in enumerate(seats):
        keys = ("perspectives", index)
        if fold(seat.name) in OFFICIALS:
            yield Problem((*keys, "name"), f"The name {quoted(seat.name)} is reserved. Rename the seat.")
        if seat.turns is not None and seat.model:
            yield Problem(
                (*keys, "turns"), "A seat has `turns` or a `model`, not both. Keep one.", at_key=True
            )
        if seat.turns == []:
            yield Problem((*keys, "turns"), "`turns` is empty. Name a file for each round.")
        if seat.turns and index == 1 and PROTOCOL_RULES[spec.protocol].raises_findings:
            message = "A review's attacker, the second seat, cannot be written. Give it a `model`."
            yield Problem((*keys, "turns"), message, at_key=True)


def _seat_count(spec: Spec) -> Iterator[Problem]:
    keys, rules = ("perspectives",), PROTOCOL_RULES[spec.protocol]
    if isinstance(spec.perspectives, list):
        count = len(spec.perspectives)
    elif spec.perspectives:
        personas = load_personas(spec.project)
        if fold(spec.perspectives) not in personas.presets:
            cure = f"{suggestion(spec.perspectives, personas.presets)} Seats go in a list: `[first, second]`."
            yield Problem(keys, f"Unknown preset {quoted(spec.perspectives)}. {cure}")
            return
        count = len(personas.preset(spec.perspectives))
    elif rules.roles or not spec.gates.quorum:
        count = FEWEST_SEATS
    else:
        count = max(len(preset.seats) for preset in load_personas(spec.project).presets.values())
    if rules.roles and count != 2:
        cure = f"List {', then '.join(rules.roles)}."
        yield Problem(keys, f"A {spec.protocol} has two seats, not {count}. {cure}")
    elif not FEWEST_SEATS <= count <= MOST_SEATS:
        yield Problem(keys, f"This panel has {plural(count, 'seat')}. List {FEWEST_SEATS} to {MOST_SEATS}.")
    elif (spec.gates.quorum or 0) > (count := count + rules.moderator_votes):
        message = f"A quorum of {spec.gates.quorum} cannot be met by {count} seats. Lower it, or add seats."
        yield Problem(("gates", "quorum"), message)


def _protocol(spec: Spec) -> Iterator[Problem]:
    rules = PROTOCOL_RULES[spec.protocol]
    for name in _PROTOCOL_KEYS if rules.is_debated else ():
        keys = tuple(name.split("."))
        if keys[-1] in (spec.gates if len(keys) > 1 else spec).model_fields_set and name not in rules.keys:
            protocols = (protocol for protocol in DEBATED_PROTOCOLS if name in PROTOCOL_RULES[protocol].keys)
            cure = f"Remove it, or set `protocol` to {listing(protocols, 'or')}."
            yield Problem(keys, f"`{name}` has no meaning in a {spec.protocol}. {cure}", at_key=True)
    if rules.rounds_are_fixed and spec.rounds not in (None, fixed := rules.rounds[rules.style]):
        yield Problem(("rounds",), f"A {spec.protocol} always has {fixed} rounds. Remove `rounds`.")
    if spec.rounds and spec.rounds < rules.fewest_rounds:
        message = f"A {spec.protocol} needs at least {rules.fewest_rounds} rounds. Raise `rounds`."
        yield Problem(("rounds",), message)
    if rules.raises_findings and spec.consensus.method == "similarity":
        yield Problem(("consensus", "method"), "A review votes on findings. Remove `similarity`.")


def _review_context(spec: Spec) -> Iterator[Problem]:
    if PROTOCOL_RULES[spec.protocol].raises_findings and not spec.context:
        yield Problem(("protocol",), "A review needs files to go over. Name them under `context`.")


def _consensus(spec: Spec) -> Iterator[Problem]:
    consensus = spec.consensus
    if "review" in consensus.model_fields_set and consensus.review > consensus.adopt:
        yield Problem(("consensus", "review"), f"`review` is above `adopt` ({consensus.adopt:g}). Lower it.")
    if consensus.embeddings and consensus.method != "similarity":
        message = "Votes need no embeddings. Add `method: similarity`, or remove `embeddings`."
        yield Problem(("consensus", "embeddings"), message, at_key=True)


def _stability(spec: Spec) -> Iterator[Problem]:
    if spec.gates.stability is not None and spec.repeat < 2:
        yield Problem(("gates", "stability"), "`stability` compares runs. Add `repeat: 5`.", at_key=True)


def _expected_decision(spec: Spec) -> Iterator[Problem]:
    if spec.gates.decision and not spec.points and PROTOCOL_RULES[spec.protocol].has_options:
        message = "The `decision` gate needs declared points. Add `options` or `decisions`."
        yield Problem(("gates", "decision"), message, at_key=True)


def _providers(spec: Spec) -> Iterator[Problem]:
    models: dict[KeyPath, ModelRef | bool | None] = {
        ("model",): spec.model,
        ("research",): spec.research,
        ("judge",): spec.judge,
        ("moderator", "model"): spec.moderator.model,
        ("expert", "model"): spec.expert.model,
        ("consensus", "embeddings"): spec.consensus.embeddings,
    }
    for index, seat in enumerate(spec.listed_seats):
        models["perspectives", index, "model"] = seat.model
    named = spec.project.settings.providers
    for keys, model in models.items():
        if isinstance(model, ModelRef):
            message = provider_problem(model, named, embeds=keys[-1] == "embeddings")
            if message:
                yield Problem((*keys, "id"), message)


def _assertions(spec: Spec) -> Iterator[Problem]:
    for index, expression in enumerate(spec.gates.assertions):
        if fault := _syntax_fault(expression):
            cure = "Write one expression with no braces around it, such as `consensus >= 0.75`."
            yield Problem(("gates", "assert", index), f"This assertion cannot be read: {fault}. {cure}")


def _syntax_fault(expression: str) -> str | None:
    from jinja2 import Environment, TemplateSyntaxError
    from jinja2.parser import Parser

    if len(expression) > limits.ASSERTION_CHARACTERS:
        return f"it is longer than the limit of {limits.ASSERTION_CHARACTERS:,} characters"
    # Parsed only: compiling would already work out constants such as 9**9**9.
    try:
        parser = Parser(Environment(), expression, state="variable")
        parser.parse_expression()
    except TemplateSyntaxError as error:
        return str(error.message).rstrip(".")
    except (RecursionError, SyntaxError, ValueError):
        return "it is nested too deeply, or holds a malformed number"
    return None if parser.stream.eos else f"unexpected {quoted(parser.stream.current.value)}"


_RULES: tuple[tuple[Callable[[Spec], Iterator[Problem]], tuple[str, ...]], ...] = (
    (_points, ()),
    (_tables, ("requirements", "criteria", "decisions", "inputs", "matrix")),
    (_seats, ()),
    (_seat_count, ("protocol", "perspectives")),
    (_protocol, ("protocol",)),
    (_review_context, ("context",)),
    (_consensus, ()),
    (_stability, ("repeat",)),
    (_expected_decision, ("protocol", "options", "decisions")),
    (lambda spec: objection_problems(spec.objections), ()),
    (sign_off_problems, ()),
    (edit_problems, ("protocol",)),
    (undebated_problems, ("decided",)),
    (_providers, ()),
    (_assertions, ()),
    (input_problems, ()),
    (export_problems, ()),
    (matrix_problems, ("topic", "background", "options", "decisions", "requirements", "criteria", "inputs")),
)
