extends SceneTree
## With `save`, saves scenes that instance, change and inherit each other at random.
## Prints what Godot makes of each when it loads it.

const SEQUENCE := "res://addons/beehave/nodes/composites/sequence.gd"
const SCENES := 40

var _chance := RandomNumberGenerator.new()
var _serial := 0


func _init() -> void:
	_chance.seed = 7
	var outlines: Array[String] = []
	for index: int in SCENES:
		if "save" in OS.get_cmdline_user_args():
			_save(index)
		var loaded := _open(_path(index), PackedScene.GEN_EDIT_STATE_DISABLED)
		outlines.append(_outline(loaded))
		loaded.free()
	print(JSON.stringify(outlines))
	quit()


func _save(index: int) -> void:
	var top := _start(index)
	for _edit: int in 6:
		_edit_once(top, index)
	var packed := PackedScene.new()
	if packed.pack(top) != OK or ResourceSaver.save(packed, _path(index)) != OK:
		push_error("Cannot save the scene.")
	top.free()


func _path(index: int) -> String:
	return "res://scene_%d.tscn" % index


## One of the few before it, so that scenes nest but stay small.
func _earlier(index: int) -> String:
	return _path(_chance.randi_range(index - index % 5, index - 1))


func _open(path: String, state: PackedScene.GenEditState) -> Node:
	var packed: PackedScene = load(path)
	return packed.instantiate(state)


func _start(index: int) -> Node:
	if index % 5 == 0 or _chance.randi() % 2 == 0:
		return _named(_make(SEQUENCE))
	# Only the editor can start an inherited scene, so this is the file that it starts with.
	var path := "res://start_%d.tscn" % index
	var file := FileAccess.open(path, FileAccess.WRITE)
	var lines: Array[String] = [
		"[gd_scene format=3]",
		'[ext_resource type="PackedScene" path="%s" id="1"]' % _earlier(index),
		'[node name="Heir%d" instance=ExtResource("1")]' % index,
	]
	if not file.store_string("\n".join(lines) + "\n"):
		push_error("Cannot write the scene.")
	file.close()
	return _open(path, PackedScene.GEN_EDIT_STATE_MAIN)


func _make(script_path: String) -> Node:
	var node := Node.new()
	node.set_script(load(script_path))
	return node


func _named(node: Node) -> Node:
	_serial += 1
	node.name = "шаг %d" % _serial
	return node


func _edit_once(top: Node, index: int) -> void:
	var all := top.find_children("*", "", true, false)
	all.append(top)
	var target := all[_chance.randi() % all.size()]
	var holder := target.owner
	while holder != null and holder != top:
		top.set_editable_instance(holder, true)
		holder = holder.owner
	if "power" in target:
		target.set("power", _chance.randi_range(4, 6))
		return
	var kind := _chance.randi() % (3 if index % 5 == 0 else 5)
	var added := (
		_open(_earlier(index), PackedScene.GEN_EDIT_STATE_INSTANCE)
		if kind > 2
		else _make(SEQUENCE if kind == 0 else "res://strike.gd")
	)
	target.add_child(_named(added))
	added.owner = top
	target.move_child(added, _chance.randi() % target.get_child_count())


func _outline(node: Node) -> String:
	if "power" in node:
		return "%s=%d" % [node.name, node.get("power")]
	return "%s(%s)" % [node.name, ",".join(node.get_children().map(_outline))]
