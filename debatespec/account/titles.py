"""Titles that state a finding, for the parts of the story that belong to no one point."""

from debatespec.account import voices, wording
from debatespec.account.model import Advice, PointAccount, Situation
from debatespec.account.wording import first_sentence, title_from
from debatespec.base.text import plural


def situation_title(situation: Situation, points: list[PointAccount]) -> str:
    must_hold = {text for point in points for text in point.must_hold}
    matters = {text for point in points for text in point.matters}
    if not (situation.problem or situation.background or situation.earlier or must_hold or matters):
        return ""
    if must_hold:
        fallback = f"The choice must meet {plural(len(must_hold), 'requirement')}"
    else:
        fallback = (
            "The choice is judged on what matters to the team"
            if matters
            else "The decision starts from these facts"
        )
    if situation.facts:
        return fallback
    return title_from(first_sentence(voices.excerpt(situation.problem or situation.background)), fallback)


def risks_title(advice: Advice, open_questions: list[str], *, is_edited: bool) -> str:
    if not (risks := advice.risks):
        if open_questions:
            return f"{plural(len(open_questions), 'question')} {wording.be(len(open_questions))} still open"
        return "The choice gives something up" if advice.given_up else ""
    mitigated = sum(bool(risk.mitigation) for risk in risks)
    count = f"{'The choice carries' if is_edited else 'The AI sees'} {plural(len(risks), 'risk')}"
    if mitigated:
        count += (
            ", each with a mitigation" if mitigated == len(risks) > 1 else f", {mitigated} with a mitigation"
        )
    if risks[0].seriousness or len(risks) == 1:
        which = "The main risk" if is_edited else "The AI’s main concern"
    else:
        which = f"One of {len(risks)} risks" if is_edited else f"One of the AI’s {len(risks)} concerns"
    return title_from(f"{which}: {risks[0].text}", count)


def steps_title(advice: Advice, *, is_edited: bool) -> str:
    if not advice.steps:
        return ""
    first = min(advice.steps, key=lambda step: (bool(step.depends_on), step.priority))
    count = plural(len(advice.steps), "step")
    if is_edited:
        return title_from(f"The first step: {first.text}", f"It takes {count} to carry out")
    return title_from(f"The AI’s first step: {first.text}", f"The AI suggests {count} to carry it out")
