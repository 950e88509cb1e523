extends "res://tests/support/meter_case.gd"
## Mood, memories, absence and repair, through the node.


func test_a_companion_starts_cordial() -> void:
	var fern := add_companion()
	assert_eq(["trust", "affection", "intimacy"].map(fern.get_axis), [50, 50, 0])
	assert_eq([fern.value, fern.tier, fern.get_rift_stage()], [50, "cordial", "none"])
	assert_eq([fern.get_mood(), fern.get_mood_name()], [Vector3.ZERO, "neutral"])


func test_each_axis_signals_and_the_value_is_the_score() -> void:
	var fern := add_companion()
	var axes := record(fern.axis_changed)
	var values := record(fern.value_changed)
	var preview := fern.preview_perform("refuse_harm")
	assert_eq(fern.perform("refuse_harm"), preview)
	assert_eq([axes.size(), values], [2, [[50, 51.5]]])
	assert_has(axes, ["trust", 50.0, 56.0])
	assert_has(axes, ["affection", 50.0, 47.0])
	assert_eq(["trust", "affection", "intimacy"].map(fern.get_trend), [1, -1, 0])


func test_details_choose_a_deeds_effect() -> void:
	assert_eq(
		add_companion().perform("refuse_harm", {"consistent": false}).changes.get("trust", 0), 0
	)


func test_repeats_count_for_half() -> void:
	var fern := add_companion()
	fern.perform("keep_promise")
	var again := fern.perform("keep_promise")
	assert_eq(again.changes.trust, 2)
	assert_has(causes(again), "repeat")


func test_mood_is_pushed_by_deeds_and_drifts_back() -> void:
	var fern := add_companion()
	var moods := record(fern.mood_changed)
	fern.perform("lie")
	assert_near(fern.get_mood().x, -0.6)
	assert_eq(moods, [[fern.get_mood_name()]])
	for turn in 6:
		fern.perform("empty_talk")
	assert_near(fern.get_mood().x, -0.3, 0.0001, "an average half-life is six exchanges")
	clock.advance_days(3)
	assert_near(fern.get_mood().x, -0.3 / 32, 0.0001)
	assert_eq(moods[-1], ["neutral"])


func test_an_emotional_character_holds_a_feeling_longer() -> void:
	var left := []
	for emotionality: float in [0.0, 1.0]:
		var fern := add_companion({"personality": personality({"emotionality": emotionality})})
		fern.perform("lie")
		var stung := fern.get_mood().x
		clock.advance_days(1)
		left.append(fern.get_mood().x / stung)
	assert_near(left[0], 1.0 / 32, 0.0001)
	assert_near(left[1], 0.5, 0.0001)


func test_the_timeline_has_the_last_ten_exchanges() -> void:
	var fern := add_companion()
	fern.perform("make_laugh")
	fern.visit()
	assert_eq(fern.get_mood_timeline().size(), 1)
	for turn in 12:
		fern.perform("empty_talk")
	assert_eq(fern.get_mood_timeline().size(), 10)


func test_memories_are_kept_edited_and_forgotten() -> void:
	var fern := add_companion()
	clock.advance_days(2)
	var id := fern.remember("the picnic", "joy")
	assert_true(fern.edit_memory(id, "the rainy picnic"))
	var memory: Dictionary = fern.get_memories()[0]
	assert_eq(
		[memory.id, memory.text, memory.emotion, memory.day], [id, "the rainy picnic", "joy", 2]
	)
	assert_eq(add_companion().get_memories(), [])
	assert_true(fern.forget(id))
	assert_eq(fern.get_memories(), [])
	assert_ne(fern.remember("the fair"), id)


func test_only_a_memory_that_is_held_can_be_recalled() -> void:
	var fern := add_companion()
	var lost := fern.remember("the fair")
	fern.forget(lost)
	fern.perform("recall", {"memory": lost})
	assert_eq(fern.value, 50)
	var receipt := fern.perform("recall", {"memory": fern.remember("the picnic")})
	assert_eq(receipt.changes, {"trust": 6, "affection": 6})


func test_deleting_a_shared_memory_costs_intimacy() -> void:
	var fern := add_companion({"mode": "confidant"})
	fern.set_axis("intimacy", 10)
	var id := fern.remember("our secret", "tender", true)
	var axes := record(fern.axis_changed)
	fern.forget(id)
	assert_eq(axes, [["intimacy", 10, 8]])


func test_a_weeks_absence_is_felt_once_and_the_return_is_noticed() -> void:
	var fern := add_companion()
	fern.set_axis("intimacy", 10)
	fern.visit()
	var returns := record(fern.target_returned)
	clock.advance_days(7)
	assert_eq(fern.get_axis("affection"), 50, "the day of the visit is not a day away")
	clock.advance_days(1)
	assert_eq(fern.get_axis("affection"), 47)
	var intimacy := fern.get_axis("intimacy")
	clock.advance_days(10)
	assert_eq([fern.get_axis("affection"), fern.get_axis("intimacy")], [47, intimacy - 5])
	fern.visit()
	fern.visit()
	assert_eq(returns, [[17]])


func test_a_rift_is_repaired_step_by_step() -> void:
	var fern := add_companion()
	var stages := record(fern.rift_changed)
	fern.perform("be_hostile")
	assert_eq([fern.get_axis("trust"), fern.get_axis("affection")], [44, 38])
	assert_eq(fern.preview_perform("keep_promise").changes.get("trust", 0), 0)
	fern.perform("sincere_apology")
	assert_eq([fern.get_axis("trust"), fern.get_axis("affection")], [49, 50])
	_talk_until(fern, "proving")
	assert_gt(fern.get_mood().x, -0.1)
	assert_eq(_talk_until(fern, "ready"), 4)
	fern.perform("discuss_rift")
	assert_eq(stages, [["hurt"], ["cooling"], ["proving"], ["ready"], ["none"]])


func test_repair_cannot_be_rushed_and_new_harm_undoes_it() -> void:
	var fern := add_companion()
	fern.perform("lie")
	fern.perform("sincere_apology")
	_talk_until(fern, "proving")
	fern.perform("empty_talk")
	fern.perform("empty_talk")
	assert_has(fern.perform("ask_forgiveness").notes, "rushed")
	assert_eq(_talk_until(fern, "ready"), 4)
	fern.perform("lie")
	assert_eq(fern.get_rift_stage(), "hurt")


func _talk_until(meter: RelationshipMeter, stage: String) -> int:
	for exchanges in 50:
		if meter.get_rift_stage() == stage:
			return exchanges
		meter.perform("empty_talk")
	fail("the rift never became " + stage)
	return -1
