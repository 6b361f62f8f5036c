extends Unit
## The body that the brain steers. Its SwitchpointAgent reads the keys from the properties of the
## same names, and calls a tick_ method for each action.

const SPEED := 170.0
const POTION := 0.6
const DRINKING_SECONDS := 1.5

## It patrols between these, and is in cover within one.
@export var trenches: Array[Disc] = []
@export var potions := 1

var enemy_visible: bool:
	get:
		return _senses.saw_hostile(2.0)
var in_cover: bool:
	get:
		return _distance_to(_nearest_trench()) < _nearest_trench().radius

var _waypoint := 0

@onready var _senses: SwitchpointPerceiver2D = $Senses
@onready var _label: Label = $Doing


func tick_attack(_context: SwitchpointContext) -> Switchpoint.Status:
	var place: Variant = _senses.get_last_known_position()
	if place != null:
		_senses.look_at(place)
		shoot_at(place)
	return Switchpoint.Status.RUNNING


func tick_take_cover(_context: SwitchpointContext) -> Switchpoint.Status:
	_walk_to(_nearest_trench(), SPEED)
	return Switchpoint.Status.SUCCESS if in_cover else Switchpoint.Status.RUNNING


func tick_heal(context: SwitchpointContext) -> Switchpoint.Status:
	context.state.seconds = context.state.get("seconds", 0.0) + context.delta
	if context.state.seconds < DRINKING_SECONDS:
		return Switchpoint.Status.RUNNING
	health += POTION
	potions -= 1
	return Switchpoint.Status.SUCCESS


func tick_patrol(_context: SwitchpointContext) -> Switchpoint.Status:
	if _distance_to(trenches[_waypoint]) < 8.0:
		_waypoint = (_waypoint + 1) % trenches.size()
	_walk_to(trenches[_waypoint], SPEED / 2.0)
	_senses.rotation = velocity.angle()
	return Switchpoint.Status.RUNNING


func take_hit(shooter: Unit, amount: float) -> void:
	super(shooter, amount / 2.0 if in_cover else amount)
	_senses.look_at(shooter.position)


func _walk_to(trench: Disc, speed: float) -> void:
	velocity = position.direction_to(trench.position) * speed
	move_and_slide()


func _distance_to(trench: Disc) -> float:
	return position.distance_to(trench.position)


func _nearest_trench() -> Disc:
	var nearest := trenches[0]
	for trench in trenches:
		if _distance_to(trench) < _distance_to(nearest):
			nearest = trench
	return nearest


func _on_action_started(action: String) -> void:
	if _label.text != action.capitalize():
		_label.text = action.capitalize()
		print("%s: %s, at %d%% health" % [name, action, roundi(health * 100.0)])
