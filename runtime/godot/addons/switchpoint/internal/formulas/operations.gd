extends RefCounted
## The operators and functions that work on their operands' values, with JavaScript's results.
## What is made from an unset vector is unset, and a missing z counts as 0.

const SpValues := preload("../format/values.gd")

const N := "number"
const V := "vector"
const B := "boolean"
## By name, each form as the types that it takes, the type that it gives and its function here.
const FORMS := {
	"+": [[[N, N], N, &"add"], [[V, V], V, &"add_vectors"]],
	"-": [[[N, N], N, &"subtract"], [[V, V], V, &"subtract_vectors"]],
	"*": [[[N, N], N, &"multiply"], [[V, N], V, &"scale"], [[N, V], V, &"scale_after"]],
	"/": [[[N, N], N, &"divide"], [[V, N], V, &"divide_vector"]],
	"%": [[[N, N], N, &"remainder"]],
	"-x": [[[N], N, &"negate"], [[V], V, &"negate_vector"]],
	"<": [[[N, N], B, &"is_less"]],
	"<=": [[[N, N], B, &"is_at_most"]],
	">": [[[N, N], B, &"is_more"]],
	">=": [[[N, N], B, &"is_at_least"]],
	"==": [
		[[N, N], B, &"is_equal"],
		[[B, B], B, &"is_equal"],
		[["string", "string"], B, &"is_equal"],
		[["ref", "ref"], B, &"is_same_ref"],
	],
	"!=": [
		[[N, N], B, &"is_unequal"],
		[[B, B], B, &"is_unequal"],
		[["string", "string"], B, &"is_unequal"],
		[["ref", "ref"], B, &"is_other_ref"],
	],
	"not": [[[B], B, &"opposite"]],
	"min": [[[N, N], N, &"least"]],
	"max": [[[N, N], N, &"greatest"]],
	"abs": [[[N], N, &"magnitude"]],
	"clamp": [[[N, N, N], N, &"clamp_top"]],
	"lerp": [[[N, N, N], N, &"lerp_top"]],
	"floor": [[[N], N, &"round_down"]],
	"round": [[[N], N, &"round_half_up"]],
	"sqrt": [[[N], N, &"root"]],
	"pow": [[[N, N], N, &"power"]],
	"distance": [[[V, V], N, &"distance"]],
	"length": [[[V], N, &"length"]],
	"dot": [[[V, V], N, &"dot"]],
	"normalize": [[[V], V, &"normalize"]],
	"has": [
		[[V], B, &"is_set"],
		[["ref"], B, &"is_set"],
		[["string"], B, &"is_set"],
		[["list"], B, &"has_records"],
	],
}


static func add(a: float, b: float) -> float:
	return a + b


static func subtract(a: float, b: float) -> float:
	return a - b


static func multiply(a: float, b: float) -> float:
	return a * b


static func divide(a: float, b: float) -> float:
	return a / b


static func remainder(a: float, b: float) -> float:
	return fmod(a, b)


static func negate(a: float) -> float:
	return -a


static func is_less(a: float, b: float) -> bool:
	return a < b


static func is_at_most(a: float, b: float) -> bool:
	return a <= b


static func is_more(a: float, b: float) -> bool:
	return a > b


static func is_at_least(a: float, b: float) -> bool:
	return a >= b


static func is_equal(a: Variant, b: Variant) -> bool:
	return a == b


static func is_unequal(a: Variant, b: Variant) -> bool:
	return a != b


static func is_same_ref(a: Variant, b: Variant) -> bool:
	return SpValues.same(a, b)


static func is_other_ref(a: Variant, b: Variant) -> bool:
	return not SpValues.same(a, b)


static func opposite(a: bool) -> bool:
	return not a


## Unlike `minf`, it passes NaN on, and takes -0 to be below 0.
static func least(a: float, b: float) -> float:
	if a == b:
		return a if 1.0 / a < 0.0 else b
	return a if a < b or is_nan(a) else b


static func greatest(a: float, b: float) -> float:
	if a == b:
		return b if 1.0 / a < 0.0 else a
	return a if a > b or is_nan(a) else b


static func magnitude(a: float) -> float:
	return absf(a)


static func clamp_top(_state: RefCounted, stack: Array) -> float:
	var high: float = stack.pop_back()
	var low: float = stack.pop_back()
	return least(greatest(stack.pop_back(), low), high)


static func lerp_top(_state: RefCounted, stack: Array) -> float:
	var amount: float = stack.pop_back()
	var to: float = stack.pop_back()
	return between(stack.pop_back(), to, amount)


## Written out, since a compiler may fuse the two steps of `lerpf` and so round otherwise.
static func between(from: float, to: float, amount: float) -> float:
	return from + (to - from) * amount


static func round_down(a: float) -> float:
	return floorf(a)


static func round_half_up(a: float) -> float:
	var below := floorf(a)
	return ceilf(a) if a - below >= 0.5 else below


static func root(a: float) -> float:
	return sqrt(a)


static func power(a: float, b: float) -> float:
	return NAN if absf(a) == 1.0 and not is_finite(b) else pow(a, b)


static func is_set(a: Variant) -> bool:
	return a != "" if SpValues.is_text(a) else a != null


static func has_records(list: Array) -> bool:
	return not list.is_empty()


static func count(list: Array) -> float:
	return list.size()


static func part(a: Variant, axis: int) -> float:
	return a[axis] if a != null and axis < a.size() else 0.0


static func add_vectors(a: Variant, b: Variant, direction := 1.0) -> Variant:
	if a == null or b == null:
		return null
	var sum := PackedFloat64Array()
	for axis: int in maxi(a.size(), b.size()):
		sum.append(part(a, axis) + direction * part(b, axis))
	return sum


static func subtract_vectors(a: Variant, b: Variant) -> Variant:
	return add_vectors(a, b, -1.0)


static func scale(a: Variant, by: float, divisor := 1.0) -> Variant:
	if a == null:
		return null
	var scaled := PackedFloat64Array()
	for each: float in a:
		scaled.append(each * by / divisor)
	return scaled


static func scale_after(by: float, a: Variant) -> Variant:
	return scale(a, by)


static func divide_vector(a: Variant, by: float) -> Variant:
	return scale(a, 1.0, by)


static func negate_vector(a: Variant) -> Variant:
	return scale(a, -1.0)


static func dot(a: Variant, b: Variant) -> float:
	if a == null or b == null:
		return 0.0
	return a[0] * b[0] + a[1] * b[1] + part(a, 2) * part(b, 2)


## An unset place is infinitely far, so that "is it near?" is false.
static func length(a: Variant) -> float:
	return INF if a == null else sqrt(dot(a, a))


static func distance(a: Variant, b: Variant) -> float:
	if a == null or b == null:
		return INF
	var x: float = a[0] - b[0]
	var y: float = a[1] - b[1]
	var z := part(a, 2) - part(b, 2)
	return sqrt(x * x + y * y + z * z)


static func normalize(a: Variant) -> Variant:
	var size := length(a)
	return a if size == 0.0 else divide_vector(a, size)
