extends RefCounted
## A shared key's value. Members hold on to this, so they never look a key up.

const SpKeyDefinition := preload("../format/key_definition.gd")
const SpValues := preload("../format/values.gd")

var value: Variant
## Counts up for `since`.
var changes := 0


func _init(first: Variant) -> void:
	value = first


func write(definition: SpKeyDefinition, given: Variant, is_trial := false) -> void:
	var next: Variant = given if definition.of == null else SpValues.identity_of(given)
	if not is_trial and definition.differ(value, next):
		changes += 1
	value = next
