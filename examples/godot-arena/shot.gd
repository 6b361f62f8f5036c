class_name Shot
extends Node2D
## Flies straight until it meets a wall or a unit.

const SPEED := 560.0

var _shooter: Unit
var _direction: Vector2


func _init(shooter: Unit, direction: Vector2) -> void:
	_shooter = shooter
	_direction = direction
	position = shooter.position


func _draw() -> void:
	draw_circle(Vector2.ZERO, 4.0, _shooter.color, true, -1.0, true)


func _physics_process(delta: float) -> void:
	var next := position + _direction * SPEED * delta
	var ray := PhysicsRayQueryParameters2D.create(position, next)
	ray.exclude = [_shooter.get_rid()]
	var hit := get_world_2d().direct_space_state.intersect_ray(ray)
	position = next
	if hit:
		queue_free()
		if hit.collider is Unit:
			hit.collider.take_hit(_shooter, _shooter.damage)
