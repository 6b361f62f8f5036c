@tool
extends RefCounted
## Keeps the pairing code in Godot's Editor Settings, which are neither committed nor exported, and
## hands it to the games that the editor starts. Only the editor can load this.

const SpSettings := preload("settings.gd")

const CODE := "switchpoint/live_link/pairing_code"
const PORT := "switchpoint/live_link/port"

## Until then, variables that Godot itself was started with are left alone.
var _has_handed_on := false


func start() -> void:
	_declare(CODE, "", PROPERTY_HINT_PLACEHOLDER_TEXT, "From Switchpoint's Game panel. Empty is off.")
	_declare(PORT, SpSettings.DEFAULT_PORT, PROPERTY_HINT_RANGE, "1024,65535")
	EditorInterface.get_editor_settings().settings_changed.connect(_hand_on)
	_hand_on()


func _declare(setting: String, initial: Variant, hint: PropertyHint, hint_string: String) -> void:
	var settings := EditorInterface.get_editor_settings()
	if not settings.has_setting(setting):
		settings.set_setting(setting, initial)
	settings.set_initial_value(setting, initial, false)
	settings.add_property_info({"name": setting, "type": typeof(initial), "hint": hint, "hint_string": hint_string})


func _hand_on() -> void:
	var settings := EditorInterface.get_editor_settings()
	if _has_handed_on or settings.get_setting(CODE):
		_has_handed_on = true
		OS.set_environment(SpSettings.variable_of("code"), settings.get_setting(CODE))
		OS.set_environment(SpSettings.variable_of("port"), str(settings.get_setting(PORT)))
