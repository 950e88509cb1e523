extends "res://tests/support/case.gd"
## The demo's dialogue runner.

var _runner: VillageDialogue
var _bag: VillageBag
var _lines: Array
var _ends: Array


func before_each() -> void:
	_runner = VillageDialogue.new()
	_bag = VillageBag.new()
	add_child(_runner)
	add_child(_bag)
	_lines = record(_runner.line_shown)
	_ends = record(_runner.finished)


func test_a_step_acts_before_it_speaks() -> void:
	_play([{"do": "bag.add('bun', 2)", "say": "{bag.count('bun')} buns."}, {"tell": "Crumbs."}])
	_runner.advance()
	assert_eq(_lines, [["Bram", "2 buns.", []], ["", "Crumbs.", []]])
	assert_eq(_ends, [])
	_runner.advance()
	assert_eq(_ends, [[]])
	assert_false(_runner.is_playing())


func test_choices_are_filtered_and_repeated_for_each_item() -> void:
	_bag.add("apple")
	_bag.add("tea")
	var hidden := {"text": "Hidden", "if": "bag.count('bun') > 0"}
	var each := {"text": "Give {item}", "each": "bag.gifts()", "do": "bag.take(item)"}
	_play([{"say": "Well?", "choices": [hidden, each]}])
	var texts: Array = _lines[0][2].map(func(choice: Dictionary) -> String: return choice.text)
	assert_eq(texts, ["Give apple", "Give tea"])
	_runner.advance(1)
	assert_eq(_bag.gifts(), ["apple"])


func test_each_mistake_is_named_and_the_talk_still_ends() -> void:
	var mistakes := {
		'no section "nowhere"': {"go": "nowhere"},
		'"sya" is not a known key': {"sya": "Hello."},
		'"bag.count(" failed': {"if": "bag.count(", "say": "Hello."},
		"should be an object": "Hello.",
		'"say" should be text': {"say": null},
		'"choices" should be a list': {"say": "Well?", "choices": "Yes"},
		"answer no line": {"choices": [{"text": "Yes"}]},
		"goes round": {"go": "start"},
	}
	for words: String in mistakes:
		_play([mistakes[words]])
		expect_error([words, 'section "start"'])
		assert_false(_runner.is_playing(), words)
	assert_eq(_lines, [])


func _play(steps: Array) -> void:
	var tree := JSON.new()
	tree.data = {"who": "Bram", "start": steps}
	_runner.play(tree, "start", {"bag": _bag})
