"""A chat server on loopback that answers from a script, and the check of what it is sent."""

import contextlib
import itertools
import json
import re
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from addon.chat import replays


class ChatServer(ThreadingHTTPServer):
    """Gives `script`'s answers in order, and keeps every request.

    An answer has `message` (sent whole or streamed, as asked), a raw `body`, or the `pieces` of a
    stream: deltas, raw text, and "pause" to wait for /resume. It may have `status`, `headers`,
    `finish_reason`, `framing`, `cut`, `whole`, `hang` or `hang_up`. One with `like` names a
    function of replays.py, which gives all further answers. A test in Godot posts a new script to
    /script, and reads what came since from /requests.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.script = []
        self.requests = []
        self.script_began = 0
        self.closing = threading.Event()
        self.resumed = threading.Semaphore(0)

    def next_answer(self, body):
        if self.script and "like" in self.script[0]:
            return getattr(replays, self.script[0]["like"])(body)
        return self.script.pop(0) if self.script else {"status": 410, "body": ""}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/script":
            server.script, server.script_began = body, len(server.requests)
            self._send({}, [b"[]"])
        elif self.path == "/requests":
            self._send({}, [json.dumps(server.requests[server.script_began :]).encode()])
        elif self.path == "/resume":
            server.resumed.release()
            self._send({}, [b"[]"])
        else:
            key = self.headers.get("Authorization", "")
            request = {"path": self.path, "authorization": key, "body": body}
            headers = {name.lower(): value for name, value in self.headers.items()}
            server.requests.append(request | {"host": headers["host"], "headers": headers})
            self._answer(server.next_answer(body), body.get("stream"))

    def _answer(self, answer, streams):
        if answer.get("hang"):
            self.server.closing.wait(60)
        elif "pieces" in answer:
            self._send({"framing": "chunks", **answer}, self._scripted_events(answer["pieces"]))
        elif "message" in answer and streams and not answer.get("whole"):
            data = events(answer)
            pieces = [data[start : start + 97] for start in range(0, len(data), 97)]
            self._send({"framing": "chunks", **answer}, pieces)
        elif "message" in answer:
            self._send(answer, [completion(answer)])
        elif not answer.get("hang_up"):
            self._send(answer, [answer["body"].encode()])

    def _scripted_events(self, pieces):
        for piece in pieces:
            if piece == "pause":
                self.server.resumed.acquire(timeout=60)
            else:
                yield piece.encode() if isinstance(piece, str) else event(piece)

    def _send(self, answer, pieces):
        framing = answer.get("framing", "length")
        headers = {"Content-Type": "application/json"}
        if framing == "chunks":
            self.protocol_version = "HTTP/1.1"
            headers = {"Content-Type": "text/event-stream", "Transfer-Encoding": "chunked"}
            headers["Connection"] = "close"
        elif framing == "length":
            headers["Content-Length"] = len(pieces[0])
        with contextlib.suppress(ConnectionError):  # The client may have cancelled.
            self.send_response(int(answer.get("status", 200)))
            for name, value in (headers | answer.get("headers", {})).items():
                self.send_header(name, value)
            self.end_headers()
            for piece in itertools.chain(pieces, [] if answer.get("cut") else [b""]):
                chunk = b"%x\r\n%s\r\n" % (len(piece), piece)
                self.wfile.write(chunk if framing == "chunks" else piece)

    def log_message(self, *_):
        pass


def completion(answer):
    message = {"role": "assistant", **answer["message"]}
    choice = {"index": 0, "message": message, "finish_reason": answer.get("finish_reason", "stop")}
    data = {"id": "c", "object": "chat.completion", "created": 0, "model": "m", "choices": [choice]}
    return json.dumps(data).encode()


def event(delta, finish_reason=None):
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    return f"data: {json.dumps({'choices': [choice]}, ensure_ascii=False)}\n\n".encode()


def events(answer):
    """The same answer as a stream, with every text cut into threes."""
    deltas = [{"role": "assistant"}]
    # Reasoning comes first, and calls last.
    for key, value in sorted(answer["message"].items(), key=lambda item: "reason" not in item[0]):
        if key == "reasoning_details":
            deltas += [{key: [piece]} for block in value for piece in _block_pieces(block)]
        elif key == "tool_calls":
            deltas += [{key: [piece]} for call in value for piece in _call_pieces(call)]
        else:
            deltas += [{key: piece} for piece in _threes(value)]
    ending = event({}, answer.get("finish_reason", "stop")) + b"data: [DONE]\n\n"
    return b": working\n\n" + b"".join(map(event, deltas)) + ending


def _threes(text):
    return re.findall("(?s).{1,3}", text) if isinstance(text, str) else [text]


def _block_pieces(block):
    if "text" not in block:
        return [block]
    frame = {"type": block["type"], "index": block["index"]}
    texts = [frame | {"text": text, "signature": ""} for text in _threes(block["text"])]
    return [*texts, frame | {"signature": block["signature"]}]


def _call_pieces(call):
    if not isinstance(call, dict):
        return [call]
    opening = call | {"index": 0, "function": call["function"] | {"arguments": ""}}
    texts = _threes(call["function"]["arguments"])
    return [opening, *[{"index": 0, "function": {"arguments": text}} for text in texts]]


@cache
def _request_type():
    # Importing these takes seconds, which collecting the tests should not pay.
    from openai.types.chat.completion_create_params import CompletionCreateParams
    from pydantic import TypeAdapter

    return TypeAdapter(CompletionCreateParams)


def check_request(body):
    """Raises ValueError unless the body is a request by the official client's types."""
    request = _exhaust(_request_type().validate_python(body, extra="forbid"))
    if request != body:
        raise ValueError(f"The types read it differently: {request} != {body}")


def _exhaust(value):
    """Pydantic checks an Iterable's items only as they are read."""
    if isinstance(value, dict):
        return {key: _exhaust(each) for key, each in value.items()}
    if hasattr(value, "__iter__") and not isinstance(value, str):
        return [_exhaust(each) for each in value]
    return value
