@tool
class_name SwitchpointGroundProbe2D
extends Node2D
## Tells the walker that it is under of a wall or a ledge ahead, by the sandbox's rules.
##
## It reads the ground at the start of each physics step, along its own +x times [member heading].
## Characters are not ground, and one that is in the air has clear footing.

signal footing_changed(footing: SwitchpointGroundProbe2D.Footing)

enum Footing { CLEAR, WALL, LEDGE }

const SpWalker := preload("scene/walker.gd")
const SpDrawing := preload("scene/drawing.gd")

## The way that it walks, for a walker that turns round without being flipped.
@export_enum("Right:1", "Left:-1") var heading := 1:
	set(value):
		heading = value
		_changed()
## How many pixels make one of the sandbox's units, in which all lengths here are given.
@export_range(1, 256, 1, "or_greater", "suffix:px") var pixels_per_unit := 32.0:
	set(value):
		pixels_per_unit = value
		_changed()
## How far beyond its front it probes the ground.
@export_range(0, 5, 0.01, "or_greater", "suffix:units") var look_ahead := 0.5:
	set(value):
		look_ahead = value
		_changed()
## Rise over run. What is steeper is a wall or a ledge.
@export_range(0, 2, 0.01, "or_greater") var steepest := 0.5:
	set(value):
		steepest = value
		_changed()
## Whether ground that lies more than [member max_drop] below its feet is a ledge.
@export var checks_drop := false:
	set(value):
		checks_drop = value
		_changed()
## The most that it steps down.
@export_range(0, 5, 0.01, "or_greater", "suffix:units") var max_drop := 0.8:
	set(value):
		max_drop = value
		_changed()
## The physics layers that are ground and walls.
@export_flags_2d_physics var ground_mask := 1
@export_group("Body")
## The walker's width and height, round this node. Zero fits the body's collision shapes.
@export_custom(PROPERTY_HINT_NONE, "suffix:units") var size := Vector2.ZERO:
	set(value):
		size = value
		_changed()
## The walker. Without this, the body that it is under, or else its parent.
@export var actor: Node2D:
	set(value):
		actor = value
		_changed()

## What lay ahead at the last reading.
var footing := Footing.CLEAR

var _walker := SpWalker.new(self)


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		_changed()
	elif what == NOTIFICATION_READY:
		set_physics_process(not Engine.is_editor_hint())
	elif what == NOTIFICATION_PHYSICS_PROCESS and not Engine.is_editor_hint():
		read()
		if SpDrawing.is_wanted(self):
			queue_redraw()


func _draw() -> void:
	if SpDrawing.is_wanted(self):
		if Engine.is_editor_hint() or _walker.is_stale:
			_walker.measure()
		SpDrawing.probe(self, _walker.centre(), _way(), _walker.probe.rays(), is_blocked())


func _get_configuration_warnings() -> PackedStringArray:
	_walker.measure()
	return _walker.problems


## Whether a wall or a ledge lay ahead at the last reading.
func is_blocked() -> bool:
	return footing != Footing.CLEAR


## Reads again at once, as after turning round. Call it from [code]_physics_process[/code].
func read() -> SwitchpointGroundProbe2D.Footing:
	var found := int(_walker.read(_way())) as SwitchpointGroundProbe2D.Footing
	if found != footing:
		footing = found
		footing_changed.emit(found)
	return found


## Measures the body again, after its collision shapes have changed.
func refit() -> void:
	_changed()


func _way() -> Vector3:
	return Vector3.LEFT if global_transform.x.x * heading < 0.0 else Vector3.RIGHT


func _changed() -> void:
	_walker.is_stale = true
	update_configuration_warnings()
	queue_redraw()
