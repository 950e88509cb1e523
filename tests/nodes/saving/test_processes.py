"""A save carries a game from one process to another."""

import json
from pathlib import Path

from rules.saves.games import FIXTURE, loaded

SCRIPT = Path(__file__).with_name("two_processes.gd")
FROM_A_PACK = """
    extends SceneTree

    func _initialize() -> void:
        var world := root.get_node("Relationships")
        var results := [world.load_file("res://start.json"), world.value("bram")]
        results += [world.load_file("res://none.json"), world.save_file("res://start.json")]
        print("results ", results, world.save_file("user://start.json"))
        quit()
"""
QUITS_WHILE_SAVING = """
    extends SceneTree

    func _initialize() -> void:
        var world := root.get_node("Relationships")
        await process_frame
        for index in 3000:
            world.add_character("npc%d" % index, {"starting_value": 8})
        world.save_finished.connect(func(_path: String, error: Error) -> void: print("end ", error))
        world.save_file_in_background("user://last.json")
        world.apply_deed("npc2999", -3)
        print("written ", FileAccess.file_exists("user://last.json"))
        quit()
"""
PACK = """
    extends SceneTree

    func _initialize() -> void:
        var packer := PCKPacker.new()
        packer.pck_start("game.pck")
        for file in OS.get_cmdline_user_args():
            packer.add_file(file, file)
        packer.flush()
        quit()
"""


def test_a_game_resumed_in_another_godot_ends_as_one_never_saved(root_project, godot):
    root_project.run_tests(SCRIPT, tests=["test_play_save_and_play_on"]).check()
    later = ["test_load_before_the_cast_and_play_on", "test_load_with_no_cast_and_play_on"]
    root_project.run_tests(SCRIPT, tests=later).check()

    def read(name):
        return next(godot.home.rglob(name)).read_text(encoding="utf-8")

    def state(name):
        return {key: part for key, part in json.loads(read(name)).items() if key != "written_at"}

    assert "tier_changed" in read("unbroken.log")
    assert state("unbroken.json") != state("middle.json")
    for ending in ("resumed", "unloaded"):
        assert read(f"{ending}.log") == read("unbroken.log")
        assert state(f"{ending}.json") == state("unbroken.json")
    assert loaded(state("unbroken.json")).save_state() == state("unbroken.json")


def test_a_game_run_from_a_pack_loads_from_res_and_refuses_to_save_there(project, godot):
    project.write("start.json", FIXTURE.read_text(encoding="utf-8"))
    project.write("main.gd", FROM_A_PACK)
    project.write("pack.gd", PACK)
    addon = project.path / "addons/relationship_meter"
    scripts = [each.relative_to(project.path).as_posix() for each in addon.glob("*.gd*")]
    packed = ["project.godot", ".godot/extension_list.cfg", "main.gd", "start.json", *scripts]
    project.run("--script", "pack.gd", "--", *packed).check()
    (project.path / "start.json").unlink()
    run = project.run("--main-pack", "game.pck", "--script", "res://main.gd")
    run.check(expect=["no such file", "Use user://"])
    assert "results [0, 34.0, 7, 10]0" in run.log


def test_quitting_finishes_a_background_save(project, godot):
    project.write("main.gd", QUITS_WHILE_SAVING)
    assert "written false\nend 0" in project.run("--script", "main.gd").check().log
    state = json.loads(next(godot.home.rglob("last.json")).read_bytes())
    assert loaded(state).get("npc2999").value == 8
