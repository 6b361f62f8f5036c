@tool
extends RefCounted
## Splits a formula into its parts.

enum { NUMBER = 1, TEXT, SYMBOL, NAME, STRAY, END }

const MAX_PARTS := 1000
## The groups are numbered as the kinds are.
const PATTERN := (
	r"\G[\t-\r\p{Z}\x{FEFF}]*+(?:((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?)"
	+ "|(\"[^\"]*\"|'[^']*')"
	+ r"|([<>=!]=|&&|\|\||[-+*/%<>!(),.]|(?:and|or|not|true|false)(?![\p{L}\p{M}\p{N}_]))"
	+ r"|([\p{L}_][\p{L}\p{M}\p{N}_]*)|(.))"
)

static var _pattern := RegEx.create_from_string(PATTERN)


## Each as [kind, text, offset], and last of all END. It stops past MAX_PARTS.
static func split(source: String) -> Array[Array]:
	var tokens: Array[Array] = []
	var found := _pattern.search(source)
	while found and tokens.size() < MAX_PARTS:
		var kind: int = NUMBER
		while found.get_start(kind) < 0:
			kind += 1
		tokens.append([kind, found.get_string(kind), found.get_start(kind)])
		found = _pattern.search(source, found.get_end())
	tokens.append([END, "", source.length()])
	return tokens


## Those of functions and fields too. None for anything but text.
static func names_in(formula: Variant) -> Array[String]:
	var names: Array[String] = []
	if formula is String:
		for token: Array in split(formula):
			if token[0] == NAME:
				names.append(token[1])
	return names
