@tool
class_name SwitchpointPerceiver2D
extends SwitchpointThing2D
## Sight, hearing, touch and memory for the NPC that it is under, by the sandbox's rules.
## Other perceivers sense it too.
##
## Put it at the middle of the body. It looks along its own +x, so turn it or the NPC.
## It senses at the start of each physics step, and the getters give what it found then.
## The threat is the nearest hostile in sight, or else the one most recently known.

@warning_ignore_start("unused_signal")
## A sense has found someone, or its attitude to them has changed.
signal noticed(percept: SwitchpointPercept)
## Someone is no longer in sight or in contact.
signal lost(percept: SwitchpointPercept)
signal forgotten(percept: SwitchpointPercept)
## The first hostile has come into sight, or the last has left it.
signal sees_hostile_changed(is_seen: bool)
@warning_ignore_restore("unused_signal")

const SpAwareness := preload("core/awareness.gd")
const SpDrawing := preload("scene/drawing.gd")

## Teammates are friendly, other teams are hostile, and having no team is neutral.
@export var team := &"npcs":
	set(value):
		team = value
		_changed()
## How it sees a team, where that is not the usual. It holds one way only.
@export var attitudes: Dictionary[StringName, SwitchpointPercept.Attitude] = {}:
	set(value):
		attitudes = value
		_changed()
@export_group("Sight")
## How far it sees. 0 is blind.
@export_range(0, 50, 0.01, "or_greater", "suffix:units") var sight_range := 10.0:
	set(value):
		sight_range = value
		_changed()
## The cone's full angle.
@export_range(1, 360, 1, "degrees") var field_of_view := 120.0:
	set(value):
		field_of_view = value
		_changed()
## How far it keeps what it already sees. 0 is the sight range.
@export_range(0, 50, 0.01, "or_greater", "suffix:units") var lose_range := 0.0:
	set(value):
		lose_range = value
		_changed()
## From this node to its eye, along the world's axes. Up is a negative y.
@export_custom(PROPERTY_HINT_NONE, "suffix:units") var eye := Vector2.ZERO:
	set(value):
		eye = value
		_changed()
## The time between two looks, each NPC at its own moment. 0 is every physics step.
@export_range(0, 2, 0.01, "or_greater", "suffix:s") var look_interval := 0.0:
	set(value):
		look_interval = value
		_changed()
## The physics layers that block sight.
@export_flags_2d_physics var sight_mask := 1:
	set(value):
		sight_mask = value
		_changed()
@export_group("Hearing and Touch")
## How far it hears a noise of loudness 1. 0 is deaf.
@export_range(0, 50, 0.01, "or_greater", "suffix:units") var hearing_range := 8.0:
	set(value):
		hearing_range = value
		_changed()
## The physics layers that block sound.
@export_flags_2d_physics var sound_mask := 1:
	set(value):
		sound_mask = value
		_changed()
## Whether it feels contacts and hits.
@export var feels_touch := true:
	set(value):
		feels_touch = value
		_changed()
@export_group("Memory")
## How long it keeps what it no longer senses.
@export_range(0, 60, 0.01, "or_greater", "suffix:s") var memory_seconds := 20.0:
	set(value):
		memory_seconds = value
		_changed()
## How far ahead it predicts a position at most.
@export_range(0, 60, 0.01, "or_greater", "suffix:s") var predict_seconds := 1.0:
	set(value):
		predict_seconds = value
		_changed()


func _draw() -> void:
	if SpDrawing.is_wanted(self):
		SpDrawing.senses(self, _handle != null and sees_hostile())


func _notification(what: int) -> void:
	if what == NOTIFICATION_PHYSICS_PROCESS and SpDrawing.is_wanted(self):
		queue_redraw()


func sees_hostile() -> bool:
	return SpAwareness.is_seen(get_threat())


func saw_hostile(within_seconds := 5.0) -> bool:
	return sees_hostile() or _handle.has_sensed(SwitchpointPercept.Sense.SIGHT, within_seconds)


func knows_hostile() -> bool:
	return get_threat() != null


func touches_hostile() -> bool:
	return _handle.touches_hostile()


func count_hostiles_seen() -> int:
	return get_hostiles().filter(SpAwareness.is_seen).size()


## Whether it heard anyone, friend or foe.
func heard(within_seconds := 3.0) -> bool:
	return _handle.has_sensed(SwitchpointPercept.Sense.HEARING, within_seconds, true)


## With 0 seconds, true for one physics step.
func was_hit(within_seconds := 0.0) -> bool:
	return _handle.is_recent(_handle.perceiver.hit_time, within_seconds)


## Whether it was told of a hostile.
func was_told(within_seconds := 3.0) -> bool:
	return _handle.has_sensed(SwitchpointPercept.Sense.SHARING, within_seconds)


## Null if it knows of no hostile.
func get_threat() -> SwitchpointPercept:
	return _handle.get_threat()


## The best knowledge of each hostile, the threat first.
func get_hostiles() -> Array[SwitchpointPercept]:
	return SpAwareness.hostiles(_handle.perceiver)


## To where the threat was last known, in the sandbox's units.
func get_threat_distance(without_threat := INF) -> float:
	return _handle.get_threat_distance(without_threat)


## Of a node, or else of the threat. A global Vector2, or null if it is not known.
func get_last_known_position(of: Node2D = null) -> Variant:
	return _handle.place_of(_handle.get_best(of))


## As [method get_last_known_position], carried on from the last two sightings.
func get_predicted_position(of: Node2D = null) -> Variant:
	return _handle.predict(of)


## Of the newest noise. A global Vector2, or null if it remembers none.
func get_heard_position() -> Variant:
	var noise := SpAwareness.newest(_handle.perceiver, SwitchpointPercept.Sense.HEARING, true)
	return _handle.place_of(noise)


func sees(node: Node2D) -> bool:
	return _handle.perceiver.memory.is_active(_handle.id_of(node), SwitchpointPercept.Sense.SIGHT)


## The sight of a node while that lasts, and otherwise its newest percept. Null if it is not known.
func get_last_known(node: Node2D) -> SwitchpointPercept:
	return _handle.perceiver.memory.last_known(_handle.id_of(node))


## All that it knows, of anyone and through any sense.
func get_percepts() -> Array[SwitchpointPercept]:
	return _handle.perceiver.memory.get_percepts()


## The clock of its percepts, in seconds.
func get_time() -> float:
	return _handle.get_time()


## What a look at a node would find now. Call it from [code]_physics_process[/code].
func check(node: Node2D) -> SwitchpointPercept.Sighting:
	return _handle.check(node)


## In the next physics step it learns where the attacker is.
func feel_hit(attacker: Node2D) -> void:
	_handle.feel_hit(attacker)


## Tells the allies within a distance in units of one node, or else of all that it knows.
func share(distance: float, about: Node2D = null) -> void:
	_handle.share(distance, about)


## Tells these characters, wherever they are.
func share_with(listeners: Array, about: Node2D = null) -> void:
	_handle.share_with(listeners, about)


func forget(node: Node2D) -> void:
	_handle.forget(node)


func _perceives() -> bool:
	return true
