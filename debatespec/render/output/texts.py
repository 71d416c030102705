"""The text files that every run writes, and that a team checks in."""

from typing import Any

from pydantic_core import to_json

from debatespec.base.text import slug
from debatespec.render.templating.draft import Isolated
from debatespec.render.templating.to_markdown import render_markdown
from debatespec.render.templating.variables import Facts, facts
from debatespec.result import Export, Result
from debatespec.result.export_formats import FORMATS
from debatespec.result.state import STATE_FILE, dump_state
from debatespec.spec.project.root import Project

SYNTHESIS = FORMATS["md"].file_name
HISTORY = "history.json"


def text_outputs(result: Result, project: Project) -> dict[str, str]:
    """Each file's content, by its name in the debate's folder."""
    data = _data(result, project, "md")

    def rendered(template: str, under: int = 0, **extra: Any) -> str:
        return render_markdown(template, data | extra, project.root, under)

    # Several files repeat these parts, so each is rendered once.
    data["banner"] = Isolated(rendered("parts/banner.md.j2"))
    data["key"] = Isolated(rendered("parts/key.md.j2"))
    for turn in data["turns"]:
        turn["markdown"] = Isolated(rendered("parts/turn.md.j2", under=3, turn=turn))
    own = (export.template for export in result.exports if export.format == "md" and not export.path)
    files = {
        STATE_FILE: dump_state(result),
        SYNTHESIS: rendered(next(filter(None, own), FORMATS["md"].template)),
        "transcript.md": rendered("transcript.md.j2"),
        "context.md": rendered("context.md.j2"),
        "quality-scores.json": _json(_quality_scores(data)),
    }
    slugs = _file_slugs(result)
    for round_ in data["rounds"]:
        prefix = f"rounds/r{round_['number']:03}_"
        for seat in dict.fromkeys(turn["seat"] for turn in round_["turns"]):
            spoken = [turn for turn in round_["turns"] if turn["seat"] == seat]
            files[f"{prefix}{slugs[seat]}.md"] = rendered("turn.md.j2", round=round_, spoken=spoken)
        files[f"{prefix}comparison.md"] = rendered("comparison.md.j2", round=round_)
    if data["account"].duel:
        files[HISTORY] = _json(_history(result))
    return files


def text_export(result: Result, project: Project, export: Export) -> str:
    """The ADR, or the synthesis."""
    built_in = "adr-nygard.md.j2" if export.layout == "nygard" else FORMATS[export.format].template
    data = _data(result, project, export.format) | {"transcript": export.transcript}
    return render_markdown(export.template or built_in, data, project.root)


def _data(result: Result, project: Project, format_: str) -> Facts:
    return facts(result) | {"brand": project.settings.brand.name or "", "format": format_, "transcript": True}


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


def _quality_scores(data: Facts) -> dict[str, Any]:
    scored = [turn for turn in data["turns"] if turn["quality"]]
    return {
        "debate": data["name"],
        "finding": data["headline"],
        "band": data["band"]["words"],
        "notices": [f"{alert['label']}: {alert['text']}" for alert in data["alerts"]],
        "average": round(sum(turn["quality"]["score"] for turn in scored) / len(scored), 1)
        if scored
        else None,
        "turns": [
            {
                **{key: turn[key] for key in ("round", "seat", "model", "reasked", "failure")},
                **(turn["quality"] or {"score": None}),
                "rating": turn["quality_badge"]["words"].lower(),
            }
            for turn in data["turns"]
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
