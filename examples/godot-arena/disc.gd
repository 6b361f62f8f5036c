@tool
class_name Disc
extends Node2D
## Draws a trench or a pillar.

@export var radius := 40.0
@export var color := Color.WHITE


func _draw() -> void:
	draw_circle(Vector2.ZERO, radius, color, true, -1.0, true)
