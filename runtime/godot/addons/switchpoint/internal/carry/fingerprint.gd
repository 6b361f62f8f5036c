extends RefCounted
## A 32-bit hash that is the same for equal JSON, whatever the order of its fields. Snapshots hold
## these, so every runtime must give the same. Texts count in UTF-16, as JavaScript's do.

const SpDecimal := preload("../json/decimal.gd")

enum { NOTHING, WORD, TEXT, LITERAL, LIST, OBJECT }


static func of(json: Variant) -> int:
	var words := PackedInt64Array()
	# A packed array among these is the name of a field.
	var left: Array = [json]
	while left:
		var next: Variant = left.pop_back()
		match typeof(next):
			TYPE_INT, TYPE_FLOAT when next >= 0 and next <= 0xFFFFFFFF and next == int(next):
				words.append_array([WORD, int(next)])
			TYPE_PACKED_INT64_ARRAY:
				words.append_array(next)
			TYPE_STRING, TYPE_STRING_NAME:
				words.append(TEXT)
				words.append_array(_counted(next))
			TYPE_INT, TYPE_FLOAT, TYPE_BOOL:
				words.append(LITERAL)
				words.append_array(_counted(str(next) if next is bool else SpDecimal.to_text(next)))
			TYPE_ARRAY:
				words.append_array([LIST, next.size()])
				for index: int in next.size():
					left.append(next[-1 - index])
			TYPE_DICTIONARY:
				words.append_array([OBJECT, next.size()])
				var names := sorted(next.keys())
				names.reverse()
				for name: String in names:
					left.append_array([next[name], _counted(name)])
			_:
				words.append(NOTHING)
	var result := 0x811C9DC5
	for word: int in words:
		var mixed := result ^ word
		# Times 0x9E3779B1, in halves so that nothing overflows.
		result = (mixed * 0x79B1 + (((mixed * 0x9E37) & 0xFFFF) << 16)) & 0xFFFFFFFF
		result ^= result >> 15
	return result


## In JavaScript's order.
static func sorted(texts: Array) -> Array:
	var pairs: Array[Array] = []
	for text: String in texts:
		pairs.append([Array(_counted(text).slice(1)), text])
	pairs.sort()
	var result: Array = []
	for pair: Array in pairs:
		result.append(pair[1])
	return result


## Its length, and then its units.
static func _counted(text: String) -> PackedInt64Array:
	var bytes := text.to_utf16_buffer()
	var units := PackedInt64Array([bytes.size() >> 1])
	for at: int in range(0, bytes.size(), 2):
		units.append(bytes.decode_u16(at))
	return units
