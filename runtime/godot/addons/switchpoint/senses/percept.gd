@tool
class_name SwitchpointPercept
extends RefCounted
## What a perceiver knows of one node through one sense.
##
## One from a getter is kept up to date until it is forgotten, and one from a signal stays as it
## was then. Read it, and do not change it.

enum Sense { SIGHT, HEARING, TOUCH, SHARING }
enum Attitude { HOSTILE, NEUTRAL, FRIENDLY }
## Seen, or the first check that failed.
enum Sighting { SEEN, TOO_FAR, OUTSIDE_CONE, BLOCKED }

const SpThing := preload("core/thing.gd")

## Who was sensed. Null once it has been freed, since a memory may outlast its subject.
var node: Node:
	get:
		return instance_from_id(_thing.id) as Node
## Who told of it, if it was shared. Null once that node has been freed.
var teller: Node:
	get:
		return instance_from_id(_teller_id) as Node
var sense: SwitchpointPercept.Sense
var attitude: SwitchpointPercept.Attitude
## It is in sight or in contact now. Noises, hits and shared knowledge are never active.
var is_active := false
## When it was sensed, on the clock of the perceiver's [code]get_time()[/code].
var time: float
## When it was told, which may be later than [member time]. Only for what was shared.
var told_time := -INF
## Where it was sensed, in global coordinates.
var position_3d: Vector3
## Where it was sensed, in global pixels.
var position_2d: Vector2:
	get:
		return Vector2(position_3d.x, position_3d.y)

var _thing: SpThing
var _teller_id := 0
@warning_ignore_start("unused_private_class_variable")
var _earlier_time := -INF
var _earlier_position: Vector3
# The last round of looking or feeling that found it.
var _round := -1
@warning_ignore_restore("unused_private_class_variable")
