"""A chat server on loopback that answers from a script, and the check of what it is sent."""

import contextlib
import json
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class ChatServer(ThreadingHTTPServer):
    """Gives `script`'s answers in order, and keeps every request.

    An answer has `message` (wrapped as a completion) or a raw `body`, and may have `status`,
    `headers`, `finish_reason`, `hang` or `hang_up`. A test in Godot posts a new script to /script,
    and reads what came since from /requests.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.script = []
        self.requests = []
        self.script_began = 0
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/script":
            server.script, server.script_began = body, len(server.requests)
            self._send({"body": "[]"})
        elif self.path == "/requests":
            self._send({"body": json.dumps(server.requests[server.script_began :])})
        else:
            key = self.headers.get("Authorization", "")
            server.requests.append({"path": self.path, "authorization": key, "body": body})
            self._answer(server.script.pop(0) if server.script else {"status": 410, "body": ""})

    def _answer(self, answer):
        if answer.get("hang"):
            self.server.closing.wait(60)
        elif "message" in answer:
            self._send({**answer, "body": json.dumps(_completion(answer))})
        elif not answer.get("hang_up"):
            self._send(answer)

    def _send(self, answer):
        data = answer["body"].encode()
        headers = {"Content-Type": "application/json", "Content-Length": len(data)}
        with contextlib.suppress(ConnectionError):  # The client may have cancelled.
            self.send_response(int(answer.get("status", 200)))
            for name, value in (headers | answer.get("headers", {})).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass


def _completion(answer):
    message = {"role": "assistant", **answer["message"]}
    choice = {"index": 0, "message": message, "finish_reason": answer.get("finish_reason", "stop")}
    return {"id": "c", "object": "chat.completion", "created": 0, "model": "m", "choices": [choice]}


@cache
def _request_type():
    # Importing these takes seconds, which collecting the tests should not pay.
    from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming
    from pydantic import TypeAdapter

    return TypeAdapter(CompletionCreateParamsNonStreaming)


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
