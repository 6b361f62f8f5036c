extends RefCounted
## Checks the options that a game passes, so that a misspelt one is never ignored. Null counts as
## left out.

const SpValues := preload("values.gd")

const TEXT := [TYPE_STRING, TYPE_STRING_NAME]


## Why they cannot be used, or "". `kinds` has the types that each may have.
static func refusal(options: Dictionary, kinds: Dictionary) -> String:
	for name: Variant in options:
		if name not in kinds:
			return 'There is no option "%s". Use %s.' % [name, ", ".join(kinds.keys())]
		if options[name] != null and typeof(options[name]) not in kinds[name]:
			var found := SpValues.describe(options[name])
			return (
				'The option "%s" must be of the type %s, but is %s.'
				% [name, type_string(kinds[name][0]), found]
			)
	return ""


static func given(options: Dictionary, name: String, fallback: Variant) -> Variant:
	return fallback if options.get(name) == null else options[name]
