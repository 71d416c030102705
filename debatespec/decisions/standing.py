"""Where a decision stands. Every command asks here, with the spec as it is today.

A result stores its standing, and everything downstream only reads that field.
"""

from collections.abc import Mapping

from debatespec.base.dates import iso_date
from debatespec.base.errors import DebateSpecError
from debatespec.base.text import fold
from debatespec.debate.named_choices import named_choices, options_by_point
from debatespec.result import Result, SignOff
from debatespec.result.people import Standing
from debatespec.spec.model import Spec
from debatespec.spec.people import Decided
from debatespec.spec.project.records import ExistingRecord

IN_FORCE: tuple[Standing, ...] = ("accepted", "drifted")
ENDED: tuple[Standing, ...] = ("superseded", "rejected", "deprecated")


def standing_of(spec: Spec, *, has_drifted: bool = False) -> Standing:
    """Only a decision in force can drift: what has changed under one that has ended concerns nobody."""
    if record := spec.own_record:
        # Many teams write no status. One that puts rules on such a record means them to bind.
        stated = record.standing or ("proposed" if record.status else "accepted")
    else:
        stated = spec.decided.status if spec.decided else "proposed"
    if spec.superseded_by and stated != "rejected":
        return "superseded"
    return "drifted" if has_drifted and stated == "accepted" else stated


def standing_of_record(record: ExistingRecord) -> Standing | None:
    """None for a record with no status, or with one of its own such as "on hold"."""
    return "superseded" if record.superseded_by and record.standing != "rejected" else record.standing


def is_in_force(spec: Spec) -> bool:
    return standing_of(spec) in IN_FORCE


def is_frozen(spec: Spec) -> bool:
    """Whether people are done with its debate, so that no record mode holds it again."""
    return bool(spec.decided or spec.superseded_by)


def replaces_others(spec: Spec) -> bool:
    """Whether its `supersedes` has taken effect. Skipping or deprecating it brings nothing back."""
    return bool(spec.decided and spec.decided.status != "rejected")


def sign_off(spec: Spec, result: Result) -> SignOff | None:
    """Points that a model found are known only after the debate, so the sign-off is matched to them here."""
    if not (decided := spec.decided):
        return None
    choices: Mapping[str, str] = {}
    options = options_by_point(result)
    if decided.instead:
        choices = named_choices(dict.fromkeys(options, decided.instead), options)
    elif decided.choice:
        try:
            choices = named_choices(decided.choice, options)
        except DebateSpecError as error:
            raise DebateSpecError(f"{spec.place('decided', 'choice')}: {error}") from None
    # A write-in is known only from the debate, so `instead` is how a person signs for one.
    is_option = any(choices.get(each.id) in each.options for each in result.decisions)
    return SignOff(
        choices=dict(choices),
        by=decided.by,
        people=decided.people,
        date=decided.date,
        iso_date=iso_date(decided.date),
        why=decided.why,
        instead="" if is_option else decided.instead,
        status=decided.status,
    )


def as_it_stands(stored: Result, spec: Spec) -> Result:
    """A stored result whose spec does not replay, with as much of today's standing as the spec tells.

    Its sign-off is kept while the spec still has it. A new one covers a recording that is unknown here, so
    it can end the decision, but never put it in force.
    """
    standing = standing_of(spec, has_drifted=bool(stored.drift))
    if not _is_same(spec.decided, stored.decided):
        stored = unsigned(stored)
        standing = standing if standing in ENDED else "proposed"
    elif stored.decided and spec.decided:
        status = {"status": spec.decided.status, "why": spec.decided.why}
        stored = stored.model_copy(update={"decided": stored.decided.model_copy(update=status)})
    drift = {} if standing == "drifted" else _NO_DRIFT
    return stored.model_copy(update={"standing": standing, "superseded_by": spec.superseded_by, **drift})


def unsigned(result: Result) -> Result:
    """The result without a sign-off that no longer covers it."""
    standing = "superseded" if result.superseded_by else "proposed"
    return result.model_copy(update={"decided": None, "standing": standing, **_NO_DRIFT})


_NO_DRIFT: Mapping[str, object] = {"drift": [], "drifted_lines": [], "turned": []}


def _is_same(written: Decided | None, stored: SignOff | None) -> bool:
    """Whether the same people made the same choice. Deprecating it later makes no new sign-off."""
    if written is None or stored is None:
        return written is None and stored is None
    choices = {fold(point): fold(choice) for point, choice in stored.choices.items()}
    if isinstance(written.choice, str):
        is_same_choice = set(choices.values()) == {fold(written.outcome)} - {""}
    else:
        is_same_choice = choices == {fold(point): fold(choice) for point, choice in written.choice.items()}
    is_same_verdict = (written.status == "rejected") == (stored.status == "rejected")
    return is_same_choice and is_same_verdict and (written.by, written.date) == (stored.by, stored.date)
