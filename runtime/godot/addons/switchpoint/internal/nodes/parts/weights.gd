extends RefCounted
## The `weight` of each child of a node that draws them.

const SpBuild := preload("../../compile/build.gd")
const SpNodeNumber := preload("node_number.gd")
const SpPlace := preload("../../compile/place.gd")
const SpReader := preload("../../format/reader.gd")
const SpState := preload("../../state/state.gd")

var _numbers: Array[SpNodeNumber] = []


func _init(tree: SpBuild, place: SpPlace) -> void:
	for child: SpReader in place.fields.list("children"):
		_numbers.append(SpNodeNumber.new(tree, place, child, "weight", 1.0, SpReader.NOT_NEGATIVE))


func read(state: SpState) -> PackedFloat64Array:
	var weights := PackedFloat64Array()
	for number: SpNodeNumber in _numbers:
		weights.append(number.read(state))
	return weights
