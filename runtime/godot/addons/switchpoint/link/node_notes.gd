extends RefCounted
## What the nodes of one tree remember, for an explanation. It is read by the names that snapshots use.

const SpEventKey := preload("../internal/keys/event_key.gd")
const SpLayout := preload("../internal/state/layout.gd")
const SpPlace := preload("../internal/compile/place.gd")
const SpSlot := preload("../internal/state/slot.gd")
const SpState := preload("../internal/state/state.gd")

var _cells: Dictionary[String, int] = {}


func _init(layout: SpLayout) -> void:
	for slot: SpSlot in layout.slots:
		if slot.is_cell:
			_cells[slot.name] = slot.index


## As the node answers. Null for one that has nothing to tell.
func note_of(node: SpPlace, state: SpState) -> Variant:
	var json := node.definition
	var own := node.instance + "."
	var has_formula := json.get("seconds") is Dictionary
	match node.type:
		"on":
			return _event_note(node, state)
		"delay":
			return _left(own + "endsAt", state)
		"wait" when has_formula:
			return _left(own + "endsAt", state)
		"cooldown" when has_formula:
			return _left("timer:" + json.timer if "timer" in json else own + "readyAt", state)
		"timeout" when has_formula:
			var seconds := _cell(own + "seconds", state)
			return {} if seconds == SpState.IDLE else {"amount": seconds}
		"repeat", "retry":
			var amount := _cell(own + ("count" if node.type == "repeat" else "attempts"), state)
			if amount != SpState.IDLE:
				return {"amount": amount, "done": _cell(own + "rounds", state)}
		"limit":
			return {"done": _cell(own + "finished", state)}
		"selector", "sequence" when json.get("order") == "shuffled":
			return _order_note(node, state)
	return null


func _event_note(node: SpPlace, state: SpState) -> Variant:
	var key := node.scope.find(node.definition.event) as SpEventKey
	if not key:
		return null
	var note := {
		"since": state.seconds_since(state.cells[key.arrival_cell]),
		"isAnswered": _cell(node.instance + ".answered", state) == state.cells[key.count_cell],
	}
	# A parameter may be a key of the blackboard under another name.
	if node.scope.blackboard.get(key.slot.name) == key:
		note.event = key.slot.name
	return note


func _order_note(node: SpPlace, state: SpState) -> Variant:
	var drawn := {}
	for child: Dictionary in node.definition.get("children", []):
		var place := _cell("%s.child:%s" % [node.instance, child.id], state)
		if place > 0.0:
			drawn[place] = child.id
	drawn.sort()
	return {"order": drawn.values()} as Variant if drawn else null


func _left(name: String, state: SpState) -> Dictionary:
	return {"left": maxf(_cell(name, state) - state.now(), 0.0)}


func _cell(name: String, state: SpState) -> float:
	return state.cells[_cells[name]] if name in _cells else SpState.IDLE
