extends RefCounted
## A shape over x from 0 to 1, scaled by `from` and `to` and clamped.

const SpOperations := preload("../formulas/operations.gd")
const SpReader := preload("../format/reader.gd")

enum { LINEAR, EASE_IN, EASE_OUT, SMOOTHSTEP, LOGISTIC, LOGIT, BELL, SINE, STEP, BEZIER, POINTS }

## In the order of the types above, each parameter's name, default and rule.
const PARAMETERS := {
	"linear": [],
	"easeIn": [["exponent", 2.0, SpReader.POSITIVE]],
	"easeOut": [["exponent", 2.0, SpReader.POSITIVE]],
	"smoothstep": [["start", 0.0, SpReader.ANY], ["end", 1.0, SpReader.ANY]],
	"logistic": [["steepness", 10.0, SpReader.ANY], ["midpoint", 0.5, SpReader.ANY]],
	"logit": [["steepness", 10.0, SpReader.NOT_ZERO], ["midpoint", 0.5, SpReader.ANY]],
	"bell": [["center", 0.5, SpReader.ANY], ["width", 0.15, SpReader.POSITIVE]],
	"sine": [["frequency", 1.0, SpReader.FREQUENCY], ["phase", 0.0, SpReader.ANY]],
	"step": [["threshold", 0.5, SpReader.ANY]],
	"bezier": [
		["x1", 0.25, SpReader.FRACTION],
		["y1", 0.1, SpReader.ANY],
		["x2", 0.25, SpReader.FRACTION],
		["y2", 1.0, SpReader.ANY],
	],
	"points": [],
}
## Halving this often exhausts a float, and unlike Newton's method copes with a flat stretch.
const HALVINGS := 52

var _type: int
var _numbers := PackedFloat64Array()
var _from: float
var _to: float
## Each as [x, place in the file, y, slope in, slope out, mode], from left to right.
var _points: Array[Array] = []
var _xs := PackedFloat64Array()


func _init(fields: SpReader) -> void:
	if fields.source:
		fields.require("type")
	var type := fields.choice("type", PARAMETERS.keys())
	_type = PARAMETERS.keys().find(type)
	for parameter: Array in PARAMETERS[type]:
		_numbers.append(fields.number(parameter[0], parameter[1], parameter[2]))
	if _type == SMOOTHSTEP and _numbers[0] >= _numbers[1]:
		fields.report("The start must be before the end.", ["end"])
	if _type == POINTS:
		_read_points(fields)
	_from = fields.number("from", 0.0)
	_to = fields.number("to", 1.0)


## NaN gives 0.
static func clamp_01(value: float) -> float:
	return minf(value, 1.0) if value > 0.0 else 0.0


func at(x: float) -> float:
	var y := _from + (_to - _from) * (x if _type == LINEAR else _shape(x))
	return minf(y, 1.0) if y > 0.0 else 0.0


func _shape(x: float) -> float:
	if _type == POINTS:
		return _along_points(x)
	var a := _numbers[0]
	var b := _numbers[-1]
	match _type:
		EASE_IN:
			return pow(x, a)
		EASE_OUT:
			return 1.0 - pow(1.0 - x, a)
		SMOOTHSTEP:
			var t := clamp_01((x - a) / (b - a))
			return t * t * (3.0 - 2.0 * t)
		LOGISTIC:
			return 1.0 / (1.0 + exp(-a * (x - b)))
		BELL:
			var distance := (x - a) / b
			return exp(-(distance * distance) / 2.0)
		SINE:
			return 0.5 + 0.5 * sin(TAU * (a * x + b))
		STEP:
			return float(x >= a)
	if x == 0.0 or x == 1.0:
		return x
	return clamp_01(b + log(x / (1.0 - x)) / a) if _type == LOGIT else _bezier(x)


func _bezier(x: float) -> float:
	var t := 0.0
	var stride := 0.5
	for _round: int in HALVINGS:
		if _cubic(0.0, _numbers[0], _numbers[2], 1.0, t + stride) <= x:
			t += stride
		stride /= 2.0
	return _cubic(0.0, _numbers[1], _numbers[3], 1.0, t)


func _along_points(x: float) -> float:
	var next := _xs.bsearch(x, false)
	var left := _points[maxi(next - 1, 0)]
	if next == 0 or next == _xs.size() or left[5] == "constant":
		return left[2]
	var right := _points[next]
	var width := _xs[next] - _xs[next - 1]
	var t := (x - _xs[next - 1]) / width
	if left[5] == "linear":
		return SpOperations.between(left[2], right[2], t)
	var third := width / 3.0
	return _cubic(left[2], left[2] + left[4] * third, right[2] - right[3] * third, right[2], t)


func _cubic(p0: float, p1: float, p2: float, p3: float, t: float) -> float:
	var s := 1.0 - t
	return s * s * (s * p0 + 3.0 * t * p1) + t * t * (3.0 * s * p2 + t * p3)


func _read_points(fields: SpReader) -> void:
	for point: SpReader in fields.list("keys"):
		point.allow(["id"])
		point.require("x")
		point.require("y")
		_points.append([
			point.number("x", 0.0),
			_points.size(),
			point.number("y", 0.0),
			point.number("in", 0.0),
			point.number("out", 0.0),
			point.choice("mode", ["linear", "smooth", "constant"]),
		])
	if _points.is_empty():
		fields.report("This curve needs at least one point.", ["keys"])
	_points.sort()
	for point: Array in _points:
		_xs.append(point[0])
