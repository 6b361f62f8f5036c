extends RefCounted
## What tells a tree's nodes from one another, and from those of an edited tree. Fingerprints are
## worked out when asked for, and kept.

const SpDeclarations := preload("../compile/declarations.gd")
const SpFingerprint := preload("fingerprint.gd")
const SpLayout := preload("../state/layout.gd")
const SpOutlined := preload("outlined.gd")
const SpPlace := preload("../compile/place.gd")
const SpReader := preload("../format/reader.gd")
const SpSlot := preload("../state/slot.gd")
const SpTreeNode := preload("../nodes/tree_node.gd")
const SpValues := preload("../format/values.gd")

const IGNORED_FIELDS: Array[String] = ["id", "note", "script", "differs", "disabled", "children"]
## The numbers that a designer tunes. A node without a firm id is known by its other fields.
const TUNED_FIELDS: Array[String] = [
	"weight", "seconds", "count", "attempts", "max", "probability", "within", "succeedOn", "failOn",
	"transitions"
]
## After an edit to one of these, a node starts afresh. Some types have one more.
const IDENTITY_FIELDS := ["type", "case", "action", "decision", "tree", "bind", "name"]
const MORE_IDENTITY := {"claim": ["per"], "on": ["event"], "send": ["event"]}

var tree_name: Variant
var layout: SpLayout
var running_cell: int
## By instance, parents first.
var nodes: Dictionary[String, SpOutlined] = {}
## The root, if there is one.
var top: Array[SpOutlined] = []
## As a set, the names of the tree's callbacks.
var callbacks := {}

var _revision := -1
# By reader, since a subtree's nodes come up once for each use.
var _contents := {}
var _identities := {}
var _branches := {}
var _marks := {}


func _init(
	compiled: Dictionary[String, SpTreeNode], slots: SpLayout, declared: SpDeclarations
) -> void:
	layout = slots
	var numbered := _numbered_nodes(declared)
	for instance: String in compiled:
		var each := SpOutlined.new()
		each.node = compiled[instance]
		each.place = each.node.place
		each.serial = nodes.size() + 1
		each.is_numbered = each.place.fields in numbered
		var above := each.place.parent
		if above and above.instance in nodes:
			each.parent = above.instance
		if above and above.type == "utility":
			var decision := declared.decisions[above.definition.decision]
			each.option = decision.by_id[each.place.definition.case]
		siblings_of(each).append(each)
		nodes[instance] = each
		if each.callback():
			callbacks[each.callback()] = true


## Itself included.
func siblings_of(node: SpOutlined) -> Array[SpOutlined]:
	return nodes[node.parent].children if node.parent else top


## Changes with any edit to the nodes or the slots.
func revision() -> int:
	if _revision < 0:
		var signatures: Array[int] = []
		for instance: String in nodes:
			signatures.append(SpFingerprint.of([instance, signature(nodes[instance])]))
		var shapes: Array[int] = []
		for slot: SpSlot in layout.slots:
			var shape: Variant = null
			if slot.kind == SpSlot.KEY or slot.kind == SpSlot.CHOICE:
				shape = slot.definition.shape() if slot.definition else slot.labels
			shapes.append(SpFingerprint.of([slot.name, shape]))
		_revision = SpFingerprint.of([top.map(_branch), signatures, shapes])
	return _revision


## A hash of the fields that decide what a node's state means.
func signature(node: SpOutlined) -> int:
	var place := node.place
	if place.fields not in _identities:
		var names: Array = IDENTITY_FIELDS + MORE_IDENTITY.get(place.type, [])
		_identities[place.fields] = SpFingerprint.of(SpValues.pick(place.definition, names))
	var more: Array = []
	if place.type == "custom":
		# Its scratch may hold its children's places.
		for child: SpOutlined in node.children:
			more.append(child.place.id)
	elif place.type == "cleanup":
		# One that no longer writes a key must end, or the key would stay as it is.
		more = SpFingerprint.sorted(place.definition.get("values", {}).keys())
	elif place.type == "subtree" and place.definition.get("memory", false):
		# One that no longer remembers must lose what its parameters held.
		more = ["memory"]
	var list_name: Variant = node.option.list_name if node.option else null
	return SpFingerprint.of([_identities[place.fields], list_name, more])


## All that a snapshot says of a node.
func print_of(node: SpOutlined) -> Dictionary:
	var result := {"parent": node.parent} if node.parent else {}
	result["signature"] = signature(node)
	if node.is_numbered:
		result["loose"] = "numbered"
		result["marks"] = marks(node).duplicate()
	return result


## Fingerprints that tell a node from its siblings without its id, the surest first.
func marks(node: SpOutlined) -> Array:
	if node not in _marks:
		_mark(siblings_of(node))
	return _marks[node]


func _mark(siblings: Array[SpOutlined]) -> void:
	var branches := siblings.map(_branch)
	var kinds: Array = []
	var branch_counts := {}
	var kind_counts := {}
	# For each count of the first branches, and of the last, a fingerprint of them.
	var before: Array[int] = [0]
	var after: Array[int] = [0]
	for index: int in siblings.size():
		kinds.append(_content(siblings[index].place)[0])
		branch_counts[branches[index]] = branch_counts.get(branches[index], 0) + 1
		kind_counts[kinds[index]] = kind_counts.get(kinds[index], 0) + 1
		before.append(SpFingerprint.of([before[-1], branches[index]]))
		after.append(SpFingerprint.of([after[-1], branches[-1 - index]]))
	for index: int in siblings.size():
		var own: Array = []
		if branch_counts[branches[index]] == 1:
			own.append(branches[index])
		if kind_counts[kinds[index]] == 1:
			own.append(kinds[index])
		# A node between unchanged siblings is taken to be the same one, edited.
		var around := [before[index], after[-2 - index]]
		_marks[siblings[index]] = (
			own + [SpFingerprint.of(around + [kinds[index]]), SpFingerprint.of(around)]
		)


## Of a node's own fields: those that no designer tunes, and all.
func _content(place: SpPlace) -> Array:
	if place.fields not in _contents:
		var untuned := {}
		var tuned := {}
		for name: String in place.definition:
			if name not in IGNORED_FIELDS:
				(tuned if name in TUNED_FIELDS else untuned)[name] = place.definition[name]
		var kind := SpFingerprint.of(untuned)
		_contents[place.fields] = [kind, SpFingerprint.of([kind, tuned])]
	return _contents[place.fields]


## Of a node and all under it. Children come first, so that this need not recurse.
func _branch(node: SpOutlined) -> int:
	if _branches.is_empty():
		var all := nodes.values()
		all.reverse()
		for each: SpOutlined in all:
			_branches[each] = SpFingerprint.of(
				[_content(each.place)[1], SpValues.pick(_branches, each.children)]
			)
	return _branches[node]


## As a set of readers, those whose ids count up in reading order, in the trees where all such ids
## do. An export leaves gaps for disabled nodes, and may put a library's name first: `combat/n1`.
func _numbered_nodes(declared: SpDeclarations) -> Dictionary:
	var pattern := RegEx.create_from_string(r"(?:^|/)n([0-9]{1,9})\z")
	var numbered := {}
	for tree: SpReader in declared.trees.values():
		var found := {}
		var last := -1
		var left: Array[SpReader] = [tree.object("root")]
		while left:
			var node: SpReader = left.pop_back()
			var children := node.list("children").duplicate()
			children.reverse()
			left.append_array(children)
			var number := pattern.search(node.text("id"))
			if not number:
				continue
			if number.get_string(1).to_int() <= last:
				found.clear()
				break
			last = number.get_string(1).to_int()
			found[node] = true
		numbered.merge(found)
	return numbered
