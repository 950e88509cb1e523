"""What is particular to a browser: the download, saves, chat and the demo's command."""

import gzip
import os
import re
import signal
import subprocess
import sys
import urllib.request
from functools import partial
from pathlib import Path

import pytest

from addon.chat.chat_server import ChatServer
from relationship_meter.cli.builder import build_addon, machine_code, web
from relationship_meter.cli.builder.licences import LICENCES
from relationship_meter.cli.builder.platforms import WEB
from relationship_meter.cli.builder.web.imports import imported_names, missing_from
from relationship_meter.cli.engine.templates import web_template
from shipping.support import PACE, PLAYED

from .browser import Browser, chromium
from .engines import BROWSERS, ENGINES
from .game import run_tests

HERE = Path(__file__).parent
NO_STORAGE = "indexedDB.open = () => { throw new DOMException('Denied', 'SecurityError'); };"
# A full storage aborts the transaction that writes. So does adding a key for a second time.
FULL_STORAGE = """
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...given) {
        const request = put.apply(this, given);
        return window.isFull ? this.add(...given) : request;
    };
"""
# A tab that is frozen or busy has not yet heard what another has stored.
DEAF_TABS = "BroadcastChannel.prototype.postMessage = () => {};"

PAGE_FILES = """
    index.html index.js index.wasm index.side.wasm index.pck index.audio.worklet.js
    index.audio.position.worklet.js
"""
in_chromium = pytest.mark.only_on("chromium")
in_both_variants = pytest.mark.only_on("chromium", "chromium-threads")


def visit(staged, game, script, *tests):
    """Starts the browser anew for each test."""
    for test in tests:
        run_tests(staged, game, HERE / script, tests=[test]).check()


@in_both_variants
def test_the_module_is_small_and_imports_only_what_the_template_has(engine):
    threads = ENGINES[engine].has_threads
    module = (build_addon([WEB]) / "bin" / WEB.folder / web.MODULES[threads]).read_bytes()
    assert missing_from(web_template(threads), module) == []
    # Godot's official templates cannot be tested, so a new name is for a person to judge.
    assert imported_names(module) - set((HERE / "web_imports.txt").read_text().split()) == set()
    assert machine_code.is_wanted(), "the size that counts is that with the compiled rules"
    assert len(gzip.compress(module)) <= 2.6e6


@in_both_variants
def test_an_export_has_one_module_and_its_licences(engine, exported):
    module = web.MODULES[ENGINES[engine].has_threads]
    assert {path.name for path in exported.glob("relationship_meter*")} == {module, LICENCES}
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in (exported / LICENCES).read_text("utf-8")


@pytest.mark.only_on(*BROWSERS)
def test_a_save_and_its_backup_outlast_the_browser(staged, game):
    save = "test_save_twice_and_leave_without_quitting"
    visit(staged, game, "saves.gd", save, "test_the_save_and_its_backup_are_there")


@in_chromium
def test_a_background_save_needs_no_threads(engine, staged, game):
    assert not ENGINES[engine].has_threads
    for test in (
        "test_save_in_the_background_and_leave_without_quitting",
        "test_the_background_save_is_there",
    ):
        run_tests(staged, game, HERE / "saves.gd", tests=[test]).check()


@in_chromium
def test_a_save_that_will_not_be_kept_is_reported(staged, game):
    outside = "test_a_save_outside_the_user_folder_is_reported"
    run_tests(staged, game, HERE / "saves.gd", tests=[outside]).check()
    game.javascript = NO_STORAGE
    nothing = "test_a_browser_that_keeps_nothing_is_reported"
    run_tests(staged, game, HERE / "saves.gd", tests=[nothing]).check()


@in_chromium
def test_a_save_that_the_browser_refuses_is_reported(staged, game):
    game.javascript = FULL_STORAGE
    refused = "test_a_save_that_the_browser_refuses_is_reported_and_tried_again"
    visit(staged, game, "saves.gd", refused, "test_the_save_and_its_backup_are_there")


@pytest.mark.only_on(*BROWSERS)
def test_the_village_says_saved_only_once_it_is(staged, game):
    leave = "test_leave_as_soon_as_the_village_says_saved"
    visit(staged, game, "two_tabs.gd", leave, "test_the_village_continues")


@pytest.mark.only_on(*BROWSERS)
def test_a_second_tab_does_not_wipe_a_save(staged, game):
    game.javascript = DEAF_TABS
    save = "test_save_and_then_change_an_option_in_a_second_tab"
    visit(staged, game, "two_tabs.gd", save, "test_the_option_was_kept_too")


@in_chromium
def test_a_second_tab_deletes_only_what_it_knew_of(staged, game):
    game.javascript = DEAF_TABS
    save = "test_save_in_a_folder_that_a_second_tab_then_deletes"
    visit(staged, game, "two_tabs.gd", save, "test_only_what_the_second_tab_knew_of_was_deleted")


@in_chromium
def test_tabs_share_a_slot_as_two_desktop_games_would(staged, game):
    look = "test_the_later_save_won_and_the_earlier_is_its_backup"
    visit(staged, game, "two_tabs.gd", "test_save_to_one_slot_from_both_tabs", look)


class CrossOriginServer(ChatServer):
    """Sends a page of `origin` the headers that docs/guides/web.md asks for."""

    def __init__(self, origin):
        super().__init__()

        class Handler(self.RequestHandlerClass):
            def do_OPTIONS(self):
                self.send_response(204)
                self.send_header("Access-Control-Allow-Headers", "Authorization, Content-Type")
                self.end_headers()

            def end_headers(self):
                self.send_header("Access-Control-Allow-Origin", origin)
                super().end_headers()

        self.RequestHandlerClass = Handler


@pytest.mark.only_on(*BROWSERS)
def test_chat_works_with_cors_and_names_it_without(staged, game):
    with CrossOriginServer(game.address) as allowing, ChatServer() as refusing:
        env = {"CHAT_SERVER": allowing.address, "CHAT_WITHOUT_CORS": refusing.address}
        run_tests(staged, game, HERE / "chat.gd", env=env).check()
    assert allowing.requests
    assert refusing.requests == []


@pytest.mark.only_on(*BROWSERS)
def test_chat_streams(staged, game):
    with CrossOriginServer(game.address) as server:
        env = {"CHAT_SERVER": server.address, "CHAT_STREAM": "1"}
        run_tests(staged, game, HERE.parent / "addon/chat/chat_streams.gd", env=env).check()


@in_chromium
def test_the_demo_command_serves_a_village_that_plays(engine, tmp_path):
    command = [sys.executable, "-m", "relationship_meter.cli", "demo", "--web", "--port", "0"]
    env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    # A shell's background job ignores Ctrl+C, and so would this.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=env, preexec_fn=heed
    ) as demo:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", demo.stdout.readline())[0]
            for name in (*PAGE_FILES.split(), WEB.loader):
                urllib.request.urlretrieve(address + name, tmp_path / name)
        finally:
            demo.send_signal(signal.SIGINT)
    with Browser(chromium, tmp_path, tmp_path / "home") as browser:
        assert PLAYED in browser(*PACE, "--", "--playthrough", timeout=600).check().log
