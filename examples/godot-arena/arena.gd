extends Node2D
## Ends a round, and starts the next.

const SECONDS_BETWEEN_ROUNDS := 3.0

@onready var _result: Label = $Result


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"restart"):
		_restart()


func _end_round(result: String) -> void:
	print(result)
	_result.text = result
	get_tree().paused = true
	get_tree().create_timer(SECONDS_BETWEEN_ROUNDS).timeout.connect(_restart)


func _restart() -> void:
	get_tree().paused = false
	get_tree().reload_current_scene()
