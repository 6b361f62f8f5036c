extends "../tree_node.gd"
## A selector or a sequence. It ticks its children in order for as long as they fail, or succeed,
## and answers as the last did. Its `mode` says which of those before a running one are ticked
## again.

var _goes_on_after: int
var _is_redone: Array[bool] = []
## Whether a running child is halted before an action in an earlier one starts.
var _halts_first := false
## By child of a selector, its gate's cell or -1, and the gate's two ends.
var _gate_cells := PackedInt32Array()
var _lows := PackedFloat64Array()
var _highs := PackedFloat64Array()


func build(tree: SpBuild) -> void:
	var fields := place.fields
	var is_selector := place.type == "selector"
	var modes := ["restart", "memory"] if is_selector else ["recheck", "memory", "restart"]
	var mode := fields.choice("mode", modes)
	_goes_on_after = FAILURE if is_selector else SUCCESS
	_halts_first = is_selector and fields.flag("haltFirst", true)
	is_condition = true
	for child: SpTreeNode in children:
		_is_redone.append(mode == "restart" or (mode == "recheck" and child.is_condition))
		is_condition = is_condition and child.is_condition
		var its_gate := child.gate if is_selector else null
		_gate_cells.append(its_gate.cell if its_gate else -1)
		_lows.append(its_gate.low if its_gate else 0.0)
		_highs.append(its_gate.high if its_gate else 0.0)
	if children and not is_selector:
		gate = children[0].gate
	_track_child(tree)


func tick(state: SpState) -> int:
	var cells := state.cells
	var reached := int(cells[child_cell]) - 1
	for index: int in _gate_cells.size():
		var cell := _gate_cells[index]
		if cell >= 0 and index != reached:
			if not (cells[cell] >= _lows[index] and cells[cell] <= _highs[index]):
				continue
		var status: int
		if index >= reached:
			status = children[index].tick(state)
		elif not _is_redone[index]:
			continue
		elif _halts_first:
			# Nothing inside an earlier child is running, so no selector in it needs `preempt` too.
			state.preempt = self
			status = children[index].tick(state)
			state.preempt = null
		else:
			status = children[index].tick(state)
		if status != _goes_on_after:
			if index < reached:
				halt_child(state)
			cells[child_cell] = index + 1 if status == RUNNING else 0
			return status
	cells[child_cell] = 0.0
	return _goes_on_after
