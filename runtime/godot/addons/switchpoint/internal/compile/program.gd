extends RefCounted
## A compiled brain, shared by all its agents.

const SpCompiledTree := preload("compiled_tree.gd")
const SpDeclarations := preload("declarations.gd")
const SpHost := preload("../state/host.gd")
const SpJsonParser := preload("../json/json_parser.gd")
const SpOutline := preload("../carry/outline.gd")
const SpReader := preload("../format/reader.gd")
const SpTreeCompiler := preload("tree_compiler.gd")
const SpTreeSizes := preload("tree_sizes.gd")
const SpValues := preload("../format/values.gd")
const SpVariants := preload("../format/variants.gd")

const FORMAT := "switchpoint-brain"
const VERSION := 2.0

## Why the text was refused, and where. Nothing else may be used then.
var error := ""
var name := ""
## The file, with the variant's numbers written in.
var json: Dictionary
var declared: SpDeclarations
## Null for a brain without trees.
var main_tree: Variant = null

var _file: SpReader
var _plain_trees := {}
var _traced_trees := {}


## Takes JSON, as text or parsed.
func _init(source: Variant, variant: String, host: SpHost) -> void:
	var parser := SpJsonParser.new()
	var parsed: Variant = parser.parse(source) if source is String else source
	if parsed is Dictionary:
		json = parsed
		_file = SpReader.new(json)
		_read(variant, host)
		error = _file.problem()
	elif parser.error:
		error = parser.error
	else:
		error = "(top level): A brain is an object, but this is %s." % SpValues.describe(parsed)


## Expands a tree the first time that it is asked for. Its traced and plain forms have the same
## layout, so an agent can switch at any tick.
func tree(tree_name: Variant, is_traced := false) -> SpCompiledTree:
	var cache := _traced_trees if is_traced else _plain_trees
	if tree_name not in cache:
		cache[tree_name] = SpTreeCompiler.new(declared, tree_name, is_traced).tree
	return cache[tree_name]


func outline_of(compiled: SpCompiledTree) -> SpOutline:
	if not compiled.outline:
		compiled.outline = SpOutline.new(compiled.nodes, compiled.layout, declared)
		compiled.outline.tree_name = compiled.name
		compiled.outline.running_cell = compiled.running_cell
	return compiled.outline


func _read(variant: String, host: SpHost) -> void:
	_read_header()
	if variant and not _file.problem():
		var variants := _file.object("variants")
		if variants.has(variant):
			SpVariants.apply(json, variants.object(variant))
		else:
			variants.report(SpValues.unknown("variant", variant))
	if _file.problem():
		return
	declared = SpDeclarations.new(_file, host, SpTreeSizes.new(_file).actions)
	if declared.trees:
		main_tree = declared.trees.keys()[0]
	if _file.has("main"):
		main_tree = _file.text("main")
		if main_tree not in declared.trees:
			_file.report(SpValues.unknown("tree", main_tree), ["main"])
	var checked := {}
	for tree_name: String in declared.trees:
		if not _file.problem():
			SpTreeCompiler.new(declared, tree_name, false, checked)
	_file.report_unknown_fields()


func _read_header() -> void:
	var format: Variant = _file.raw("format")
	var version: Variant = _file.raw("version")
	if is_same(format, "switchpoint-project"):
		_file.report("This is a project. Export it first, and load the brain.", ["format"])
	elif not is_same(format, FORMAT):
		_file.report('This is not a Switchpoint brain: "format" must be "%s".' % FORMAT, ["format"])
	elif not is_same(version, VERSION):
		var is_newer: bool = version is float and version > VERSION
		var advice := "Update the addon." if is_newer else "Export the project again."
		var found := SpValues.describe(version)
		_file.report(
			"This addon reads version %d, not %s. %s" % [VERSION, found, advice], ["version"]
		)
	name = _file.text("name")
	_file.allow(["$schema", "note", "writtenVariant"])
	_file.object("variants").allow(_file.object("variants").source.keys())
