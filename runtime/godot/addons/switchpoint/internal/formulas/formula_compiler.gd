extends RefCounted
## Checks the types in formulas and turns them into steps, for one scope.

const SpAgentReadings := preload("agent_readings.gd")
const SpFormula := preload("formula.gd")
const SpFormulaParser := preload("formula_parser.gd")
const SpKeyDefinition := preload("../format/key_definition.gd")
const SpLayout := preload("../state/layout.gd")
const SpOperations := preload("operations.gd")
const SpReader := preload("../format/reader.gd")
const SpScope := preload("../keys/scope.gd")
const SpState := preload("../state/state.gd")
const SpValues := preload("../format/values.gd")

const CLOCK := {"time": SpState.TIME, "dt": SpState.DELTA}
const AXES: Array[String] = ["x", "y", "z"]

var scope: SpScope
## Where `since` and `sinceAction` keep their times.
var layout: SpLayout
## The names that `sinceAction` takes, as a set. Null lets any pass.
var actions: Variant
## The fields of `it`, in an option that is scored for each record.
var record: Variant = null
## Why the last formula was refused.
var error := ""

var _may_draw := false
var _it: Variant
var _is_counting := false
var _offset := 0
var _result: SpFormula
## What is known of each value that will be on the stack. They have no steps of their own.
var _operands: Array[SpFormula] = []
## The steps whose jumps have nowhere to land yet.
var _jumps: Array[int] = []


func _init(keys: SpScope, slots: SpLayout, action_names: Variant = null) -> void:
	scope = keys
	layout = slots
	actions = action_names


## Gives null and sets `error` if it is wrong. One that `may_draw` is worked out once.
func compile(source: String, expected := "", may_draw := false) -> SpFormula:
	var parser := SpFormulaParser.new(source)
	error = parser.error
	_offset = parser.error_offset
	_may_draw = may_draw
	_it = record
	_is_counting = false
	_result = SpFormula.new()
	_operands = []
	_jumps = []
	var items := parser.items
	while items and not error:
		_compile_item(items.pop_front(), items)
	if error:
		error += ' (character %d of "%s")' % [_offset + 1, source]
		return null
	var formula := _operands[0]
	if expected == "vector" and formula.is_literal and formula.literal == null:
		formula.type = expected
	var type := (
		formula.definition.type if expected == "event" and formula.definition else formula.type
	)
	if expected and type != expected:
		var nouns := SpKeyDefinition.NOUNS
		error = "This must give %s, but gives %s." % [nouns[expected], nouns[type]]
		return null
	formula.steps = _result.steps
	formula.arguments = _result.arguments
	formula.keys = _result.keys
	return formula


## The formula in a field. A wrong one is reported, and gives a stand-in that never runs.
func read(fields: SpReader, name: String, expected := "", may_draw := false) -> SpFormula:
	fields.require(name)
	var formula := compile(fields.text(name), expected, may_draw)
	if formula:
		return formula
	fields.report(error, [name])
	return SpFormula.constant("number", 0.0)


## The `when` field. A missing one holds.
func read_when(fields: SpReader) -> SpFormula:
	return (
		read(fields, "when", "boolean")
		if fields.has("when")
		else SpFormula.constant("boolean", true)
	)


## A literal, or `{ "expr": "…" }`. Without an `expected` definition, anything passes.
func read_argument(fields: SpReader, name: String, expected: SpKeyDefinition) -> SpFormula:
	if fields.is_formula(name):
		return read(fields.object(name), "expr", expected.type if expected else "")
	return read_literal(fields, name, expected)


## Every agent is handed the same value, so it is read-only.
func read_literal(fields: SpReader, name: String, expected: SpKeyDefinition) -> SpFormula:
	var json: Variant = fields.raw(name)
	if not expected:
		return SpFormula.constant("ref", SpValues.copy(json, true))
	var wrong := expected.mismatch(json)
	if expected.type == "event" or (expected.type == "ref" and json != null):
		wrong = "is %s, so it must come from a key" % expected.noun()
	if wrong:
		fields.report('"%s" %s.' % [name, wrong], [name])
		return SpFormula.constant(expected.type, expected.initial)
	return SpFormula.constant(expected.type, expected.from_json(json, true))


func _compile_item(item: Array, rest: Array[Array]) -> void:
	_offset = item[2]
	match item[0]:
		SpFormulaParser.LITERAL:
			_push_literal(item[1])
		SpFormulaParser.NAME:
			if item[1] == "it" and _it != null and rest and rest[0][0] == SpFormulaParser.FIELD:
				_push_field(_it, rest.pop_front()[1], SpAgentReadings.field_of_record)
			elif rest and _is_name_of(rest[0]) and scope.find(item[1]):
				rest.pop_front()
				_push_literal(item[1])
			else:
				_push_name(item[1])
		SpFormulaParser.FIELD:
			_take_field(_operands.pop_back(), item[1])
		SpFormulaParser.BETWEEN:
			_between(item[1], item[3])
		_:
			var first: int = _operands.size() - item[3]
			var operands: Array[SpFormula] = _operands.slice(first)
			_operands.resize(first)
			if not _apply_special(item[1], operands):
				_apply(item[1], operands)


func _is_name_of(item: Array) -> bool:
	return item[0] == SpFormulaParser.CALL and item[1] == "nameOf" and item[3] == 1


func _push_literal(value: Variant) -> void:
	var types := {
		TYPE_FLOAT: "number", TYPE_BOOL: "boolean", TYPE_STRING: "string", TYPE_NIL: "ref"
	}
	_emit(SpFormula.CONSTANT, value)
	_operands.append(SpFormula.constant(types[typeof(value)], value))
	if value is String:
		_operands[-1].texts = [value]


func _push_name(name: String) -> void:
	var key := scope.find(name)
	if key:
		var type := key.definition.type
		if type == "number" and key.cell >= 0:
			_emit(SpFormula.CELL, key.cell)
		else:
			_emit(SpFormula.KEY, key)
		var operand := _push("boolean" if type == "event" else type)
		operand.key = key
		operand.definition = key.definition
		if operand.type == "boolean":
			_span(operand, key.cell, 1.0, 1.0)
		_result.keys.append(key)
	elif name == "it" and _it != null:
		_emit(SpFormula.AGENT, SpAgentReadings.record)
		_push("ref")
	elif name == "none":
		_push_literal(null)
	elif name in CLOCK:
		_emit(SpFormula.CELL, CLOCK[name])
		_push("number")
	else:
		error = SpValues.unknown("key", name)


func _take_field(owner: SpFormula, name: String) -> void:
	if owner.definition and owner.definition.of != null:
		_push_field(owner.definition.fields, name, SpAgentReadings.field_of_top)
	elif owner.type == "vector" and name in AXES:
		_emit(SpFormula.UNARY, SpOperations.part.bind(AXES.find(name)))
		_push("number")
	else:
		error = 'This is %s, which has no field "%s".' % [SpKeyDefinition.NOUNS[owner.type], name]


func _push_field(fields: Dictionary, name: String, reading: Callable) -> void:
	var field: SpKeyDefinition = fields.get(name)
	if field:
		_emit(SpFormula.AGENT, reading.bind(field, name))
		_push(field.type).definition = field
	else:
		error = SpValues.unknown("field", name)


## Makes the jumps of what does not work out all its operands. `done` of them are compiled.
func _between(name: String, done: int) -> void:
	if name == "and" or name == "or":
		_jump_from(SpFormula.AND if name == "and" else SpFormula.OR)
	elif name == "if" and done == 1:
		_jump_from(SpFormula.UNLESS)
	elif name == "if" and done == 2:
		var test: int = _jumps.pop_back()
		_jump_from(SpFormula.JUMP)
		_land(test)
	elif name == "count" and done == 1:
		# Each level would multiply the work by a list's length.
		if _is_counting:
			error = '"count" with a test cannot stand in the test of another.'
		_is_counting = true
		_it = _operands[-1].definition.fields if _operands[-1].definition else {}
		_emit(SpFormula.BEGIN_COUNT, null)
		_jump_from(SpFormula.NEXT_RECORD)


## The forms that choose, loop or read the agent. Gives whether it is one.
func _apply_special(name: String, operands: Array[SpFormula]) -> bool:
	var types := _types_of(operands)
	var is_quoted: bool = operands.size() > 0 and operands[0].literal is String
	var gives := "number"
	match name:
		"and", "or" when types == ["boolean", "boolean"]:
			_land(_jumps.pop_back())
			gives = "boolean"
		"if" when types.size() == 3 and types == ["boolean", types[1], types[1]]:
			_land(_jumps.pop_back())
			_push(types[1]).texts = operands[1].texts + operands[2].texts
			return true
		"count" when types == ["list"]:
			_emit(SpFormula.UNARY, SpOperations.count)
		"count" when types == ["list", "boolean"]:
			_emit(SpFormula.TALLY, _jumps[-1])
			_land(_jumps.pop_back())
			_is_counting = false
			_it = record
		"since" when types.size() == 1 and types != ["list"] and operands[0].key:
			var key := operands[0].key
			if not key.can_be_timed:
				error = '"since" needs a key, not a formula.'
			_replace_last(SpAgentReadings.since.bind(key, key.time_changes(layout)))
		"sinceAction" when types.size() == 1 and is_quoted:
			var action: String = operands[0].literal
			if actions != null and action not in actions:
				error = SpValues.unknown("action", action)
			if action not in layout.stop_cells:
				layout.stop_cells[action] = layout.time("action:%s.stoppedAt" % action)
			_replace_last(SpAgentReadings.since_action.bind(action, layout.stop_cells[action]))
		"claims" when is_quoted and types == ["string"]:
			_emit(SpFormula.AGENT, SpAgentReadings.all_claims)
		"claims" when is_quoted and types == ["string", "ref"]:
			_emit(SpFormula.AGENT, SpAgentReadings.claims)
		"random" when types == ["number", "number"]:
			if not _may_draw:
				error = '"random" would change at every tick here.'
			_emit(SpFormula.AGENT, SpAgentReadings.random)
		"and", "or", "if", "count", "since", "sinceAction", "nameOf", "claims", "random":
			_refuse(name, types)
		_:
			return false
	_push(gives)
	return true


func _apply(name: String, operands: Array[SpFormula]) -> void:
	var types := _types_of(operands)
	# These take any number of operands, and the order in which they fold makes no difference.
	var folds := (name == "min" or name == "max") and types.count("number") == maxi(types.size(), 2)
	for form: Array in SpOperations.FORMS.get(name, []):
		if form[0] != types and not folds:
			continue
		var step: int = [SpFormula.UNARY, SpFormula.BINARY, SpFormula.AGENT][form[0].size() - 1]
		for _fold: int in types.size() - 1 if folds else 1:
			_emit(step, Callable(SpOperations, form[2]))
		_find_span(_push(form[1]), name, operands)
		for side: int in 2 if types == ["string", "string"] else 0:
			if operands[side].definition and not error:
				error = operands[side].definition.unlisted(operands[1 - side].texts)
		return
	if name in SpOperations.FORMS:
		_refuse(name, types)
	else:
		error = SpValues.unknown("function", name)


## For the opposite of a yes-or-no key, or a key against a number.
func _find_span(test: SpFormula, name: String, operands: Array[SpFormula]) -> void:
	var cell := operands[0].key.cell if operands[0].key else -1
	if name == "not":
		_span(test, cell, 0.0, 0.0)
	elif name in ["<", "<=", ">", ">=", "=="] and operands[1].literal is float:
		var limit: float = operands[1].literal
		var low := -INF if name[0] == "<" else _beside(limit, 1) if name == ">" else limit
		var high := INF if name[0] == ">" else _beside(limit, -1) if name == "<" else limit
		_span(test, cell, low, high)


func _span(test: SpFormula, cell: int, low: float, high: float) -> void:
	test.cell = cell
	test.low = low
	test.high = high


## The nearest float above or below one that is 0 or more.
func _beside(number: float, step: int) -> float:
	if number == 0.0 and step < 0:
		return -_beside(number, 1)
	var bytes := PackedFloat64Array([number]).to_byte_array()
	bytes.encode_s64(0, bytes.decode_s64(0) + step)
	return bytes.decode_double(0)


func _refuse(name: String, types: Array) -> void:
	var given := ", ".join(types) if types else "nothing"
	error = '"%s" cannot take %s here.' % ["-" if name == "-x" else name, given]


func _types_of(operands: Array[SpFormula]) -> Array:
	var types: Array = []
	for operand: SpFormula in operands:
		types.append(operand.type)
	return types


func _push(type: String) -> SpFormula:
	_operands.append(SpFormula.new())
	_operands[-1].type = type
	return _operands[-1]


func _emit(step: int, argument: Variant) -> void:
	_result.steps.append(step)
	_result.arguments.append(argument)


func _replace_last(reading: Callable) -> void:
	_result.steps[-1] = SpFormula.AGENT
	_result.arguments[-1] = reading


func _jump_from(step: int) -> void:
	_jumps.append(_result.steps.size())
	_emit(step, null)


func _land(jump: int) -> void:
	_result.arguments[jump] = _result.steps.size()
