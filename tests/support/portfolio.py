"""A project of 30 decisions in every standing. The titles are model-written and the replies SYNTHETIC."""

import yaml

from debatespec.base.text import slug
from tests.support.command import debatespec_here
from tests.support.debaters import debaters
from tests.support.standin import StandIn
from tests.support.suite import write
from tests.support.team import PANEL

_KINDS = {
    "proposed": "Job queue; Feature flags; Search engine; Mobile framework; Log retention; Build cache",
    "split": "Monorepo or many repositories; On-call rotation",
    "failed": "Payment provider",
    "stale": "Email delivery",
    "drifted": "Price cache; Data warehouse",
    "signed": "Error tracking; API style; Secrets storage; Database backups; Design system; Load testing",
    "overruled": "Identity provider",
    "rejected": "Service mesh",
    "superseded": "Wiki hosting",
    "undebated": "Docs in the repository; Release cadence; Office hours",
    "record": "Use Postgres; Use UTC everywhere; Version the API in the path; Review every change",
    "proposed record": "Adopt a style guide",
    "bare record": "Keep records of decisions",
}
THIRTY = {title: kind for kind, titles in _KINDS.items() for title in titles.split("; ")}
_SIGNED = {"choice": "Managed service", "by": ["Platform team", "Finance"], "date": "2026-11-02"}
_KEYS = {
    "failed": {"gates": {"consensus": 0.9}},
    "stale": {"context": ["facts.md"]},
    "drifted": {"context": ["facts.md"], "decided": _SIGNED},
    "signed": {"decided": _SIGNED, "review_by": "2001-01-01"},
    "overruled": {"decided": {**_SIGNED, "choice": "Self-hosted", "why": "The data must stay with us."}},
    "rejected": {"decided": {"by": "Platform team", "status": "rejected", "why": "We have six services."}},
    "superseded": {"decided": _SIGNED},
}


def _vote(ask):
    if any(f"Topic: {title}" in ask.text for title, kind in THIRTY.items() if kind == "split"):
        return {"alpha": "Managed service", "beta": "Self-hosted", "gamma": "Build our own"}[ask.seat]
    return "Self-hosted" if ask.seat == "gamma" else "Managed service"


def _file(number, title, kind):
    if "record" in kind:
        status = "proposed" if "proposed" in kind else "accepted"
        fields = "" if "bare" in kind else f"- Status: {status}\n- Date: 2021-03-{number:02}\n\n"
        outcome = f'## Decision Outcome\n\nChosen option: "{title}", because it is the simplest that works.\n'
        return f"docs/adr/{number:04}-{slug(title)}.md", f"# {title}\n\n{fields}{outcome}"
    keys = {"topic": f"{title}: what should we use?", "title": title, "tags": [kind]}
    if kind == "undebated":
        keys |= {
            "protocol": "none",
            "decided": {**_SIGNED, "choice": "Keep it simple", "why": "It is enough."},
        }
        keys |= {"supersedes": "wiki-hosting"} if title.startswith("Docs") else {}
    else:
        options = ["Managed service", "Self-hosted", "Build our own"]
        keys = {**PANEL, **keys, "options": options, "rounds": 1, **_KEYS.get(kind, {})}
    return f"specs/{slug(title)}.yaml", yaml.safe_dump(keys)


def thirty_decisions(root):
    files = dict(_file(number, *each) for number, each in enumerate(THIRTY.items(), start=1))
    settings = 'records = "docs/adr"\nproviders.ollama.concurrency = 12\n'
    specs = {name: yaml.safe_load(text) for name, text in files.items() if name.startswith("specs/")}
    # A debate is recorded first and signed after.
    unsigned = {
        name: yaml.safe_dump(keys | {"decided": None})
        for name, keys in specs.items()
        if "protocol" not in keys
    }
    write(root, {**unsigned, "debatespec.toml": settings, "specs/facts.md": "It costs $40 a month.\n"})
    with StandIn(debaters(_vote)) as server:
        debatespec_here("run", "-q", cwd=root, env=server.env())
    write(root, files)
    debatespec_here("run", "-q", cwd=root)
    write(root, {"specs/facts.md": "It costs $400 a month.\n"})
    debatespec_here("run", "-m", "drifted", cwd=root)
    return root
