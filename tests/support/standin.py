"""A SYNTHETIC model server on loopback. Its replies are scripted by tests; no model wrote them.

with StandIn(lambda call: "Hello") as server:
    run_something(env=server.env())
"""

import contextlib
import json
import re
import socket
import struct
import threading
import time
import zlib
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from tests.support.standin_streams import stream_of

KEY = "sk-standin-7f3a9c1e5b2d8046"
_SHARE_BEFORE_FIRST_WORD = 0.2  # of a streamed reply's delay
_KEY_HEADERS = ("authorization", "x-goog-api-key", "x-api-key", "api-key")


@dataclass
class Call:
    wire: str  # anthropic, openai, gemini, perplexity, openrouter, ollama or compatible
    model: str
    shared: str = ""
    prompt: str = ""
    schema: dict | None = None
    schema_name: str | None = None  # None on Anthropic and Gemini, whose formats have no such name
    max_tokens: int | None = None
    search: bool = False
    body: dict = field(default_factory=dict)
    headers: dict = field(default_factory=dict)  # names in lower case
    started: float = 0.0  # time.monotonic()
    ended: float | None = None
    path: str = ""
    inputs: list | None = None  # the texts of an embedding request
    streams: bool = False
    began: float | None = None  # when the first of its reply was sent

    @property
    def text(self):
        return f"{self.shared}\n\n{self.prompt}"


@dataclass
class Reply:
    text: str | dict = ""
    finish: str = "stop"  # or "truncated", "refusal"
    delay: float = 0
    input_tokens: int | None = None
    output_tokens: int | None = None
    sources: tuple = ()  # URLs, (url, title) pairs, or anything with .url and .title
    cached_tokens: int = 0  # of the input
    cache_write_tokens: int = 0  # likewise
    streams: bool | None = None  # None is as the request asks


@dataclass
class Fault:
    status: int = 500
    message: str = "The stand-in failed on purpose."
    headers: dict = field(default_factory=dict)
    kind: str | None = None  # or "reset", "hang", "cut", "garbage", "trickle"


@dataclass
class Raw:
    """A body sent as it is: bytes, or a value to be written as JSON."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


def bag_of_words(text):
    vector = [0.0] * 64
    for word in re.findall(r"\w+", text.lower()) or [""]:
        vector[zlib.crc32(word.encode()) % 64] += 1
    return vector


class StandIn:
    """`calls` holds the generation requests and `embedding_calls` the others.

    `embed` maps a text to a vector, or to a Fault or a Raw for the whole request.
    """

    def __init__(self, script=lambda call: "A synthetic reply.", tls=None):
        self._tls = tls  # a server's SSLContext
        self.script = script
        self.embed = bag_of_words
        self.pages = {}  # what any other path returns
        self.calls = []
        self.embedding_calls = []
        self.connections = set()
        self.closing = threading.Event()
        self.script_errors = []

    def __enter__(self):
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.standin = self
        if self._tls:
            self._server.socket = self._tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if self._tls else 'http'}://127.0.0.1:{self._server.server_port}"
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, kind, *_):
        self.closing.set()
        socket.create_connection(self._server.server_address).close()  # wakes the accepting thread
        self._thread.join()
        self._server.server_close()
        for connection in list(self.connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        if self.script_errors and kind is None:
            raise self.script_errors[0]

    def _serve(self):
        while not self.closing.is_set():
            self._server.handle_request()

    def env(self):
        makers = ("ANTHROPIC", "OPENAI", "GEMINI", "PERPLEXITY", "OPENROUTER", "DEBATESPEC_COMPATIBLE")
        return {
            "ANTHROPIC_BASE_URL": f"{self.url}/anthropic",
            "OPENAI_BASE_URL": f"{self.url}/openai/v1",
            "GOOGLE_GEMINI_BASE_URL": f"{self.url}/gemini",
            "PERPLEXITY_BASE_URL": f"{self.url}/perplexity",
            "OPENROUTER_BASE_URL": f"{self.url}/openrouter/v1",
            "OLLAMA_HOST": f"{self.url}/ollama",
            "DEBATESPEC_COMPATIBLE_BASE_URL": f"{self.url}/v1",
            **{f"{maker}_API_KEY": KEY for maker in makers},
        }


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024

    def server_bind(self):
        self.socket.bind(self.server_address)  # HTTPServer's own would look the host name up
        self.server_address = self.socket.getsockname()
        self.server_port = self.server_address[1]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        self.standin = self.server.standin
        self.standin.connections.add(self.connection)
        with contextlib.suppress(OSError):  # the client may hang up at any time
            super().handle()

    def do_GET(self):
        page = self.standin.pages.get(self.path)
        self._send(Raw(b"404 page not found", 404) if page is None else Raw(page))

    def do_POST(self):
        started = time.monotonic()
        content = self.rfile.read(int(self.headers.get("content-length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        path = urlsplit(self.path).path
        wire, parse, write = _route(path)
        if wire is None:
            return self.do_GET()
        if wire not in ("ollama", "compatible") and not set(headers) & set(_KEY_HEADERS):
            return self._send(_error(wire, Fault(401, "No API key was given.")))
        try:
            body = json.loads(content)
            call = Call(wire, body.get("model", ""), body=body, headers=headers, started=started, path=path)
            call.streams = body.get("stream", wire == "ollama") or ":streamGenerateContent" in path
            parse(call, body)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            return self._send(_error(wire, Fault(400, f"Malformed request: {error!r}")))
        try:
            answer = self._answer(call, write)
        except Exception as error:
            self.standin.script_errors.append(error)
            answer = Fault(400, f"The test's script raised {error!r}")
        call.ended = time.monotonic()
        call.began = call.began or call.ended
        if isinstance(answer, bytes):  # the rest of a stream
            return self.wfile.write(_chunk(answer) + _chunk(b""))
        return self._fail(wire, answer) if isinstance(answer, Fault) else self._send(answer)

    def _answer(self, call, write):
        if call.inputs is not None:
            self.standin.embedding_calls.append(call)
            vectors = [self.standin.embed(text) for text in call.inputs]
            return next((v for v in vectors if isinstance(v, Fault | Raw)), None) or Raw(write(call, vectors))
        self.standin.calls.append(call)
        answer = self.standin.script(call)
        if isinstance(answer, Fault | Raw):
            return answer
        reply = answer if isinstance(answer, Reply) else Reply(answer)
        text = reply.text if isinstance(reply.text, str) else json.dumps(reply.text, ensure_ascii=False)
        tokens = (
            len(call.text) // 4 if reply.input_tokens is None else reply.input_tokens,
            len(text) // 4 if reply.output_tokens is None else reply.output_tokens,
        )
        tokens += (reply.cached_tokens, reply.cache_write_tokens)
        body = write(text, reply.finish, tokens, [_page(source) for source in reply.sources])
        if not (call.streams if reply.streams is None else reply.streams):
            self.standin.closing.wait(reply.delay)
            return Raw(body)
        content_type, (opening, rest) = stream_of(call.wire, body)
        self.standin.closing.wait(reply.delay * _SHARE_BEFORE_FIRST_WORD)
        call.began = time.monotonic()
        head = f"HTTP/1.1 200 OK\r\ncontent-type: {content_type}\r\ntransfer-encoding: chunked\r\n\r\n"
        self.wfile.write(head.encode() + _chunk(opening))
        self.standin.closing.wait(reply.delay * (1 - _SHARE_BEFORE_FIRST_WORD))
        return rest

    def _fail(self, wire, fault):
        if fault.kind is None:
            return self._send(_error(wire, fault))
        if fault.kind == "garbage":
            return self._send(Raw(b"<html>Not JSON</html>", headers={"content-type": "text/html"}))
        self.close_connection = True
        if fault.kind == "reset":
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.connection.close()
        elif fault.kind == "hang":
            self.standin.closing.wait()
        else:
            self.wfile.write(b'HTTP/1.1 200 OK\r\ncontent-length: 100000\r\n\r\n{"id": "synthetic", ')
            while fault.kind == "trickle" and not self.standin.closing.wait(0.02):
                self.wfile.write(b" ")
        return None

    def _send(self, raw):
        content = raw.body if isinstance(raw.body, bytes) else json.dumps(raw.body).encode()
        headers = {"content-type": "application/json", "x-synthetic": "true", **raw.headers}
        lines = [f"HTTP/1.1 {raw.status} {self.responses.get(raw.status, ['Unknown'])[0]}"]
        lines += [f"{name}: {value}" for name, value in {**headers, "content-length": len(content)}.items()]
        self.wfile.write("\r\n".join([*lines, "", ""]).encode() + content)


def _chunk(content):
    return b"%x\r\n%s\r\n" % (len(content), content)


def _route(path):
    first = path.split("/")[1]
    named = first if first in ("openai", "openrouter", "ollama") else "compatible"
    if path.endswith(("/v1/messages", ":rawPredict", ":streamRawPredict")):
        return "anthropic", _parse_anthropic, _write_anthropic
    if path == "/perplexity/v1/responses":
        return "perplexity", _parse_perplexity, _write_perplexity
    if path.endswith("/v1/responses"):
        return "openai", _parse_openai, _write_openai
    if path.endswith((":generateContent", ":streamGenerateContent")):
        return "gemini", _parse_gemini, _write_gemini
    if path.endswith(":batchEmbedContents"):
        return "gemini", _parse_gemini_embeddings, _write_gemini_embeddings
    if path.endswith("/v1/chat/completions"):
        return named, _parse_chat, _write_chat
    if path.endswith("/api/chat"):
        return "ollama", _parse_ollama, _write_ollama
    if path.endswith("/v1/embeddings"):
        return named, _parse_embeddings, _write_embeddings
    return None, None, None


def _page(source):
    if isinstance(source, str):
        return {"url": source, "title": ""}
    url, title = source if isinstance(source, tuple | list) else (source.url, source.title)
    return {"url": url, "title": title}


def _error(wire, fault):
    body = {"error": {"message": fault.message, "type": "synthetic_error", "code": None}}
    if wire == "anthropic":
        body = {"type": "error", "error": {"type": "synthetic_error", "message": fault.message}}
    elif wire == "ollama":
        body = {"error": fault.message}
    elif wire in ("gemini", "perplexity", "openrouter"):
        body = {"error": {"code": fault.status, "message": fault.message}}
    return Raw(body, fault.status, fault.headers)


def _require(condition, complaint):
    if not condition:
        raise ValueError(complaint)


def _fields(body, required, optional):
    _require(not (missing := set(required.split()) - set(body)), f"missing fields {sorted(missing)}")
    unknown = set(body) - set(required.split()) - set(optional.split())
    _require(not unknown, f"unknown fields {sorted(unknown)}")


def _check_schema(schema, *, strict):
    """Anthropic wants closed objects and no bounds; OpenAI's strict mode wants every property required."""
    if not strict:
        banned = {"minimum", "maximum", "minLength", "maxLength", "maxItems", "oneOf", "not"} & set(schema)
        _require(not banned and schema.get("minItems", 0) <= 1, f"unsupported schema keywords in {schema}")
    elif any(re.search(r'["\n]', each) for each in schema.get("enum", ()) if isinstance(each, str)):
        raise ValueError("a quotation mark or line break is not allowed in string literals")
    properties = schema.get("properties", {})
    if schema.get("type") == "object":
        _require(schema.get("additionalProperties") is False, "additionalProperties must be false")
        _require(
            not strict or set(schema.get("required", ())) == set(properties), "a property is not required"
        )
    inner = [*properties.values(), *schema.get("$defs", {}).values(), *schema.get("anyOf", ())]
    for child in [*inner, *([schema["items"]] if "items" in schema else [])]:
        _check_schema(child, strict=strict)


def _take_schema(call, named):
    _require(re.fullmatch(r"[\w-]{1,64}", named["name"], re.ASCII), "bad schema name")
    call.schema, call.schema_name = named["schema"], named["name"]


def _parse_anthropic(call, body):
    _require("anthropic-version" in call.headers, "anthropic-version is required")
    named_by = "anthropic_version" if call.path.endswith("awPredict") else "model"  # Vertex's, or the usual
    _fields(body, f"{named_by} max_tokens messages", "system output_config tools stream")
    call.model = call.model or _model_in_path(call)
    _require(call.streams or body["max_tokens"] <= 21_333, "a reply this long must be streamed")
    last = body["messages"][-1]
    is_paused = last["role"] == "assistant" and "tools" in body
    _require(last["role"] == "user" or is_paused, "the last message must be the user's")
    system = body.get("system", "")
    _require(isinstance(system, str) or all(block["text"].strip() for block in system), "empty text block")
    call.shared = system if isinstance(system, str) else "".join(block["text"] for block in system)
    call.prompt, call.max_tokens = body["messages"][0]["content"], body["max_tokens"]
    call.search = any(tool["name"] == "web_search" for tool in body.get("tools", ()))
    if form := body.get("output_config", {}).get("format"):
        call.schema = form["schema"]
        _check_schema(call.schema, strict=False)


def _write_anthropic(text, finish, tokens, pages):
    citations = [{"type": "web_search_result_location", **page} for page in pages]
    return {
        "id": "synthetic",
        "type": "message",
        "content": [{"type": "text", "text": text, "citations": citations}],
        "stop_reason": {"stop": "end_turn", "truncated": "max_tokens", "refusal": "refusal"}[finish],
        "usage": {
            "input_tokens": tokens[0] - tokens[2] - tokens[3],
            "output_tokens": tokens[1],
            "cache_read_input_tokens": tokens[2],
            "cache_creation_input_tokens": tokens[3],
        },
    }


def _text_of(content):
    return content if isinstance(content, str) else "".join(part["text"] for part in content)


def _take_messages(call, messages):
    _require(messages[-1]["role"] == "user", "the last message must be the user's")
    call.shared += "".join(_text_of(each["content"]) for each in messages[:-1])
    call.prompt = _text_of(messages[-1]["content"])


def _parse_responses(call, body):
    call.shared, items = body.get("instructions", ""), body["input"]
    _take_messages(call, [{"role": "user", "content": items}] if isinstance(items, str) else items)
    call.max_tokens = body.get("max_output_tokens")
    call.search = any(tool["type"] == "web_search" for tool in body.get("tools", ()))


def _parse_openai(call, body):
    optional = "max_output_tokens store stream temperature reasoning text prompt_cache_options"
    _fields(body, "model input", f"{optional} instructions tools max_tool_calls include")
    _parse_responses(call, body)
    if "text" in body:
        _take_schema(call, body["text"]["format"])
        _check_schema(call.schema, strict=True)


def _cache_details(tokens):
    return {"cached_tokens": tokens[2], "cache_write_tokens": tokens[3]}


def _write_openai(text, finish, tokens, pages):
    part = {
        "type": "output_text",
        "text": text,
        "annotations": [{"type": "url_citation", **p} for p in pages],
    }
    if finish == "refusal":
        part = {"type": "refusal", "refusal": text or "I cannot help with that."}
    return {
        "id": "synthetic",
        "status": "incomplete" if finish == "truncated" else "completed",
        "incomplete_details": {"reason": "max_output_tokens"} if finish == "truncated" else None,
        "error": None,
        "output": [{"type": "message", "role": "assistant", "content": [part]}],
        "usage": {
            "input_tokens": tokens[0],
            "output_tokens": tokens[1],
            "input_tokens_details": _cache_details(tokens),
        },
    }


def _parse_perplexity(call, body):
    optional = "model reasoning instructions max_output_tokens temperature response_format store stream"
    _fields(body, "input", f"{optional} tools tool_choice max_steps")
    _require("/" in body["model"], "models are named maker/model")
    _parse_responses(call, body)
    if "response_format" in body:
        _fields(body["response_format"]["json_schema"], "name schema", "")
        _take_schema(call, body["response_format"]["json_schema"])


def _write_perplexity(text, finish, tokens, pages):
    body = _write_openai(text, finish, tokens, [])
    if pages:
        body["output"].insert(0, {"type": "search_results", "results": pages})
    body["usage"]["cost"] = {"total_cost": (tokens[0] * 0.25 + tokens[1] * 2.5) / 1e6 + 0.0025 * bool(pages)}
    return body


def _model_in_path(call):
    return unquote(call.path.rpartition("/models/")[2].rpartition(":")[0])


def _parse_gemini(call, body):
    _fields(body, "contents", "systemInstruction generationConfig tools continuationToken")
    config = body.get("generationConfig", {})
    _fields(config, "", "maxOutputTokens temperature seed thinkingConfig responseMimeType responseJsonSchema")
    _require(body["contents"][-1]["role"] == "user", "the last turn must be the user's")
    call.model = _model_in_path(call)
    call.shared = "".join(part["text"] for part in body.get("systemInstruction", {}).get("parts", ()))
    call.prompt = "".join(part["text"] for part in body["contents"][-1]["parts"])
    call.schema, call.max_tokens = config.get("responseJsonSchema"), config.get("maxOutputTokens")
    _require(not call.schema or config["responseMimeType"] == "application/json", "a schema needs JSON")
    call.search = {"googleSearch": {}} in body.get("tools", ())


def _write_gemini(text, finish, tokens, pages):
    candidate = {
        "content": {"role": "model", **({"parts": [{"text": text}]} if text else {})},
        "finishReason": {"stop": "STOP", "truncated": "MAX_TOKENS", "refusal": "SAFETY"}[finish],
    }
    if pages:
        chunks = [{"web": {"uri": page["url"], "title": page["title"]}} for page in pages]
        candidate["groundingMetadata"] = {"groundingChunks": chunks}
    usage = {
        "promptTokenCount": tokens[0],
        "candidatesTokenCount" if text else "thoughtsTokenCount": tokens[1],
    }
    return {"responseId": "synthetic", "candidates": [candidate], "usageMetadata": usage}


def _parse_ollama(call, body):
    _fields(body, "model messages", "format think options truncate shift stream")
    _take_messages(call, body["messages"])
    call.schema, call.max_tokens = body.get("format"), body.get("options", {}).get("num_predict")


def _write_ollama(text, finish, tokens, pages):
    return {
        "message": {"role": "assistant", "content": text},
        "done": True,
        # It has no refusal of its own, so a scripted one is a reply that does not finish.
        "done_reason": {"truncated": "length"}.get(finish, finish),
        "prompt_eval_count": tokens[0],
        "eval_count": tokens[1],
    }


def _parse_chat(call, body):
    _require(body["model"], "a model is needed")
    _take_messages(call, body["messages"])
    call.max_tokens = body.get("max_tokens") or body.get("max_completion_tokens")
    call.search = any(tool["type"] == "openrouter:web_search" for tool in body.get("tools", ()))
    if body.get("response_format", {}).get("type") == "json_schema":
        _take_schema(call, body["response_format"]["json_schema"])


def _write_chat(text, finish, tokens, pages):
    message = {"role": "assistant", "content": text}
    if pages:
        message["annotations"] = [{"type": "url_citation", "url_citation": page} for page in pages]
    if finish == "refusal":
        message |= {"content": None, "refusal": text or "I cannot help with that."}
    return {
        "id": "synthetic",
        "choices": [
            {"index": 0, "message": message, "finish_reason": "length" if finish == "truncated" else "stop"}
        ],
        "usage": {
            "prompt_tokens": tokens[0],
            "completion_tokens": tokens[1],
            "prompt_tokens_details": _cache_details(tokens),
        },
    }


def _parse_embeddings(call, body):
    _fields(body, "model input", "dimensions encoding_format")
    call.inputs = [body["input"]] if isinstance(body["input"], str) else body["input"]
    _require(call.inputs and all(call.inputs), "an input is empty")


def _write_embeddings(call, vectors):
    data = [{"index": index, "embedding": list(vector)} for index, vector in enumerate(vectors)]
    return {"data": data, "usage": {"prompt_tokens": sum(map(len, call.inputs)) // 4}}


def _parse_gemini_embeddings(call, body):
    call.model = _model_in_path(call)
    _require(0 < len(body["requests"]) <= 100, "a batch holds 1 to 100 requests")
    _require(all(each["model"] == f"models/{call.model}" for each in body["requests"]), "models differ")
    call.inputs = [each["content"]["parts"][0]["text"] for each in body["requests"]]
    _require(all(call.inputs), "an input is empty")


def _write_gemini_embeddings(call, vectors):
    return {"embeddings": [{"values": list(vector)} for vector in vectors]}
