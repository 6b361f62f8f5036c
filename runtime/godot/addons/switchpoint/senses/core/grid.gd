extends RefCounted
## Finds the things near a point without looking at the rest. It serves for one update.

const SpThing := preload("thing.gd")
const MARGIN := 1.0 + 4.0 * SpThing.EDGE

var _things: Array[SpThing]
var _cell_size: float
var _cells: Dictionary[Vector3i, PackedInt32Array] = {}
## Larger than a cell, and so looked at in every search.
var _large := PackedInt32Array()
## The longest reach of the others.
var _padding := 0.0
var _positions := PackedVector3Array()
var _reaches := PackedFloat64Array()
## A search does not spread along z in two dimensions.
var _spread := Vector3.ZERO


## With [param has_volumes] a thing is found by any part, and otherwise by its position alone.
func _init(things: Array[SpThing], cell_size: float, is_flat: bool, has_volumes: bool) -> void:
	_things = things
	_cell_size = cell_size
	_spread = Vector3(1, 1, 0 if is_flat else 1)
	for index in things.size():
		var thing := things[index]
		var reach := thing.reach if has_volumes else 0.0
		_positions.append(thing.position)
		_reaches.append(reach)
		if reach > cell_size:
			_large.append(index)
			continue
		_padding = maxf(_padding, reach)
		var cell := Vector3i((thing.position / cell_size).floor())
		if _cells.has(cell):
			_cells[cell].append(index)
		else:
			_cells[cell] = PackedInt32Array([index])


## Those that may be within a distance of a point, in the order in which they were given.
func near(point: Vector3, distance: float) -> Array[SpThing]:
	var found := PackedInt32Array()
	for index in _candidates(point, (distance + _padding) * MARGIN):
		if point.distance_to(_positions[index]) <= (distance + _reaches[index]) * MARGIN:
			found.append(index)
	found.sort()
	var things: Array[SpThing] = []
	for index in found:
		things.append(_things[index])
	return things


func _candidates(point: Vector3, distance: float) -> PackedInt32Array:
	var low := ((point - _spread * distance) / _cell_size).floor()
	var high := ((point + _spread * distance) / _cell_size).floor()
	var counts := high - low + Vector3.ONE
	if not counts.x * counts.y * counts.z <= _things.size():
		return PackedInt32Array(range(_things.size()))
	var candidates := _large.duplicate()
	for x in range(int(low.x), int(high.x) + 1):
		for y in range(int(low.y), int(high.y) + 1):
			for z in range(int(low.z), int(high.z) + 1):
				var cell := Vector3i(x, y, z)
				if _cells.has(cell):
					candidates.append_array(_cells[cell])
	return candidates
