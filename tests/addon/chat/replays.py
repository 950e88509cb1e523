"""How real servers answer, as their documentation and their users report it.

Each takes a request's body and returns an answer for ChatServer. The character always says WORDS
and raises trust by 1.
"""

import json
import re

WORDS = "Good day, traveller 🌸"
THOUGHT = "I sank the ferry. They must not know."
SIGNED = [
    {"type": "reasoning.text", "text": THOUGHT, "signature": "c2ln", "index": 0},
    {"type": "reasoning.encrypted", "data": "ZW5j", "id": "call_7", "index": 1},
]
GOOGLE_SIGNATURE = {"google": {"thought_signature": "c2ln"}}


def _refuse(message, **more):
    return {"status": 400, "body": json.dumps({"error": {"message": message, **more}})}


def _evaluation(body):
    return {"trust": int(re.search(r"trust: (\d+)", body["messages"][0]["content"])[1]) + 1}


def _call(body, **more):
    function = {"name": "update_evaluation", "arguments": json.dumps(_evaluation(body))}
    return [{"id": "call_7", "type": "function", "function": function, **more}]


def _obey(body, before="", call_fields=None, **more):
    """What a model that does as it is asked would answer."""
    if "one JSON object" in body["messages"][0]["content"]:
        text = json.dumps({"evaluation": _evaluation(body), "reply": WORDS})
        text = text if "response_format" in body else f"```json\n{text}\n```"
        return {"message": {"content": before + text, **more}}
    if body["messages"][-1]["role"] == "tool":
        return {"message": {"content": before + WORDS, **more}}
    calls = _call(body, **call_fields or {})
    return {"message": {"content": before or None, "tool_calls": calls, **more}}


def _said(body):
    return [message for message in body["messages"] if message["role"] == "assistant"]


def deepseek(body):
    if "tool_choice" in body:
        return _refuse("Thinking mode does not support this tool_choice")
    if body.get("response_format", {}).get("type") == "json_schema":
        return _refuse("This response_format type is unavailable now")
    for said in _said(body):
        thought = said.get("reasoning_content")
        if ("tools" in body and thought is None) or ("tool_calls" in said and thought != THOUGHT):
            return _refuse("The `reasoning_content` in the thinking mode must be passed back.")
    return _obey(body, reasoning_content=THOUGHT)


def claude(body):
    if body.get("tool_choice") == "required":
        return _refuse("tool_choice forces tool use is not compatible with this model")
    return _refuse("response_format is not valid") if "response_format" in body else _obey(body)


def ignores_the_format(body):
    """Anthropic's documentation says this of `response_format`. The model copies itself."""
    if "tools" in body:
        return claude(body)
    if _said(body) and not _said(body)[-1]["content"].startswith("{"):
        return {"message": {"content": WORDS}}
    return _obey(body)


def openrouter_gemini(body):
    if any("tool_calls" in s and s.get("reasoning_details") != SIGNED for s in _said(body)):
        return openrouter_failing(body)
    return _obey(body, reasoning=THOUGHT, reasoning_details=SIGNED)


def openrouter_failing(_body):
    raw = json.dumps({"error": {"message": "Function call is missing a thought_signature."}})
    return _refuse("Provider returned error", metadata={"raw": raw})


def gemini(body):
    calls = [call for said in _said(body) for call in said.get("tool_calls", [])]
    if any(call.get("extra_content") != GOOGLE_SIGNATURE for call in calls):
        return {"status": 400, "body": '[{"error": {"message": "No thought_signature."}}]'}
    return _obey(body, f"<thought>{THOUGHT}</thought>", {"extra_content": GOOGLE_SIGNATURE})


def gemma(body):
    return _obey(body, f"<|channel>thought\n{THOUGHT}<channel|>")


def opened_in_prompt(body):
    return _obey(body, f"{THOUGHT}\n</think>\n\n")


def ollama(body):
    return (
        {"message": {"content": "", "tool_calls": _call(body)}} if "tools" in body else _obey(body)
    )


def openai_reasoning(body):
    if "max_tokens" in body:
        return _refuse("'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
    return _refuse("'temperature' is not supported.") if "temperature" in body else _obey(body)


def http_1_0(body):
    return _obey(body) | {"framing": "none"}


def closes_at_the_end(body):
    return _obey(body) | {"framing": "none", "headers": {"Connection": "close"}}


def never_streams(body):
    return _obey(body) | {"whole": True}
