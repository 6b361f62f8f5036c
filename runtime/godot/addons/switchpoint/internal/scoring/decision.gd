extends RefCounted
## Scores options and chooses one. A `pursuit` is the utility node that asks, if one does.

const SpChoice := preload("choice.gd")
const SpDecisionMemory := preload("decision_memory.gd")
const SpFormulaCompiler := preload("../formulas/formula_compiler.gd")
const SpHost := preload("../state/host.gd")
const SpKey := preload("../keys/key.gd")
const SpKeyDefinition := preload("../format/key_definition.gd")
const SpOption := preload("option.gd")
const SpReader := preload("../format/reader.gd")
const SpScope := preload("../keys/scope.gd")
const SpState := preload("../state/state.gd")

const NONE := SpDecisionMemory.NONE
## Scores this close are tied, so that rounding never decides a choice.
const TIE := 1e-12
## The standing of an option that does not count.
const OUT := -INF

var name: String
var fields: SpReader
var params: Dictionary[String, SpKeyDefinition]
## The blackboard, with this use's parameters.
var scope: SpScope
var options: Array[SpOption] = []
var by_id: Dictionary[String, SpOption] = {}
var memory: SpDecisionMemory
## Whether a failing option sits out, so that the next best runs.
var tries_next: bool

var _min_score: float
var _inertia: float
var _is_weighted: bool
var _within: float


## With a `shared` memory, it is another use of the same decision.
func _init(
	named: String,
	reader: SpReader,
	formulas: SpFormulaCompiler,
	host: SpHost,
	shared: SpDecisionMemory,
	declared: Dictionary[String, SpKeyDefinition],
) -> void:
	name = named
	params = declared
	fields = reader
	scope = formulas.scope
	_min_score = fields.number("minScore", 0.0)
	_inertia = fields.number("inertia", 0.0, SpReader.NOT_NEGATIVE)
	_is_weighted = fields.choice("pick", ["highest", "weighted"]) == "weighted"
	_within = fields.number("within", 0.1, SpReader.FRACTION)
	var min_duration := fields.number("minDuration", 0.0, SpReader.NOT_NEGATIVE)
	tries_next = fields.choice("onFailure", ["next", "fail"]) == "next"
	var retry_after := fields.number("retryAfter", 1.0, SpReader.NOT_NEGATIVE)
	for option_fields: SpReader in fields.list("options"):
		var option := SpOption.new(option_fields, formulas, host, min_duration, params)
		if option.id in by_id:
			option_fields.report('Two options are named "%s".' % option.id, ["id"])
		by_id[option.id] = option
		options.append(option)
	memory = shared
	if not shared:
		memory = SpDecisionMemory.new(formulas.layout, name, options, tries_next, retry_after)


## Each option's score before inertia. Changes nothing.
func scores_of(state: SpState) -> Dictionary[String, float]:
	var scores: Dictionary[String, float] = {}
	for index: int in options.size():
		var is_out := memory.is_cooling(state, index) or memory.is_sitting_out(state, index)
		scores[options[index].id] = 0.0 if is_out else options[index].best_score(state)
	return scores


## Scores the options, but for those that have `failed` in this tick.
func weigh(state: SpState, pursuit: RefCounted = null, failed := {}) -> SpChoice:
	var choice := SpChoice.new()
	var previous := memory.current(state)
	# Each option's score with any inertia added, or OUT, and the place of its best record.
	var standings := PackedFloat64Array()
	var places := PackedInt32Array()
	var top_rank := -INF
	for index: int in options.size():
		var is_out := index in failed
		if not is_out and memory.is_sitting_out(state, index):
			is_out = not pursuit or not pursuit.may_retry_early(state, index)
		if is_out:
			choice.sitting_out.append(index)
		standings.append(OUT)
		places.append(_assess(state, choice, standings, index == previous, is_out))
		if standings[index] != OUT:
			top_rank = maxf(top_rank, options[index].rank)
	for index: int in options.size():
		if options[index].rank < top_rank:
			standings[index] = OUT
	choice.kept_by = _what_keeps(state, choice, previous, top_rank)
	choice.option = previous if choice.kept_by else _pick(state, standings, previous)
	if choice.option != NONE:
		choice.place = choice.held_place if choice.kept_by else places[choice.option]
		if options[choice.option].each:
			choice.record = options[choice.option].each.read(state)[choice.place]
	return choice


## Makes a choice the current one. Halts the running child if the option or its record changes.
func adopt(
	state: SpState, choice: SpChoice, pursuit: RefCounted = null, is_reported := false
) -> void:
	var option := choice.option
	var previous := memory.current(state)
	var has_finished := state.cells[memory.progress_cell] == SpDecisionMemory.FINISHED
	memory.choose(state, option)
	if choice.record != null and (option != previous or choice.place != choice.held_place):
		memory.choose_record(state, choice.record, choice.place)

	var old_into := options[previous].into if previous != NONE else null
	var is_outdated: bool = pursuit != null and pursuit.is_outdated(state, option)
	var old_record: Variant = old_into.held(state) if old_into and is_outdated else null
	var emptied := old_into if choice.held_place == NONE and not has_finished else null
	_aim(state, emptied, choice)
	if state.tracer and not is_reported:
		report(state, previous, choice)
	if is_outdated:
		# What is halted still sees the record that it was started for.
		if old_into:
			old_into.write(state, old_record)
		pursuit.halt_child(state)
		_aim(state, emptied, choice)


## Tells the tracer.
func report(state: SpState, previous: int, choice: SpChoice) -> void:
	var trace := {
		"decision": name,
		"scores": {},
		"previous": memory.id_of(previous),
		"choice": memory.id_of(choice.option),
		"kept_by": choice.kept_by,
	}
	for index: int in options.size():
		trace.scores[options[index].id] = choice.scores[index]
	for index: int in choice.sitting_out:
		var ago := state.seconds_since(memory.failed_at(state, index))
		trace.get_or_add("failed", {})[options[index].id] = ago
	for param: String in scope.params:
		var key := scope.params[param]
		trace.get_or_add("params", {})[param] = key.definition.to_game(key.read(state))
	state.tracer._decide(trace)


func _aim(state: SpState, emptied: SpKey, choice: SpChoice) -> void:
	if emptied:
		emptied.write(state, null)
	if choice.record != null and options[choice.option].into:
		options[choice.option].into.write(state, choice.record)


## Scores the option whose standing is the last, and gives the place of its best record.
func _assess(
	state: SpState, choice: SpChoice, standings: PackedFloat64Array, is_current: bool, is_out: bool
) -> int:
	var index := standings.size() - 1
	var option := options[index]
	var is_cooling := is_out or memory.is_cooling(state, index)
	var best_score := 0.0
	var best_place := NONE
	var place := 0
	for record: Variant in option.each.read(state) if option.each else [null]:
		state.record = record
		var score := 0.0 if is_cooling else option.score(state)
		var counts := score > _min_score and not is_out
		var is_held := (
			is_current and (not option.each or memory.is_current_record(state, record, place))
		)
		if is_held and not choice.does_held_count:
			choice.held_place = place
			choice.does_held_count = counts
		var standing := score + _inertia if is_held else score
		best_score = maxf(best_score, score)
		if counts and standing > standings[index] + TIE:
			standings[index] = standing
			best_place = place
		place += 1
	state.record = null
	choice.scores.append(best_score)
	return best_place


## What keeps the current option, and its record, whatever the scores.
func _what_keeps(state: SpState, choice: SpChoice, current: int, top_rank: float) -> String:
	if (
		choice.held_place == NONE
		or current in choice.sitting_out
		or top_rank > options[current].rank
	):
		return ""
	if options[current].commit and state.cells[memory.progress_cell] == SpDecisionMemory.RUNNING:
		return "commit"
	var is_early := not state.has_passed(
		state.cells[memory.since_cell] + options[current].min_duration
	)
	return "minDuration" if is_early and choice.does_held_count else ""


func _pick(state: SpState, standings: PackedFloat64Array, current: int) -> int:
	var highest := OUT
	for standing: float in standings:
		highest = maxf(highest, standing)
	if highest == OUT:
		return NONE
	var best := 0
	while standings[best] < highest - TIE:
		best += 1
	if not _is_weighted:
		return best
	var cut_off := standings[best] * (1.0 - _within) - TIE
	var may_stay := (
		current != NONE and state.cells[memory.progress_cell] != SpDecisionMemory.FINISHED
	)
	if may_stay and standings[current] >= cut_off:
		return current
	var odds := PackedFloat64Array()
	for standing: float in standings:
		odds.append(standing if standing >= cut_off else 0.0)
	var drawn := state.draw_index(odds)
	return best if drawn == NONE else drawn
