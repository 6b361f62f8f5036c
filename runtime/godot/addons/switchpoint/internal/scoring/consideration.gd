extends RefCounted
## One input of an option, through its curve.

const SpFormula := preload("../formulas/formula.gd")
const SpFormulaCompiler := preload("../formulas/formula_compiler.gd")
const SpHost := preload("../state/host.gd")
const SpKeyDefinition := preload("../format/key_definition.gd")
const SpReader := preload("../format/reader.gd")
const SpResponseCurve := preload("response_curve.gd")
const SpState := preload("../state/state.gd")

## A number, or a boolean that counts as 0 or 1.
var input: SpFormula
var curve: SpResponseCurve

var _low: float
var _width: float
var _cell: int
var _fields: SpReader
var _host: SpHost


func _init(fields: SpReader, formulas: SpFormulaCompiler, host: SpHost, params: Dictionary) -> void:
	_fields = fields
	_host = host
	fields.allow(["id"])
	input = formulas.read(fields, "input")
	if input.type != "number" and input.type != "boolean":
		var noun: String = SpKeyDefinition.NOUNS[input.type]
		fields.report("A curve reads a number, but this is %s." % noun, ["input"])
	var declared := input.definition if input.definition else SpKeyDefinition.new()
	# A parameter keeps its own range, whatever key it is bound to.
	declared = params.get(str(fields.source.get("input")).remove_chars("() \t\r\n"), declared)
	var ends := fields.pair("range", [declared.low, declared.high])
	if ends[0] == ends[1]:
		fields.report("The range's two ends must differ.", ["range"])
	_low = ends[0]
	_width = ends[1] - ends[0]
	_cell = input.key.cell if input.key else -1
	curve = SpResponseCurve.new(fields.object("curve"))


## Maps an input to the curve's x.
func normalize(raw: float) -> float:
	var x := (raw - _low) / _width
	return minf(x, 1.0) if x > 0.0 else 0.0


func value(state: SpState) -> float:
	var raw := state.cells[_cell] if _cell >= 0 else float(input.evaluate(state))
	if not is_nan(raw):
		return curve.at(normalize(raw))
	_host.warn(
		state, _fields, 'The input "%s" is NaN, so its curve gives 0.' % _fields.text("input")
	)
	return 0.0
