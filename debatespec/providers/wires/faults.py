"""Reads an error of any wire format: what went wrong, whether to try again, and what the user can do."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from debatespec.providers.catalog import Provider
from debatespec.providers.outcomes import Completion
from debatespec.providers.wires.common import Json, Reading

_SPENT = {
    "billing_error",
    "credit_balance_exhausted",
    "enforced_spend_limit_reached",
    "insufficient_quota",
    "organization_spend_limit_exceeded",
    "organization_usage_limit_exceeded",
    "project_spend_limit_exceeded",
}
# An error inside a 200 has only its name to go by.
_STATUS_OF = {"api_error": 500, "overloaded_error": 529, "rate_limit_error": 429, "rate_limit_exceeded": 429}
_STATUS_OF |= {
    "server_error": 500,
    "authentication_error": 401,
    "invalid_api_key": 401,
    "model_not_found": 404,
}
_TOO_LONG = re.compile(
    r"prompt is too long|context[ _](length|window|size)|token count.{0,30} exceeds|too many tokens",
    re.IGNORECASE,
)
_NO_CREDIT = re.compile(r"credit balance|spend(ing)? limit|usage limits", re.IGNORECASE)
_OPTION = re.compile(r"temperature|effort|thinking|seed|max_(output_|completion_)?tokens", re.IGNORECASE)


def error_in(body: Json) -> Json:
    """Gemini may wrap its error in a list, and OpenRouter may put one in a choice."""
    return body["error"] or body.first["error"] or body["choices"].first["error"]


def read(status: int, headers: Mapping[str, str], text: str, provider: Provider, model: str) -> Reading:
    body = Json.parse(text)
    error = error_in(body) or body
    names = {error[key].text for key in ("type", "code")} | {error["details"]["error_code"].text}
    names |= {detail["reason"].text for detail in error["details"]}
    message = _message(error) or re.sub(r"<[^<>]*>", " ", text[:20_000]).strip() or "no message"
    meant = status
    if status < 300:
        meant = error["code"].count or max(_STATUS_OF.get(name, 0) for name in names)
    spent = meant == 402 or bool(names & _SPENT) or _quota_is_spent(error)
    spent = spent or (meant == 400 and bool(_NO_CREDIT.search(message)))
    passing = meant in (408, 409, 429) or (meant >= 500 and meant != 501)
    retry = {"true": True, "false": False}.get(headers.get("x-should-retry", "").lower(), passing)
    if spent:
        advice = f"The account behind {provider.key_variable} is out of credit or quota. Add more."
    else:
        advice = _advice(401 if "API_KEY_INVALID" in names else meant, names, message, provider, model)
    completion = Completion("error", problem=f"HTTP {status}: {message}", advice=advice)
    return Reading(completion, retry=retry and not spent, wait=_wait(headers, error))


def keeping_usage(fault: Reading, billed: Completion) -> Reading:
    completion = replace(fault.completion, usage=billed.usage, reported_cost=billed.reported_cost)
    return replace(fault, completion=completion)


def too_long_advice(provider: Provider) -> str:
    if provider.wire == "ollama":
        return "Shorten the context, or give Ollama a larger window: OLLAMA_CONTEXT_LENGTH=32768 ollama serve"
    return "Shorten the context, lower the model's `max_tokens`, or use a model with a larger window."


def _message(error: Json) -> str:
    message = error.text or error["message"].text or error["detail"].text
    return ": ".join(filter(None, [message, error["metadata"]["raw"].text]))


def _quota_is_spent(error: Json) -> bool:
    return any(
        "PerDay" in violation["quotaId"].text or violation["quotaValue"].value in ("0", 0)
        for detail in error["details"]
        for violation in detail["violations"]
    )


def _advice(status: int, names: set[str], message: str, provider: Provider, model: str) -> str:
    if status in (401, 403):
        return f"Check that {provider.key_variable} holds a valid key that may use {model}."
    if status == 429:
        return f"Run again later, or lower providers.{provider.name}.concurrency in the settings."
    if 300 <= status < 400:
        return f"Redirects are not followed. Set {provider.url_origin} to the final address."
    if status == 404 and provider.wire == "ollama" and "model" in message:
        return f"Fetch the model: ollama pull {model}"
    if status in (404, 405) or "model_not_found" in names:
        return f"The id {model!r} may be misspelt or retired. Check it, and {provider.url_origin} if set."
    if status == 413 or _TOO_LONG.search(message):
        return too_long_advice(provider)
    if status >= 500 or status in (408, 409):
        return "The trouble is on the provider's side. Run again later."
    if option := _OPTION.search(message):
        return f"The model does not take this `{option[0]}`. Change or remove it in the model's options."
    return "Change what the provider objects to, or use another model."


def _wait(headers: Mapping[str, str], error: Json) -> float | None:
    if (milliseconds := _seconds(headers.get("retry-after-ms", ""))) is not None:
        return milliseconds / 1000
    after = headers.get("retry-after", "")
    hints = [_seconds(after), _until(after)]
    hints += [_seconds(detail["retryDelay"].text.removesuffix("s")) for detail in error["details"]]
    return next((hint for hint in hints if hint is not None), None)


def _seconds(text: str) -> float | None:
    return float(text) if re.fullmatch(r"[0-9]{1,20}(\.[0-9]+)?", text.strip()) else None


def _until(date: str) -> float | None:
    try:
        moment = parsedate_to_datetime(date)
    except (ValueError, OverflowError):
        return None
    return max((moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds(), 0)
