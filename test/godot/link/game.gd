extends "control.gd"
## A game that runs the GDScript that it is sent. That code calls this `game`.

const Npc := preload("npc.gd")

var kept := {}


func spawn(name: String, settings := {}) -> Npc:
	var npc := Npc.new(settings)
	npc.name = name
	root.add_child(npc)
	return npc


func _finalize() -> void:
	kept.clear()


func _answer(request: Dictionary) -> Dictionary:
	var code := GDScript.new()
	code.source_code = "func run(game):\n\tvar a = game.root.get_node_or_null('A')\n\t%s\n" % request.code
	code.reload()
	return {"gives": code.new().run(self)}
