"""The SYNTHETIC stand-in's whole replies, as each maker streams them."""

import json


def stream_of(wire, body):
    """The content type, and the parts: the first ends with the first letters of the reply."""
    if wire == "ollama":
        first, rest = _halves(body["message"]["content"])
        lines = [{"message": {"content": first}, "done": False}, {**body, "message": {"content": rest}}]
        return "application/x-ndjson", [f"{json.dumps(line)}\n".encode() for line in lines]
    writer = {"anthropic": _anthropic, "openai": _responses, "perplexity": _responses, "gemini": _gemini}
    return "text/event-stream", [_events(part) for part in writer.get(wire, _chat)(body)]


def _events(events):
    lines = [": a comment\r\n\r\n"]
    for event in events:
        name = f"event: {event['type']}\n" if isinstance(event, dict) and "type" in event else ""
        lines.append(f"{name}data: {event if isinstance(event, str) else json.dumps(event)}\n\n")
    return "".join(lines).encode()


def _halves(text):
    return text[: len(text) // 2], text[len(text) // 2 :]


def _anthropic(body):
    usage = body["usage"]
    opening = {**body, "content": [], "stop_reason": None, "usage": {**usage, "output_tokens": 1}}
    events = [{"type": "message_start", "message": opening}]
    for index, block in enumerate(body["content"]):
        deltas = [{"type": "citations_delta", "citation": each} for each in block.get("citations", ())]
        if block["type"] == "text":
            deltas += [{"type": "text_delta", "text": half} for half in _halves(block["text"])]
            block = {"type": "text", "text": ""}
        elif "input" in block:
            halves = _halves(json.dumps(block["input"]))
            deltas += [{"type": "input_json_delta", "partial_json": half} for half in halves]
            block = {**block, "input": {}}
        events.append({"type": "content_block_start", "index": index, "content_block": block})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    counts = {"output_tokens": usage["output_tokens"], "input_tokens": None}
    events.append({"type": "message_delta", "delta": {"stop_reason": body["stop_reason"]}, "usage": counts})
    return events[:2], [*events[2:], {"type": "message_stop"}]


def _responses(body):
    opening = [
        {"type": "response.created", "response": {"status": "in_progress", "output": []}},
        {"type": "response.output_item.added", "item": {"type": "message", "content": []}},
    ]
    return opening, [{"type": f"response.{body['status']}", "response": body}]


def _gemini(body):
    [candidate] = body["candidates"]
    first, rest = _halves("".join(part["text"] for part in candidate["content"].get("parts", ())))
    last = {**body, "candidates": [{**candidate, "content": {"parts": [{"text": rest}]}}]}
    return [{"candidates": [{"content": {"parts": [{"text": first}]}}]}], [last]


def _chat(body):
    [choice] = body["choices"]
    first, rest = _halves(choice["message"]["content"] or "")
    opening = {"choices": [{"delta": {"content": first}, "finish_reason": None}], "usage": None}
    last = {"delta": {**choice["message"], "content": rest}, "finish_reason": choice["finish_reason"]}
    return [opening], [{"choices": [last]}, {"choices": [], "usage": body["usage"]}, "[DONE]"]
