"""Runs a GDScript test file as a server, beside two clients in processes of their own."""

from concurrent.futures import ThreadPoolExecutor

from support.harness.process import fail_on

PUPPET = "res://tests/addon/sync/puppet.gd"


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
