@tool
class_name SwitchpointBrainLoader
extends ResourceFormatLoader
## Makes a SwitchpointBrain of each `*.brain.json`. Godot finds it by its class name, with no plugin.
##
## The addon must have no plugin.cfg: until that is enabled, Godot hides the folder's nodes from
## Create New Node. What the editor needs at its start is begun from here.

var _link_settings: RefCounted


func _init() -> void:
	# Godot puts a script's loader last, where its own JSON loader would take the file first.
	ResourceLoader.add_resource_format_loader(self, true)
	if Engine.is_editor_hint():
		# Loaded only here, since an exported game lacks the editor's classes.
		var folder: String = get_script().resource_path.get_base_dir()
		load(folder.path_join("../editor/file_types.gd")).mend.call_deferred()
		_link_settings = load(folder.path_join("../link/editor_settings.gd")).new()
		_link_settings.start.call_deferred()


func _get_recognized_extensions() -> PackedStringArray:
	return PackedStringArray(["brain.json"])


func _recognize_path(path: String, type: StringName) -> bool:
	return _is_brain(path) and type != &"JSON"


func _handles_type(type: StringName) -> bool:
	return type == &"Resource" or type == &"SwitchpointBrain"


func _get_resource_type(path: String) -> String:
	return "Resource" if _is_brain(path) else ""


func _get_resource_script_class(path: String) -> String:
	return "SwitchpointBrain" if _is_brain(path) else ""


func _load(path: String, _original_path: String, _sub_threads: bool, _cache_mode: int) -> Variant:
	if not FileAccess.file_exists(path):
		return ERR_FILE_NOT_FOUND
	# It is checked at its first use, so a damaged file does not keep a scene from opening.
	var brain := SwitchpointBrain.new()
	brain.text = FileAccess.get_file_as_string(path)
	return brain


func _is_brain(path: String) -> bool:
	return path.to_lower().ends_with(".brain.json")
