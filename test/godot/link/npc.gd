extends CharacterBody2D
## Walks by itself, and notes what its brain has it do.

var health := 1.0
var ammo := 7
var doing := ""
var starts := 0
var steps := 0
var holds := []
var agent := SwitchpointAgent.new()
var hitbox := Area2D.new()


func _init(settings := {}):
	agent.brain = load("res://sentry.brain.json")
	for setting in settings:
		agent.set(setting, settings[setting])
	agent.hold_changed.connect(func(is_held): holds.append(is_held))
	agent.action_started.connect(func(action): doing = action; starts += 1)
	add_child(agent)
	add_child(hitbox)
	for collider in [self, hitbox]:
		var shape := CollisionShape2D.new()
		shape.shape = CircleShape2D.new()
		collider.add_child(shape)


func _physics_process(_delta):
	steps += 1
	if is_instance_valid(agent) and agent.tick_mode == SwitchpointAgent.TickMode.MANUAL:
		agent.tick(0.1)


## How many of its two colliders a shot would meet.
func count_hits() -> int:
	var query := PhysicsPointQueryParameters2D.new()
	query.position = position
	query.collide_with_areas = true
	var hits := get_world_2d().direct_space_state.intersect_point(query)
	return hits.filter(func(hit): return hit.collider in [self, hitbox]).size()


func tick_a(_context): return Switchpoint.Status.RUNNING
func tick_b(_context): return Switchpoint.Status.RUNNING
func tick_c(_context): return Switchpoint.Status.RUNNING
func tick_d(_context): return Switchpoint.Status.RUNNING
