@tool
@abstract
class_name SwitchpointThing3D
extends Node3D
## What perceivable and perceiver nodes have in common. Each has its own default team.

const SpHandle := preload("scene/handle.gd")
const SpSettings := preload("scene/settings.gd")

## It neither senses nor is seen or touched, as when it is down or in hiding.
@export var is_absent := false:
	set(value):
		is_absent = value
		_changed()
@export_group("Body")
## It touches what overlaps this ball.
@export_range(0, 5, 0.01, "or_greater", "suffix:m") var radius := 0.4:
	set(value):
		radius = value
		_changed()
## Unless this is zero, it touches with a box of this size instead, along the world's axes.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector3.ZERO:
	set(value):
		size = value
		_changed()
## Its body hides others, as a crate does. Characters hide nobody.
@export var is_obstacle := false
## Whom it stands for. Without this, the body that it is under, or else its parent.
@export var actor: Node3D:
	set(value):
		actor = value
		if _handle:
			_handle.join()

# Null in the editor.
var _handle: SpHandle = null if Engine.is_editor_hint() else SpHandle.new(self, _perceives())


func _notification(what: int) -> void:
	if _handle == null:
		if what == NOTIFICATION_ENTER_TREE:
			set_notify_transform(true)
		elif what == NOTIFICATION_TRANSFORM_CHANGED:
			_changed()
	elif what == NOTIFICATION_ENTER_WORLD:
		_handle.join()
	else:
		_handle.notify(what)


func _get_configuration_warnings() -> PackedStringArray:
	return SpSettings.warnings_of(self, _perceives())


## Is heard in the next physics step, within each listener's range times [param loudness].
func make_noise(loudness := 1.0) -> void:
	make_noise_at(global_position, loudness)


## A noise of its own at a global position, as of a thrown stone.
func make_noise_at(point: Vector3, loudness := 1.0) -> void:
	_handle.make_noise(point, loudness)


func _perceives() -> bool:
	return false


func _changed() -> void:
	if _handle:
		_handle.member.is_stale = true
	else:
		update_configuration_warnings()
