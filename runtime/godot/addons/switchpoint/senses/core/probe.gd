@tool
extends RefCounted
## Tells a walker when to turn round. It works in the walker's own plane: from its centre,
## x goes the way that it walks and y goes up.

enum SpFooting { CLEAR, WALL, LEDGE }

## Physics answers in 32 bits.
const SLACK := 1e-4

var width := 0.8
var height := 1.6
var look_ahead := 0.5
## Rise over run.
var steepest := 0.5
## Negative where it is not checked.
var max_drop := -1.0
## How far physics may hold it off the ground.
var hover := 0.0


## With this look-ahead or more, the ray is no steeper than the slope and never meets it.
func longest_look_ahead() -> float:
	return (height / steepest - width) / 2.0


func is_possible() -> bool:
	return look_ahead < longest_look_ahead() - 1e-9


## As the sandbox does, so that the game plays while a warning names the fault.
func make_possible() -> void:
	if is_possible():
		return
	if longest_look_ahead() > 1e-6:
		look_ahead = longest_look_ahead() / 2.0
	else:
		steepest = 0.0


## The start and the end of each ray. The first is as long as walkable ground can need.
func rays() -> PackedVector2Array:
	var ahead := width / 2.0 + look_ahead
	var fall := height / 2.0 / ahead
	var run := ((height + steepest * width) / 2.0 + hover) / (fall - steepest) * (1.0 + SLACK)
	var ends := PackedVector2Array([Vector2.ZERO, Vector2(run, -run * fall)])
	if max_drop >= 0.0:
		# The ray at the toe finds a gap that the look-ahead is already past.
		for x: float in [ahead, width / 2.0]:
			ends.append(Vector2(x, 0.0))
			ends.append(Vector2(x, -(height / 2.0 + max_drop + hover) * (1.0 + SLACK)))
	return ends


## [param cast] takes two points, and gives the normal of what is hit, or zero for nothing.
func read(cast: Callable) -> SpFooting:
	var ends := rays()
	var normal: Vector2 = cast.call(ends[0], ends[1])
	if normal == Vector2.ZERO:
		return SpFooting.LEDGE
	# On the very seam of two tiles the ray may meet the side of one. A little higher, it cannot.
	var lift := Vector2(0.0, 2.0 * SLACK * height)
	if not _is_walkable(normal) and not _is_walkable(cast.call(ends[0] + lift, ends[1] + lift)):
		return SpFooting.WALL if normal.x < 0.0 else SpFooting.LEDGE
	for index in range(2, ends.size(), 2):
		if cast.call(ends[index], ends[index + 1]) == Vector2.ZERO:
			return SpFooting.LEDGE
	return SpFooting.CLEAR


func _is_walkable(normal: Vector2) -> bool:
	return normal != Vector2.ZERO and absf(normal.x) <= steepest * normal.y + SLACK
