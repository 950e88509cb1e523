"""Runs a GDScript test file as a server, beside two clients in processes of their own."""

import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from support.harness.process import fail_on

HERE = Path(__file__).parent
PUPPET = "res://tests/addon/sync/puppet.gd"


def hold_a_client_still(project, run_client):
    """`run_client(script, env=...)` plays the client, over WebSocket to a server in `project`."""
    with socket.create_server(("127.0.0.1", 0)) as finder:
        env = {"SYNC_PORT": str(finder.getsockname()[1])}
    with ThreadPoolExecutor() as pool:
        server = pool.submit(project.run_tests, HERE / "held_server.gd", env=env)
        client = run_client(HERE / "held_client.gd", env=env)
    server.result().check()
    client.check()


def run_session(project, script, transport, **options):
    port_file = project.godot.home / "port"
    port_file.parent.mkdir(parents=True, exist_ok=True)
    env = {"SYNC_PORT_FILE": str(port_file), "SYNC_TRANSPORT": transport}
    with ThreadPoolExecutor() as pool:
        clients = [
            pool.submit(project.run, "--script", PUPPET, env=env, timeout=900) for _ in range(2)
        ]
        try:
            report = project.run_tests(script, env=env, **options)
        finally:
            port_file.write_text("over")
    report.check()
    for client in clients:  # The test itself has read their errors.
        fail_on(client.result().exit_faults(), client.result().log)
    return report
