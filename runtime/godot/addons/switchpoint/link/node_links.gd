@tool
extends RefCounted
## The links of the SwitchpointAgent nodes that share a brain file: one for each variant.

const SpSettings := preload("settings.gd")

const _KEPT := &"_switchpoint_edited_brains"

var _by_variant: Dictionary[String, SwitchpointLink] = {}


## Takes the file's newest version, with a variant's numbers. Null unless the link is switched on.
func link_for(brain: SwitchpointBrain) -> SwitchpointLink:
	if brain.variant not in _by_variant and SpSettings.find("code"):
		_by_variant[brain.variant] = SwitchpointLink.open(brain)
	var link: SwitchpointLink = _by_variant.get(brain.variant)
	if not link or link.status == SwitchpointLink.Status.CLOSED:
		return null
	if link._first != brain:
		link._take_export(brain)
	return link


## Godot unloads a brain with its last NPC, and the editor's edits would go with it.
static func keep(resource: SwitchpointBrain) -> void:
	var kept: Dictionary = Engine.get_main_loop().get_meta(_KEPT, {})
	kept[resource] = true
	Engine.get_main_loop().set_meta(_KEPT, kept)
