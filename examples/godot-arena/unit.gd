class_name Unit
extends CharacterBody2D
## Someone who walks and shoots.

signal died

const RADIUS := 16.0

@export var color := Color.WHITE
@export var enemy: Unit
@export_range(0, 1) var health := 1.0:
	set(value):
		health = clampf(value, 0.0, 1.0)
		queue_redraw()
## The share of its enemy's health that a shot takes.
@export var damage := 0.1
@export var reload_seconds := 1.0

var _reload: SceneTreeTimer


func _draw() -> void:
	draw_circle(Vector2.ZERO, RADIUS, color, true, -1.0, true)
	var bar := Rect2(-RADIUS, -RADIUS - 10.0, 2.0 * RADIUS, 4.0)
	draw_rect(bar, Color(1, 1, 1, 0.15))
	draw_rect(bar.grow_side(SIDE_RIGHT, (health - 1.0) * bar.size.x), Color("3ecf9a"))


func shoot_at(place: Vector2) -> void:
	if _reload and _reload.time_left > 0.0:
		return
	_reload = get_tree().create_timer(reload_seconds, false, true)
	add_sibling(Shot.new(self, position.direction_to(place)))


func take_hit(_shooter: Unit, amount: float) -> void:
	health -= amount
	if health == 0.0:
		died.emit()
