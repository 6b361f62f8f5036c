extends SceneTree
## Prints the settings of the warnings that are on by default.


func _initialize() -> void:
	for setting: Dictionary in ProjectSettings.get_property_list():
		var name: String = setting.name
		if name.begins_with("debug/gdscript/warnings/") and is_same(ProjectSettings.get_setting(name), 1):
			print(name.trim_prefix("debug/"))
	quit()
