extends SceneTree
## Loads each script that is named on the command line, so that Godot reports its problems.


func _initialize() -> void:
	var loaded := 0
	for path: String in OS.get_cmdline_user_args():
		loaded += int(load(path) is GDScript)
	print(loaded)
	quit()
