extends "../tree_node.gd"
## Each tick it takes the first transition that applies, ticks the current state and answers
## running, until a transition with a `result` ends it. With `memory`, a halt keeps the state.

const SpTransition := preload("../parts/transition.gd")

## By a state's status, its place among a transition's ANSWERS.
const ANSWER_OF := {RUNNING: 1.0, SUCCESS: 2.0, FAILURE: 3.0}

var _ways_out: Array[Array] = []
var _from_any: Array[SpTransition] = []
var _remembers: bool
var _state_cell: int
var _since_cell: int
var _answer_cell: int


func build(tree: SpBuild) -> void:
	var fields := place.fields
	var states := {}
	for name: String in _children_by_case():
		states[name] = states.size()
		_ways_out.append([])
	if states.is_empty():
		fields.report("A state machine needs at least one state.")
		return
	var readers := fields.list("transitions")
	for index: int in readers.size():
		var transition := SpTransition.new(
			readers[index], index, states, tree.formulas(place.scope)
		)
		if transition.is_from_any:
			_from_any.append(transition)
		for source: int in transition.sources:
			_ways_out[source].append(transition)
	_remembers = fields.flag("memory")
	_state_cell = tree.choice(place, "state", states.keys())
	_since_cell = tree.time(place, "since")
	_answer_cell = tree.counter(place, "answer", ANSWER_OF.size())


func tick(state: SpState) -> int:
	var cells := state.cells
	if cells[_since_cell] == IDLE:
		cells[_since_cell] = state.now()
	var own := _first_of(state, _ways_out[int(cells[_state_cell])], null)
	var transition := _first_of(state, _from_any, own)
	if transition and state.tracer:
		state.tracer._transition(place, transition.index)
	if transition and transition.target != cells[_state_cell]:
		halt_child(state)
		if transition.target < 0:
			cells[_state_cell] = 0.0
			cells[_since_cell] = IDLE
			return transition.result
		cells[_state_cell] = transition.target
		cells[_since_cell] = state.now()
	cells[_answer_cell] = ANSWER_OF[children[int(cells[_state_cell])].tick(state)]
	return RUNNING


func take_running(state: SpState) -> Array[SpTreeNode]:
	var current := int(state.cells[_state_cell])
	var is_running: bool = state.cells[_answer_cell] == ANSWER_OF[RUNNING]
	state.cells[_answer_cell] = 0.0
	return children.slice(current, current + int(is_running))


func after_halt(state: SpState) -> void:
	state.cells[_since_cell] = IDLE
	if not _remembers:
		state.cells[_state_cell] = 0.0


## The first of these that applies, unless a `rival` that applies comes before it.
func _first_of(state: SpState, ways: Array, rival: SpTransition) -> SpTransition:
	for way: SpTransition in ways:
		if rival and rival.index < way.index:
			break
		if way.answer != 0 and way.answer != state.cells[_answer_cell]:
			continue
		if state.has_passed(state.cells[_since_cell] + way.after) and way.when.evaluate(state):
			return way
	return rival
