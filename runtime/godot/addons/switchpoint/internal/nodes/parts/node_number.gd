extends RefCounted
## A node's number. It is written out, or is a formula that is worked out as the node starts.

const SpBuild := preload("../../compile/build.gd")
const SpFormula := preload("../../formulas/formula.gd")
const SpHost := preload("../../state/host.gd")
const SpNodeNumber := preload("node_number.gd")
const SpPlace := preload("../../compile/place.gd")
const SpReader := preload("../../format/reader.gd")
const SpState := preload("../../state/state.gd")

var _number: float
var _formula: SpFormula
var _is_whole: bool
var _name: String
var _fields: SpReader
var _host: SpHost
## Where a formula's value is kept for as long as the node runs, if it is.
var _cell := -1


## `fields` may be a child's. A `fallback` of NAN makes the field required.
func _init(
	tree: SpBuild, place: SpPlace, fields: SpReader, name: String, fallback: float, rule: int
) -> void:
	if is_nan(fallback):
		fields.require(name)
	if not fields.is_formula(name):
		_number = fields.number(name, fallback, rule)
		return
	_formula = tree.formulas(place.scope).read(fields.object(name), "expr", "number", true)
	_number = float(rule == SpReader.WHOLE_POSITIVE)
	_is_whole = rule == SpReader.WHOLE or rule == SpReader.WHOLE_POSITIVE
	_name = name
	_fields = fields
	_host = tree.declared.host


static func seconds(tree: SpBuild, place: SpPlace) -> SpNodeNumber:
	return SpNodeNumber.new(tree, place, place.fields, "seconds", NAN, SpReader.NOT_NEGATIVE)


## Has a formula worked out only once until `release`.
func held(tree: SpBuild, place: SpPlace) -> SpNodeNumber:
	if _formula:
		_cell = tree.time(place, _name)
	return self


## A formula's result is brought into the field's range, whose lowest is then `_number`.
func read(state: SpState) -> float:
	if not _formula:
		return _number
	if _cell >= 0 and state.cells[_cell] != SpState.IDLE:
		return state.cells[_cell]
	var value: float = _formula.evaluate(state)
	if is_nan(value):
		_host.warn(
			state, _fields, 'The formula for "%s" is NaN, so it counts as %d.' % [_name, _number]
		)
		value = _number
	value = clampf(floorf(value) if _is_whole else value, _number, SpState.NEVER)
	if _cell >= 0:
		state.cells[_cell] = value
	return value


func release(state: SpState) -> void:
	if _cell >= 0:
		state.cells[_cell] = SpState.IDLE
