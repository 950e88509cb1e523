## For test_every_setting.gd. A value in angle brackets stands for a preset or another object.

const METER := "RelationshipMeter"
const CLOCK := "RelationshipClock"
const TRIGGER := "RelationshipTrigger"
const CHAT := "RelationshipChat"
const GAUGE := "RelationshipGauge"
const ORB := "RelationshipMoodOrb"
const TOASTS := "RelationshipToasts"
const PANEL := "RelationshipPanel"

const HEARTS := {"profile": "<hearts>"}
const BY_ID := {"character_id": "bram"}
const BY_METER := {"meter": "<meter>"}
const NO_MOUSE := {"meter": "<moody meter>", "mouse_filter": Control.MOUSE_FILTER_IGNORE}
const NIGHTS := {"source": "<time>", "source_signal": "day_changed"}
const COUNT := {"source": "<time>", "source_signal": "day_changed", "source_mode": "day_count"}
const SERVER := {"meter": "<meter>", "base_url": "<server>", "model": "any"}

## The class, the setting, its value, and the other settings that it needs to be unusable.
const ROWS := [
	[METER, "character_id", "", {"sets_rules": false}],
	[METER, "character_id", "<too long>"],
	[METER, "target_id", ""],
	[METER, "profile", "<empty profile>"],
	[METER, "personality", "<torn personality>"],
	[METER, "mode", "mentor"],
	[METER, "mode", "mentr", {"profile": "<companion>"}],
	[METER, "starting_value", 101],
	[METER, "starting_value", NAN],
	[METER, "starting_value", -20, HEARTS],
	[METER, "faction_sway", 0.5],
	[METER, "character_tags", [" "]],
	[METER, "enter_at", 101],
	[METER, "enter_at", 20, HEARTS],
	[METER, "tier_gap", 30],
	[METER, "tier_gap", 5, HEARTS],
	[METER, "daily_gain_limit", -1],
	[METER, "daily_gain_limit", 20, HEARTS],
	[METER, "decay_per_day", -1],
	[METER, "decay_per_day", 20, HEARTS],
	[METER, "follow_clock", false, {"character_id": "bram", "sets_rules": false}],
	[METER, "faction", "nobody"],
	[METER, "faction", "wren", {"character_id": "wren"}],
	[METER, "faction_share", 0.5],
	[METER, "faction_share", 2, {"faction": "bram"}],
	[METER, "witness_radius", -1],
	[METER, "witness_radius", 50],
	[METER, "starting_values", {"trust": 5}],
	[METER, "starting_values", {"friendship": 9000}, HEARTS],
	[METER, "factions", {"bram": 2}],
	[METER, "factions", {"bram": NAN}],
	[METER, "factions", {"bram": "half"}],
	[METER, "starting_value", 20, {"starting_values": {"affinity": 5}}],
	[METER, "factions", {"wren": 0.5}, {"character_id": "wren"}],
	[METER, "faction", "bram", {"factions": {"bram": 0.5}}],
	[METER, "witness_takes_sides", true, {"character_id": "bram", "sets_rules": false}],
	[METER, "sets_rules", false],
	[CLOCK, "seconds_per_day", -1],
	[CLOCK, "seconds_per_day", 60, NIGHTS],
	[CLOCK, "source", "<node>"],
	[CLOCK, "source_signal", "day_changed"],
	[CLOCK, "source_signal", "day_chnaged", NIGHTS],
	[CLOCK, "source_mode", "day_count"],
	[CLOCK, "source_mode", "weekly", NIGHTS],
	[CLOCK, "source_mode", "calendar", NIGHTS],
	[CLOCK, "source_argument", 1, NIGHTS],
	[CLOCK, "source_argument", 1, COUNT],
	[CLOCK, "source_property", "day", NIGHTS],
	[CLOCK, "source_property", "dya", COUNT],
	[CLOCK, "week_starts_on", -1],
	[CLOCK, "days_per_week", 0],
	[CLOCK, "days_per_year", 0],
	[CLOCK, "first_day", 0],
	[CLOCK, "first_day", 400],
	[TRIGGER, "meter", null, {"tier": "friendly"}],
	[TRIGGER, "character_id", "wren", {"meter": "<meter>", "condition": 5, "gate": "romance"}],
	[TRIGGER, "condition", 99, {"meter": "<classic meter>", "tier": "friendly"}],
	[TRIGGER, "tier", "freindly", BY_ID],
	[TRIGGER, "tier", "friendly", {"character_id": "bram", "condition": 5, "gate": "romance"}],
	[TRIGGER, "milestone", "thaww", {"character_id": "bram", "condition": 4}],
	[TRIGGER, "gate", "romanse", {"character_id": "bram", "condition": 5}],
	[TRIGGER, "target_id", "guest", {"meter": "<classic meter>", "tier": "friendly"}],
	[TRIGGER, "mode", "mentr", {"meter": "<moody meter>", "condition": 7}],
	[TRIGGER, "key", "", {"character_id": "bram", "condition": 12}],
	[CHAT, "meter", null, {"base_url": "<server>", "model": "any"}],
	[CHAT, "history_limit", -1, SERVER],
	[CHAT, "base_url", "", SERVER],
	[CHAT, "model", " ", SERVER],
	[CHAT, "api_key_variable", "not a name", SERVER],
	[CHAT, "format", "xml", SERVER],
	[CHAT, "timeout", -1, SERVER],
	[CHAT, "options", {"messages": []}, SERVER],
	[GAUGE, "character_id", "wren", BY_METER],
	[GAUGE, "target_id", "guest", BY_METER],
	[GAUGE, "style", 99, BY_ID],
	[GAUGE, "axis", "trsut", BY_ID],
	[GAUGE, "heart_count", 5, BY_ID],
	[ORB, "character_id", "wren", {"meter": "<moody meter>"}],
	[ORB, "target_id", "guest", {"meter": "<moody meter>"}],
	[PANEL, "character_id", "wren", BY_METER],
	[PANEL, "target_id", "guest", BY_METER],
	[GAUGE, "why_lines", 0, BY_ID],
	[ORB, "why_lines", 0, {"meter": "<moody meter>"}],
	[PANEL, "why_lines", 0, BY_ID],
	[GAUGE, "why_tooltip", true, NO_MOUSE],
	[ORB, "why_tooltip", true, NO_MOUSE],
	[PANEL, "why_tooltip", true, NO_MOUSE],
	[TOASTS, "seconds", 0],
	[TOASTS, "max_toasts", 0],
	["RelationshipSync", "packet_size", 500],
]

## Any text is shown or sent as it is, and a switch shows its part wherever there is one.
## A character that a toast waits for may come later.
const ANY_VALUE_WORKS := {
	TRIGGER: "report_state",
	CHAT: "persona auto_accept stream",
	GAUGE: "meter title animated show_text show_numbers show_lines show_line_names show_why",
	ORB: "meter title animated show_text",
	PANEL:
	(
		"meter title animated show_axes show_numbers show_moods show_memories show_why "
		+ "show_modifiers show_promises memories_editable first_day"
	),
	TOASTS: "character_ids target_id show_deeds show_reasons show_numbers animated",
}
