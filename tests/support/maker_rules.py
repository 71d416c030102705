"""The makers' published rules for prompt caches and rate limits, as scripts for the SYNTHETIC stand-in.

A token is four characters. Each class wraps a script and is one.
"""

import json
import math
import threading
import time
from dataclasses import replace

from tests.support.standin import Fault, Raw, Reply

WRITE, READ = 1.25, 0.05  # times the price of input, on Sonnet 5.5 and GPT-6.2 Sol
SHORTEST_PREFIX = 1024


class CacheRules:
    """An entry is keyed by the model, schema, tools, effort and marked text, and is readable once the reply
    of the request that wrote it has begun. OpenAI also writes after the last message unless told not to,
    and never caches `instructions`. Through OpenRouter, only a session stays with one upstream's cache."""

    def __init__(self, script):
        self._script = script
        self._writers = {}
        self._lock = threading.Lock()
        self.listed = self.paid = self.writes = self.reads = 0

    @property
    def share_of_list(self):
        return self.paid / self.listed

    def __call__(self, call):
        answer = self._script(call)
        if isinstance(answer, Fault | Raw):
            return answer
        tokens = (len(call.text) + len(json.dumps(call.schema))) // 4
        prefix = len(call.shared) // 4 if _is_marked(call) else 0
        prefix *= prefix >= SHORTEST_PREFIX
        with self._lock:
            writers = self._writers.setdefault(_entry(call), []) if prefix else []
            read = prefix if any(each.began and each.began <= call.started for each in writers) else 0
            written = tokens - read if _writes_unasked(call) and tokens >= SHORTEST_PREFIX else prefix - read
            writers.append(call)
            self.listed += tokens
            self.paid += tokens + written * (WRITE - 1) + read * (READ - 1)
            self.writes += bool(written)
            self.reads += bool(read)
        reply = answer if isinstance(answer, Reply) else Reply(answer)
        return replace(reply, input_tokens=tokens, cached_tokens=read, cache_write_tokens=written)


def _is_marked(call):
    body = call.body
    first = (body.get("input") or body["messages"])[0]
    parts = body.get("system", []) if call.wire == "anthropic" else first["content"]
    mark = "prompt_cache_breakpoint" if call.wire == "openai" else "cache_control"
    return isinstance(parts, list) and bool(parts) and mark in parts[-1]


def _writes_unasked(call):
    return "gpt-6" in call.model and call.body.get("prompt_cache_options", {}).get("mode") != "explicit"


def _entry(call):
    body = call.body
    upstream = body.get("session_id", id(call)) if call.wire == "openrouter" else None
    effort = body.get("reasoning") or body.get("output_config", {}).get("effort")
    return json.dumps([call.wire, upstream, call.model, call.schema, body.get("tools"), effort, call.shared])


class RateLimit:
    """`most` requests in `seconds`, counted in one of three ways, with an honest Retry-After in seconds."""

    KINDS = ("fixed window", "sliding window", "bucket")

    def __init__(self, script, kind, most, seconds, clock=time.monotonic):
        self._script, self._kind, self._most, self._seconds = script, kind, most, seconds
        self._clock = clock
        self._lock = threading.Lock()
        self._tokens = most
        self.accepted = []  # their times
        self.refused = 0

    def least_seconds(self, requests):
        """From the first request to the last, at the fastest."""
        if self._kind == "bucket":
            return max(requests - self._most, 0) * self._seconds / self._most
        return (math.ceil(requests / self._most) - 1) * self._seconds

    def __call__(self, call):
        if wait := self.admit():
            return Fault(429, "Rate limit reached.", {"retry-after": str(wait)})
        return self._script(call)

    def admit(self):
        """0, or the whole seconds until there is room."""
        with self._lock:
            now = self._clock()
            wait = self._wait(now) if self.accepted else 0
            if wait > 0:
                self.refused += 1
                return math.ceil(wait)
            self._tokens = self._tokens_at(now) - 1
            self.accepted.append(now)
            return 0

    def _tokens_at(self, now):
        earned = (now - self.accepted[-1]) * self._most / self._seconds if self.accepted else 0
        return min(self._tokens + earned, self._most)

    def _wait(self, now):
        if self._kind == "bucket":
            return (1 - self._tokens_at(now)) * self._seconds / self._most
        if len(self.accepted) < self._most:
            return 0
        oldest = self.accepted[-self._most]
        if self._kind == "fixed window":
            oldest -= (oldest - self.accepted[0]) % self._seconds
        return oldest + self._seconds - now
