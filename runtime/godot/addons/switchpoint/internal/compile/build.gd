extends RefCounted
## What the nodes of one tree share while they are compiled.

const SpDeclarations := preload("declarations.gd")
const SpFormulaCompiler := preload("../formulas/formula_compiler.gd")
const SpFormulaKey := preload("../keys/formula_key.gd")
const SpKey := preload("../keys/key.gd")
const SpKeyDefinition := preload("../format/key_definition.gd")
const SpLayout := preload("../state/layout.gd")
const SpPlace := preload("place.gd")
const SpRefusal := preload("../nodes/parts/refusal.gd")
const SpScope := preload("../keys/scope.gd")
const SpValues := preload("../format/values.gd")

var declared: SpDeclarations
var layout: SpLayout
## The claims under utility nodes that have been compiled so far.
var refusals: Array[SpRefusal] = []
## By the method that the NPC must have, those that it may have beside it.
var methods := {}

var _timers := {}
var _cleanups := {}


func _init(declarations: SpDeclarations, slots: SpLayout) -> void:
	declared = declarations
	layout = slots


func formulas(scope: SpScope) -> SpFormulaCompiler:
	return SpFormulaCompiler.new(scope, layout, declared.actions)


func counter(place: SpPlace, name: String, most := SpValues.MAX_SAFE_INTEGER) -> int:
	return layout.counter(place.instance + "." + name, place.instance, most)


func choice(place: SpPlace, name: String, labels: Array) -> int:
	return layout.choice(place.instance + "." + name, place.instance, labels)


func time(place: SpPlace, name: String) -> int:
	return layout.time(place.instance + "." + name, place.instance)


func object(place: SpPlace, name: String, kind: int) -> int:
	return layout.object(kind, place.instance + "." + name, place.instance)


## The cell of a cooldown timer that several nodes name.
func shared_timer(name: String) -> int:
	if name not in _timers:
		_timers[name] = layout.time("timer:" + name)
	return _timers[name]


## The cleanup nodes that write a key, each as its serial and its slot. The list is whole once the
## tree is compiled.
func cleanups_of(key: SpKey) -> Array:
	return _cleanups.get_or_add(key.origin(), [])


## Reads a node's `bind`. A parameter that is bound to a key is that key, and one that is bound to
## any other formula is read-only. The rest are the node's own keys if it `can_write`.
func bind(place: SpPlace, params: Dictionary[String, SpKeyDefinition], can_write: bool) -> SpScope:
	var fields := place.fields.object("bind")
	for name: String in fields.source:
		if name not in params:
			fields.report(SpValues.unknown("parameter", name), [name])
	var keys: Dictionary[String, SpKey] = {}
	var compiler := formulas(place.scope)
	for name: String in params:
		var definition := params[name]
		var bound := compiler.read_argument(fields, name, definition) if fields.has(name) else null
		if fields.is_formula(name):
			keys[name] = bound.key if bound.key else SpFormulaKey.new(definition, bound)
		elif can_write:
			var own_name := place.instance + "." + name
			keys[name] = SpScope.declare(layout, own_name, definition, place.instance, bound)
		else:
			var is_given: bool = bound != null and bound.literal != null
			keys[name] = SpKey.new(definition, bound.literal if is_given else definition.initial)
	return declared.scope.with_params(layout, params, keys)
