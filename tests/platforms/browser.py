"""Plays a game that was exported for the web. The page reports back, so no driver is needed."""

import json
import os
import queue
import re
import shutil
import signal
import subprocess
import threading
from pathlib import Path

import pytest

from relationship_meter.cli.web_game import ENGINE_START, Site, listen, with_arguments
from support.harness.process import Run

from .game import entry_arguments

_REPORTER = Path(__file__).with_name("page.js")
# What runs in the tab that a test opens at /second.
_SECOND_TAB = ("--script", "res://tests/platforms/second_tab.gd", "--fixed-fps", "60")
# Without threads, Godot logs this as it quits once a body has moved. It is of its own pool.
_ENGINE_BUG = re.compile(r"ERROR: Pages in use exist at exit .*WorkerThreadPool5GroupE\n +at: .*\n")
# The browser is to reach nothing but the test's own servers.
_CHROMIUM = """
    --headless --no-first-run --disable-background-networking --disable-component-update
    --disable-sync --disable-quic --no-proxy-server --enable-unsafe-swiftshader --mute-audio
    --disable-popup-blocking
"""
_FIREFOX = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.disable_open_during_load": False,
    "dom.max_script_run_time": 0,
}


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"Install a browser: {' or '.join(names)}.", pytrace=False)


def chromium(profile):
    flags = [*_CHROMIUM.split(), "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    flags += ["--no-sandbox"] if os.geteuid() == 0 else []
    program = _program("chromium-headless-shell", "chromium", "google-chrome")
    return [program, *flags, f"--user-data-dir={profile}"]


def firefox(profile):
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in _FIREFOX.items()]
    (profile / "user.js").write_text("".join(lines))
    return [_program("firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", profile]


class _Handler(Site):
    def do_GET(self):
        if self.path not in self.server.pages:
            return super().do_GET()
        return self._answer(self.server.pages[self.path].encode())

    def do_POST(self):
        text = self.rfile.read(int(self.headers["Content-Length"])).decode()
        (self.server.log.append if self.path == "/log" else self.server.exits.put)(text)
        self._answer(b"")

    def _answer(self, body):
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


class Browser:
    """Call it as the `godot` fixture. Each run starts the browser anew, on the same profile."""

    slow = False
    #: Runs in the page before the engine starts.
    javascript = ""

    def __init__(self, command, site, home):
        self.home = home
        (home / "profile").mkdir(parents=True)
        self._command = command(home / "profile")
        self._page = (site / "index.html").read_text(encoding="utf-8")
        self._server = listen(site, 0, _Handler)
        self.address = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def _page_for(self, arguments):
        first = _REPORTER.read_text(encoding="utf-8") + self.javascript
        page = with_arguments(self._page, arguments)
        return page.replace(ENGINE_START, f"{first}\n{ENGINE_START}")

    def __call__(self, *arguments, display=False, timeout=120, env=None):
        mode = [] if display else ["--headless"]
        server = self._server
        server.pages = {
            "/": self._page_for([*mode, *entry_arguments(arguments, env)]),
            "/second": self._page_for(["--headless", *entry_arguments(_SECOND_TAB, None)]),
        }
        server.log, server.exits = [], queue.Queue()
        with subprocess.Popen(
            [*self._command, f"{self.address}/"],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"HOME": str(self.home)},
            start_new_session=True,
        ) as browser:
            try:
                code = int(server.exits.get(timeout=timeout))
            except queue.Empty:
                code = None
            finally:
                os.killpg(browser.pid, signal.SIGKILL)
        log = "".join(f"{line}\n" for line in server.log)
        return Run(code, _ENGINE_BUG.sub("", log), self.home)
