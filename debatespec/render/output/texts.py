"""The text files that every run writes, and that a team checks in."""

from typing import Any

from pydantic_core import to_json

from debatespec.account import Account, account_of
from debatespec.base.text import slug
from debatespec.render.templating.draft import Isolated
from debatespec.render.templating.to_markdown import render_markdown
from debatespec.render.templating.variables import Facts, variables
from debatespec.result import Export, Result
from debatespec.result.export_formats import FORMATS
from debatespec.result.state import STATE_FILE, dump_state
from debatespec.spec.project.root import Project

SYNTHESIS = FORMATS["md"].file_name
HISTORY = "history.json"


def text_outputs(result: Result, project: Project) -> dict[str, str]:
    """Each file's content, by its name in the debate's folder."""
    own = (export.template for export in result.exports if export.format == "md" and not export.path)
    synthesis = next(filter(None, own), None)
    account, data = account_of(result), _data(result, project, "md", synthesis)
    rounds = account.debate.rounds

    def rendered(template: str, under: int = 0, **extra: Any) -> str:
        return render_markdown(template, data | extra, project.root, under)

    # Several files repeat these parts, so each is rendered once.
    data["banner"] = Isolated(rendered("parts/banner.md.j2"))
    data["key"] = Isolated(rendered("parts/key.md.j2"))
    data["written_turns"] = written = [
        [Isolated(rendered("parts/turn.md.j2", under=3, turn=turn)) for turn in round_.turns]
        for round_ in rounds
    ]
    files = {
        STATE_FILE: dump_state(result),
        SYNTHESIS: rendered(synthesis or FORMATS["md"].template),
        "transcript.md": rendered("transcript.md.j2"),
        "context.md": rendered("context.md.j2"),
        "quality-scores.json": _json(_quality_scores(account)),
    }
    slugs = _file_slugs(result)
    for round_, texts in zip(rounds, written, strict=True):
        prefix = f"rounds/r{round_.number:03}_"
        turns = [vars(turn) | {"markdown": text} for turn, text in zip(round_.turns, texts, strict=True)]
        for seat in dict.fromkeys(turn["seat"] for turn in turns):
            spoken = [turn for turn in turns if turn["seat"] == seat]
            files[f"{prefix}{slugs[seat]}.md"] = rendered("turn.md.j2", round=round_, spoken=spoken)
        files[f"{prefix}comparison.md"] = rendered("comparison.md.j2", round=round_)
    if account.duel:
        files[HISTORY] = _json(_history(result))
    return files


def text_export(result: Result, project: Project, export: Export) -> str:
    """The ADR, or the synthesis."""
    built_in = "adr-nygard.md.j2" if export.layout == "nygard" else FORMATS[export.format].template
    data = _data(result, project, export.format, export.template) | {"transcript": export.transcript}
    return render_markdown(export.template or built_in, data, project.root)


def _data(result: Result, project: Project, format_: str, template: str | None) -> Facts:
    seen = variables(result, project, has_template=bool(template))
    return seen | {"brand": project.settings.brand.name or "", "format": format_, "transcript": True}


def _file_slugs(result: Result) -> dict[str, str]:
    """A seat may be named "comparison", and a state.json may have been edited."""
    wanted = {turn.seat: turn.seat for turn in result.turns}
    wanted |= {person.name: person.slug for person in (*result.officials, *result.seats)}
    slugs: dict[str, str] = {}
    for name, wish in wanted.items():
        free = slug(wish, "seat", width=56)
        while free == "comparison" or free in slugs.values():
            free += "-seat"
        slugs[name] = free
    return slugs


def _quality_scores(account: Account) -> dict[str, Any]:
    scores = [turn.quality.score for turn in account.debate.turns if turn.quality]
    return {
        "debate": account.name,
        "finding": account.headline,
        "band": account.band.words,
        "notices": [f"{alert.label}: {alert.text}" for alert in account.alerts],
        "average": round(sum(scores) / len(scores), 1) if scores else None,
        "turns": [
            {
                **{key: getattr(turn, key) for key in ("round", "seat", "model", "reasked", "failure")},
                **(turn.quality.model_dump() if turn.quality else {"score": None}),
                "rating": turn.quality_badge.words.lower(),
            }
            for turn in account.debate.turns
        ],
    }


def _history(result: Result) -> dict[str, dict[str, str | None]]:
    roles = {seat.name: seat.role for seat in result.seats}
    history: dict[str, dict[str, str | None]] = {}
    for turn in result.turns:
        if turn.seat in roles:
            history.setdefault(f"r{turn.round}", {})[roles[turn.seat]] = (
                None if turn.failure else turn.argument
            )
    return history


def _json(value: object) -> str:
    return to_json(value, indent=2).decode() + "\n"
