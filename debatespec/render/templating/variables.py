"""What a template sees. A built-in one reads only `account`, and a project's own has shorter names too.

Those are every field of state.json and the names that docs/templates.md lists, all as plain maps.
"""

from dataclasses import asdict, is_dataclass
from typing import Any

from debatespec.account import Account, account_of, wording
from debatespec.account.debate import cast
from debatespec.base.files import BUILT_IN_TEMPLATES
from debatespec.base.text import Prose, sentence
from debatespec.result import Result, Value
from debatespec.spec.project.root import Project

Facts = dict[str, Any]

_FROM_ACCOUNT = ("headline", "band", "alerts", "firmness", "figures")
_FROM_DEBATE = (
    *("date", "iso_date", "protocol_name", "first_vote_name", "cost_words", "consensus_words", "movement"),
    *("turns", "seats", "officials", "labels", "weak_turns", "unverified", "questions", "sources"),
    *("research", "verdict", "failed_gates", "charts"),
)


def variables(result: Result, project: Project, *, has_template: bool) -> Facts:
    """The shorter names are worked out only where a template of the project's may read them."""
    folder = project.root / "templates"
    if has_template or (folder != BUILT_IN_TEMPLATES and folder.is_dir()):
        return facts(result)
    return {"account": account_of(result)}


def facts(result: Result) -> Facts:
    account = account_of(result)
    debate, data = account.debate, result.model_dump(exclude={"turns"})
    data |= {name: _plain(getattr(account, name)) for name in _FROM_ACCOUNT}
    data |= {name: _plain(getattr(debate, name)) for name in _FROM_DEBATE}
    _add_to_decisions(data, account)
    stored_rounds = {round_["number"]: round_ for round_ in data["rounds"]}
    data["rounds"] = [_merged(stored_rounds.get(each.number), _plain(each)) for each in debate.rounds]
    if matrix := data["matrix"]:
        matrix["cases"] = _merged(matrix["cases"], _plain(debate.cases))
    if stability := data["stability"]:
        stability["share_words"] = wording.percent(stability["share"])
    if summary := data["summary"]:
        summary.update(text=Prose(summary["text"]), recommendation=Prose(summary["recommendation"]))
    return data | {
        "account": account,
        "background": account.situation.background,
        "finished": account.is_finished,
        "findings": [data["decisions"][voting.number - 1] for voting in debate.findings],
        "voters": list(dict.fromkeys(voter.seat for each in debate.decisions for voter in each.voters)),
        "sign_off": _sign_off(result),
    }


def vote(choice: str | None, options: list[str]) -> Facts:
    return asdict(cast(choice, options))


def _add_to_decisions(data: Facts, account: Account) -> None:
    findings = {point.id: point.finding for point in account.points}
    for decision, voting in zip(data["decisions"], account.debate.decisions, strict=True):
        decision.update(_plain(voting), rationale=Prose(decision["rationale"]))
        if finding := findings[voting.id]:
            detail = Prose(decision["finding"]["detail"])
            decision["finding"].update(place=finding.place, tone=finding.tone, detail=detail)


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return _plain(vars(value)) if is_dataclass(value) or isinstance(value, Value) else value


def _merged(stored: Any, shown: Any) -> Any:
    """The account's value, with the fields that only state.json has."""
    if isinstance(stored, dict) and isinstance(shown, dict):
        return stored | {key: _merged(stored.get(key), item) for key, item in shown.items()}
    if isinstance(stored, list) and len(stored) == len(shown):
        return list(map(_merged, stored, shown))
    return shown


def _sign_off(result: Result) -> str:
    if not (signed := result.decided):
        return ""
    when = f" on {wording.long_date(signed.date)}" if signed.date else ""
    why = f" {sentence(signed.why)}" if signed.why else ""
    return f"Signed off by {signed.by}{when}: {sentence('; '.join(signed.choices.values()))}{why}"
