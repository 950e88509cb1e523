extends "res://tests/support/meter_case.gd"

const WHEN := RelationshipTrigger.Condition


func add_trigger(properties: Dictionary, parent: Node = self) -> RelationshipTrigger:
	var trigger := RelationshipTrigger.new()
	for property: String in properties:
		trigger.set(property, properties[property])
	parent.add_child(trigger)
	return trigger
