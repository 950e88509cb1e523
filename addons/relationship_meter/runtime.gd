@tool
extends RefCounted
## Knows where the addon's native runtime can run, and explains why it is not running.

const WEB_LICENCES := _BIN + "web-wasm32/relationship_meter_licences.txt"

const _BIN := "res://addons/relationship_meter/bin/"
# The processor for each system's feature tag. Its folder in bin/ is named SYSTEM-PROCESSOR.
const _BUILT_FOR := {"linux": "x86_64", "windows": "x86_64", "macos": "universal", "web": "wasm32"}
const _SYSTEMS: Array[String] = ["android", "ios", "visionos", "web", "linux", "windows", "macos"]
const _PROCESSORS: Array[String] = [
	"x86_64", "x86_32", "arm64", "arm32", "rv64", "ppc64", "loongarch64", "wasm32"
]
const _UNSUPPORTED := (
	"Relationship Meter does not support %s. "
	+ "Use Linux x86_64, Windows x86_64, macOS or the web, or remove the addon from this game."
)
const _NOT_INSTALLED := (
	"Relationship Meter's runtime for %s is not installed. Copy the folder "
	+ "addons/relationship_meter/bin from the addon's release zip into the project, and then %s. "
	+ "If you installed the addon from its source code, repeat that command with --platform %s."
)
const _NOT_LOADED := (
	"Godot did not load Relationship Meter's library when it started. Restart Godot, which must be "
	+ "4.5 or newer."
)
const _LAST_RESORT := (
	"If that does not help, copy the addon into the project again from its release zip. If you "
	+ "have the addon's source code, its doctor command can find what is wrong."
)
const _NO_EXTENSIONS := (
	"Relationship Meter is an extension. In the Web export preset, turn on "
	+ "Options > Variant > Extensions Support, and export again."
)


## Why the extension's classes are missing here, and what to do about it.
static func start_problem() -> String:
	var cause := OS.get_environment("GDBIND_START_ERROR")
	if not cause.is_empty():
		return cause + "\n" + _LAST_RESORT
	var features := PackedStringArray((_SYSTEMS + _PROCESSORS).filter(OS.has_feature))
	if OS.has_feature("web") and not OS.has_feature("web_extensions"):
		return _NO_EXTENSIONS
	var in_editor := OS.has_feature("editor")
	var problem := platform_problem(features, "restart Godot" if in_editor else "export again")
	return problem if problem else _NOT_LOADED + "\n" + _LAST_RESORT


## Why the platform with these feature tags cannot run the addon, or "" if it can.
## An exported game has no bin folder, so in a game this always reports a problem.
static func platform_problem(features: PackedStringArray, next_step: String) -> String:
	var system := _first_of(_SYSTEMS, features)
	var processor := _first_of(_PROCESSORS, features)
	var label := system if system == "macos" else ("%s %s" % [system, processor]).strip_edges()
	if system not in _BUILT_FOR or _BUILT_FOR[system] not in [processor, "universal"]:
		return _UNSUPPORTED % (label if system else "this platform")
	if not _is_complete("%s%s-%s" % [_BIN, system, _BUILT_FOR[system]]):
		return _NOT_INSTALLED % [label, next_step, system]
	return _NO_EXTENSIONS if "web_noextensions" in features else ""


static func _is_complete(folder: String) -> bool:
	var manifest := JSON.new()
	if manifest.parse(FileAccess.get_file_as_string(folder.path_join("build.json"))) != OK:
		return false
	if manifest.data is not Dictionary or manifest.data.get("files") is not Dictionary:
		return false
	for file: String in manifest.data["files"]:
		if not FileAccess.file_exists(folder.path_join(file)):
			return false
	return true


static func _first_of(tags: Array[String], features: PackedStringArray) -> String:
	for tag in tags:
		if tag in features:
			return tag
	return ""
