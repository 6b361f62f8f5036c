extends SceneTree
## Plays the cases in one file, a line each, and writes what happened to another.

const Player := preload("player.gd")
const PushedErrors := preload("pushed_errors.gd")


func _initialize() -> void:
	var paths := OS.get_cmdline_user_args()
	var errors := PushedErrors.new()
	OS.add_logger(errors)
	var output := FileAccess.open(paths[1], FileAccess.WRITE)
	for line in FileAccess.get_file_as_string(paths[0]).split("\n", false):
		var player := Player.new(Switchpoint.from_json(line), errors.messages)
		output.store_line(Switchpoint.to_json(player.play_all()))
	OS.remove_logger(errors)
	quit()
