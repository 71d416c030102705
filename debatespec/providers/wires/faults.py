"""Reads an error of any wire format: what went wrong, whether to try again, and what the user can do."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from debatespec.providers.endpoints import Provider
from debatespec.providers.outcomes import Completion
from debatespec.providers.pacing import PATIENT_RETRIES
from debatespec.providers.transport import Received
from debatespec.providers.wires.common import FEW_RETRIES, GATEWAY_TIMEOUTS, Json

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
_STATUS_OF = {
    "api_error": 500,
    "server_error": 500,
    "timeout_error": 504,
    "overloaded_error": 529,
    "rate_limit_error": 429,
    "rate_limit_exceeded": 429,
    "authentication_error": 401,
    "invalid_api_key": 401,
    "model_not_found": 404,
}
# Gateways pass these on under any status.
_BUSY = re.compile(r"overloaded|temporarily unavailable|try again (later|shortly)", re.IGNORECASE)
_LIMITED = re.compile(r"rate.?limit(ed|.?(exceeded|reached|error))|too many requests", re.IGNORECASE)
_BROKEN_OUTPUT = re.compile(r"json_validate_failed|output_parse_failed|failed_generation", re.IGNORECASE)
_ABOVE_ANY_PACE = re.compile(r"request too large", re.IGNORECASE)
_TOO_LONG = re.compile(
    r"prompt is too long|context[ _](length|window|size)|token count.{0,30} exceeds|too many tokens",
    re.IGNORECASE,
)
_NO_CREDIT = re.compile(r"credit balance|spend(ing)? limit|usage limits", re.IGNORECASE)
# These mean it under any status. A rate limit's message may mention limits and billing too.
_SURELY_NO_CREDIT = re.compile(r"spend(ing)? cap|prepayment", re.IGNORECASE)
_OPTION = re.compile(r"temperature|effort|thinking|seed|max_(output_|completion_)?tokens", re.IGNORECASE)


def error_in(body: Json) -> Json:
    """Gemini may wrap its error in a list, and OpenRouter may put one in a choice."""
    return body["error"] or body.first["error"] or body["choices"].first["error"]


def read(received: Received, body: Json, provider: Provider, model: str) -> Completion:
    error = error_in(body) or body
    names = {error[key].text for key in ("type", "code")} | {error["details"]["error_code"].text}
    names |= {detail["reason"].text for detail in error["details"]}
    message = _message(error) or re.sub(r"<[^<>]*>", " ", received.text[:20_000]).strip() or "no message"
    words = " ".join([message, error["param"].text, *sorted(names)])
    status, wait = _meant_status(received.status, error, names, words), _wait(received.headers, error)
    problem = f"HTTP {received.status}: {message}"
    if advice := _spent_advice(status, wait, error, names, message, provider):
        return Completion("error", problem=problem, advice=advice, status=status)
    is_limit = status in (402, 429)
    is_too_long = not is_limit and bool(_TOO_LONG.search(message))
    is_broken_output = bool(_BROKEN_OUTPUT.search(words))
    retries = 0
    if "timeout_error" in names:  # the model had been at work for minutes, all of them billed
        retries = 1
    elif is_broken_output or (status == 500 and not provider.maker.hosted) or status in GATEWAY_TIMEOUTS:
        retries = FEW_RETRIES
    elif is_limit or status in (408, 409) or (status >= 500 and status != 501):
        retries = PATIENT_RETRIES
    told = {"true": retries or FEW_RETRIES, "false": 0}
    retries = told.get(received.headers.get("x-should-retry", "").lower(), 0 if is_too_long else retries)
    may_object = status in (0, 400, 404, 415, 422, 500, 501) and not (is_too_long or is_broken_output)
    return Completion(
        "error",
        problem=problem,
        advice=_advice(status, names, f"{error['param'].text} {message}", provider, model),
        status=status,
        max_retries=retries,
        retry_after=wait,
        is_wait_stated=wait is not None,
        is_rate_limited=is_limit and bool(retries),
        is_bill_unknown=status in GATEWAY_TIMEOUTS,
        is_too_long=is_too_long,
        objection=words if may_object else "",
    )


def _meant_status(status: int, error: Json, names: set[str], words: str) -> int:
    if status < 300:
        status = error["code"].count or max(_STATUS_OF.get(name, 0) for name in names)
    if "API_KEY_INVALID" in names:
        return 401
    if status in (0, 400, 403, 422, 424, 500):
        return 429 if _LIMITED.search(words) else 503 if _BUSY.search(words) else status
    return status


def _spent_advice(
    status: int, wait: float | None, error: Json, names: set[str], message: str, provider: Provider
) -> str:
    """What to do about a limit that no short wait lifts; empty for any other fault."""
    violations = [violation for detail in error["details"] for violation in detail["violations"]]
    account = f"The account behind {provider.key_origin}"
    if any(violation["quotaValue"].value in ("0", 0) for violation in violations):
        return f"{account} has no quota for this model. Turn billing on, or use another model."
    if any("PerDay" in violation["quotaId"].text for violation in violations):
        return (
            f"{account} has used its daily quota, which resets at midnight Pacific time. Run again then: "
            "the debate resumes where it stopped. With billing on, the quota is far higher."
        )
    # OpenRouter holds credit back for each request in flight, and says when some will be free.
    says_so = _SURELY_NO_CREDIT.search(message) or (status == 400 and _NO_CREDIT.search(message))
    if (status == 402 and wait is None) or names & _SPENT or says_so:
        return f"{account} is out of credit or quota. Add more."
    if status in (413, 429) and _ABOVE_ANY_PACE.search(message):
        return f"{account} has a limit below the size of this one request. Shorten the context, or raise it."
    return ""


def too_long_advice(provider: Provider) -> str:
    if provider.context_window:
        return f"Shorten the context, or raise providers.{provider.name}.context_window if the model allows."
    return "Shorten the context, lower the model's `max_tokens`, or use a model with a larger window."


def _message(error: Json) -> str:
    message = error.text or error["message"].text or error["detail"].text
    # FastAPI's servers list the fields that they refuse.
    message = message or "; ".join(
        f"{'.'.join(part.text for part in each['loc'])}: {each['msg'].text}" for each in error["detail"]
    )
    return ": ".join(filter(None, [message, error["metadata"]["raw"].text]))


def _advice(status: int, names: set[str], message: str, provider: Provider, model: str) -> str:
    if status in (400, 401, 403) and "workspace" in message.lower():
        return (
            "This key needs a workspace. Set ANTHROPIC_CUSTOM_HEADERS='anthropic-workspace-id: wrkspc_…', "
            f"or give that header in providers.{provider.name}.headers. The Console shows the id."
        )
    if status < 500 and "must be verified" in message.lower():
        return f"Verify your organisation in the provider's settings to use {model}, or use another model."
    if status < 500 and "data policy" in message.lower():
        return f"No host of {model} meets your account's privacy settings. Change them, or use another model."
    if status in (401, 403):
        return f"Check that {provider.key_origin} gives a valid key that may use {model}."
    if status in (402, 429):
        return "The limit did not lift in time. Run again later: the debate resumes where it stopped."
    if 300 <= status < 400:
        return f"Redirects are not followed. Set {provider.url_origin} to the final address."
    if provider.maker.module == "ollama" and "memory" in message:
        return f"Use a smaller model or a shorter context, or bound providers.{provider.name}.context_window."
    if status == 404 and provider.maker.module == "ollama":
        if "model" in message:
            return f"Fetch the model: ollama pull {model}"
        return (
            f"Check {provider.url_origin}. A server with only Chat Completions is the provider `compatible`."
        )
    if status in (404, 405) or "model_not_found" in names:
        return f"The id {model!r} may be misspelt or retired. Check it, and {provider.url_origin} if set."
    if status == 413 or _TOO_LONG.search(message):
        return too_long_advice(provider)
    if _BROKEN_OUTPUT.search(" ".join([message, *names])):
        return "The model keeps writing broken JSON. Run again, or use another model."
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
