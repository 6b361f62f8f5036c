extends RefCounted
## Exact conversions between floats and decimal text. Godot's own can be off by a bit, which would
## change a fingerprint or break a tie otherwise than the other runtimes do.
##
## A decimal here is [digits, point]: the value 0.digits times ten to the point, with no zero at
## either end of the digits.

const LIMB := 1_000_000_000
const FRACTION_BITS := 52
const INFINITY_BITS := 0x7FF << FRACTION_BITS
## A float holds this many digits, and this power of ten, exactly.
const EXACT_DIGITS := 15
const EXACT_POWER := 22


## The float nearest to digits with an optional point and exponent, but no sign.
static func parse(text: String) -> float:
	var parts := text.to_lower().split("e")
	var whole := parts[0].get_slice(".", 0)
	var all := parts[0].replace(".", "")
	var digits := all.lstrip("0")
	var exponent := _exponent(parts[1]) if parts.size() > 1 else 0
	return _nearest(digits.rstrip("0"), whole.length() - all.length() + digits.length() + exponent)


## As JavaScript writes it, with the fewest digits that tell it from every other float.
static func to_text(number: float) -> String:
	if is_nan(number):
		return "NaN"
	if number < 0.0:
		return "-" + to_text(-number)
	if is_inf(number):
		return "Infinity"
	if number < 1e15 and number == floorf(number):
		return str(int(number))
	var shortest := _shortest(number)
	var digits: String = shortest[0]
	var point: int = shortest[1]
	if point > 21 or point < -5:
		var mantissa := digits.insert(1, ".").trim_suffix(".")
		return "%se%+d" % [mantissa, point - 1]
	if point <= 0:
		return "0." + "0".repeat(-point) + digits
	return digits.rpad(point, "0").insert(point, ".").trim_suffix(".")


static func _exponent(text: String) -> int:
	var digits := text.lstrip("+-0")
	var size := LIMB if digits.length() > 9 else digits.to_int()
	return -size if text.begins_with("-") else size


static func _nearest(digits: String, point: int) -> float:
	if digits.is_empty() or point < -330:
		return 0.0
	if point > 310:
		return INF
	var head := digits.left(18)
	var power := point - head.length()
	if digits.length() <= EXACT_DIGITS and absi(power) <= EXACT_POWER:
		var scale := 1.0
		for _step: int in absi(power):
			scale *= 10.0
		return head.to_int() / scale if power < 0 else head.to_int() * scale
	var half := power >> 1
	var bits := _bits_of(head.to_int() * pow(10.0, half) * pow(10.0, power - half))
	while bits > 0 and not _rounds_above(digits, point, bits - 1):
		bits -= 1
	while bits < INFINITY_BITS and _rounds_above(digits, point, bits):
		bits += 1
	return PackedInt64Array([bits]).to_byte_array().decode_double(0)


## Whether a decimal is nearer to the next float than to this one. A tie goes to the even one.
static func _rounds_above(digits: String, point: int, bits: int) -> bool:
	var middle := _expand(bits, 1)
	if point != middle[1]:
		return point > middle[1]
	return digits > middle[0] or (digits == middle[0] and bits & 1 == 1)


static func _shortest(number: float) -> Array:
	var bits := _bits_of(number)
	var exact := _expand(bits, 0)
	var digits: String = exact[0]
	var point: int = exact[1]
	# Trailing zeros are dropped, so only the tiniest floats need fewer digits to be tried.
	for count: int in range(EXACT_DIGITS if bits >> FRACTION_BITS > 0 else 1, digits.length()):
		var below := digits.left(count).to_int()
		var rest := digits.substr(count)
		var is_up := rest > "5" or (rest == "5" and below & 1 == 1)
		for rounded: int in [below + 1, below] if is_up else [below, below + 1]:
			var text := str(rounded)
			var place := point + text.length() - count
			if _nearest(text.rstrip("0"), place) == number:
				return [text.rstrip("0"), place]
	return exact


## The exact decimal of a float, or with a `half` of 1, of the point midway to the next.
static func _expand(bits: int, half: int) -> Array:
	var biased := bits >> FRACTION_BITS
	var fraction := bits & ((1 << FRACTION_BITS) - 1)
	var mantissa := 2 * (fraction | (mini(biased, 1) << FRACTION_BITS)) + half
	var power := maxi(biased, 1) - 1076
	var limbs := PackedInt64Array()
	_carry_into(limbs, mantissa)
	# To halve is to multiply by five and move the point.
	var base := 5 if power < 0 else 2
	for left: int in range(absi(power), 0, -12):
		var factor := base ** mini(left, 12)
		var carry := 0
		for index: int in limbs.size():
			carry += limbs[index] * factor
			limbs[index] = carry % LIMB
			carry /= LIMB
		_carry_into(limbs, carry)
	var digits := ""
	for limb: int in limbs:
		digits = str(limb).lpad(9, "0") + digits
	digits = digits.lstrip("0")
	return [digits.rstrip("0"), digits.length() + mini(power, 0)]


static func _carry_into(limbs: PackedInt64Array, carry: int) -> void:
	while carry > 0:
		limbs.append(carry % LIMB)
		carry /= LIMB


static func _bits_of(number: float) -> int:
	return PackedFloat64Array([number]).to_byte_array().decode_s64(0)
