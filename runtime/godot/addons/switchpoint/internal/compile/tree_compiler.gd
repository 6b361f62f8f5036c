extends RefCounted
## Compiles one tree. It takes one frame of the stack for each level.

const SpActionNode := preload("../nodes/game/action_node.gd")
const SpBuild := preload("build.gd")
const SpChanceNode := preload("../nodes/decorators/chance_node.gd")
const SpClaimNode := preload("../nodes/decorators/claim_node.gd")
const SpCleanupNode := preload("../nodes/decorators/cleanup_node.gd")
const SpCompiledTree := preload("compiled_tree.gd")
const SpConditionNode := preload("../nodes/leaves/condition_node.gd")
const SpCooldownNode := preload("../nodes/decorators/cooldown_node.gd")
const SpCustomNode := preload("../nodes/game/custom_node.gd")
const SpDeclarations := preload("declarations.gd")
const SpDelayNode := preload("../nodes/decorators/delay_node.gd")
const SpGameConditionNode := preload("../nodes/game/game_condition_node.gd")
const SpGuardNode := preload("../nodes/decorators/guard_node.gd")
const SpIfNode := preload("../nodes/composites/if_node.gd")
const SpKey := preload("../keys/key.gd")
const SpLayout := preload("../state/layout.gd")
const SpLimitNode := preload("../nodes/decorators/limit_node.gd")
const SpLoopNode := preload("../nodes/decorators/loop_node.gd")
const SpOnNode := preload("../nodes/decorators/on_node.gd")
const SpOrderedNode := preload("../nodes/composites/ordered_node.gd")
const SpParallelNode := preload("../nodes/composites/parallel_node.gd")
const SpPlace := preload("place.gd")
const SpRandomNode := preload("../nodes/composites/random_node.gd")
const SpReader := preload("../format/reader.gd")
const SpResultNode := preload("../nodes/decorators/result_node.gd")
const SpResumingNode := preload("../nodes/composites/resuming_node.gd")
const SpScope := preload("../keys/scope.gd")
const SpSendNode := preload("../nodes/leaves/send_node.gd")
const SpSetNode := preload("../nodes/leaves/set_node.gd")
const SpShuffledNode := preload("../nodes/composites/shuffled_node.gd")
const SpStateMachineNode := preload("../nodes/composites/state_machine_node.gd")
const SpSubtreeNode := preload("../nodes/leaves/subtree_node.gd")
const SpTimeoutNode := preload("../nodes/decorators/timeout_node.gd")
const SpTracedNode := preload("../nodes/traced_node.gd")
const SpTreeNode := preload("../nodes/tree_node.gd")
const SpUtilityNode := preload("../nodes/composites/utility_node.gd")
const SpWaitNode := preload("../nodes/leaves/wait_node.gd")

const LEAVES := {
	"condition": SpConditionNode,
	"action": SpActionNode,
	"wait": SpWaitNode,
	"set": SpSetNode,
	"send": SpSendNode,
	"subtree": SpSubtreeNode,
}
const DECORATORS := {
	"guard": SpGuardNode,
	"chance": SpChanceNode,
	"on": SpOnNode,
	"claim": SpClaimNode,
	"cleanup": SpCleanupNode,
	"invert": SpResultNode,
	"succeed": SpResultNode,
	"fail": SpResultNode,
	"repeat": SpLoopNode,
	"retry": SpLoopNode,
	"timeout": SpTimeoutNode,
	"cooldown": SpCooldownNode,
	"delay": SpDelayNode,
	"limit": SpLimitNode,
}
const COMPOSITES := {
	"selector": SpOrderedNode,
	"sequence": SpOrderedNode,
	"if": SpIfNode,
	"utility": SpUtilityNode,
	"parallel": SpParallelNode,
	"random": SpRandomNode,
	"stateMachine": SpStateMachineNode,
	"custom": SpCustomNode,
}

var tree := SpCompiledTree.new()

var _kinds := LEAVES.merged(DECORATORS).merged(COMPOSITES)
var _types := _kinds.keys()
var _build: SpBuild
var _is_traced: bool
var _checked: Variant


## With a set of what has been `checked`, it only looks for problems, and so reads a subtree again
## only for a use that could give it others.
func _init(
	declared: SpDeclarations, name: Variant, is_traced: bool, checked: Variant = null
) -> void:
	_is_traced = is_traced
	_checked = checked
	tree.name = name
	tree.layout = declared.layout.fork() if checked == null else SpLayout.new()
	tree.running_cell = tree.layout.counter("root:running", "", 1)
	tree.scope = declared.scope
	_build = SpBuild.new(declared, tree.layout)
	tree.methods = _build.methods
	if name != null:
		tree.scope = declared.declare_all(tree.layout, declared.tree_params[name], "root:")
		var root := _root_of(name, tree.scope)
		tree.root = _compile(root, tree.scope, null, "") if root else SpTreeNode.new()
	if checked == null:
		tree.index_cells()


## Null where there is nothing to compile.
func _root_of(name: String, scope: SpScope) -> SpReader:
	if _checked != null:
		var use: Array = [name]
		for key: SpKey in scope.params.values():
			var is_listed: bool = (
				key.definition.texts != null or not key.definition.fields.is_empty()
			)
			var listed := key.definition if is_listed else null
			use.append([key.is_writable, key.can_be_timed, key.definition.of != null, listed])
		if use in _checked:
			return null
		_checked[use] = true
	var fields := _build.declared.trees[name]
	return fields.object("root") if fields.has("root") else null


func _compile(fields: SpReader, scope: SpScope, parent: SpPlace, prefix: String) -> SpTreeNode:
	var node := _create(fields, scope, parent, prefix)
	var place := node.place
	for child: SpReader in fields.list("children"):
		node.children.append(_compile(child, scope, place, prefix))
	var count := node.children.size()
	if place.type in LEAVES and count > 0:
		fields.report("This node cannot have children.")
	elif place.type in DECORATORS and count != 1:
		fields.report("This node needs exactly one child, but has %d." % count)
	if not fields.problem():
		node.build(_build)
	if node is SpSubtreeNode and not fields.problem():
		var root := _root_of(fields.text("tree"), node.scope)
		var inner := (
			_compile(root, node.scope, place, place.instance + "/") if root else SpTreeNode.new()
		)
		node.children.append(inner)
	node.last_serial = tree.nodes.size()
	if _is_traced:
		tree.nodes[place.instance] = SpTracedNode.new(node)
		return tree.nodes[place.instance]
	return node


func _create(fields: SpReader, scope: SpScope, parent: SpPlace, prefix: String) -> SpTreeNode:
	fields.require("type")
	fields.allow(["label", "note", "script", "differs", "case", "weight"])
	if fields.flag("disabled"):
		fields.report("This node is disabled. Load a brain as the editor exports it.", ["disabled"])
	var place := SpPlace.new()
	place.id = fields.text("id")
	place.instance = prefix + place.id
	place.type = fields.choice("type", _types)
	place.definition = fields.source
	place.parent = parent
	place.scope = scope
	place.fields = fields
	var kind: GDScript = _kinds[place.type]
	if kind == SpOrderedNode:
		kind = _ordered_kind(fields)
	elif kind == SpConditionNode and fields.has("call"):
		kind = SpGameConditionNode
	var node: SpTreeNode = kind.new()
	node.place = place
	tree.nodes[place.instance] = node
	place.serial = tree.nodes.size()
	return node


func _ordered_kind(fields: SpReader) -> GDScript:
	var is_sequence := fields.text("type") == "sequence"
	var resumes := (
		is_sequence and fields.choice("resume", ["never", "afterFailure", "always"]) != "never"
	)
	if fields.choice("order", ["listed", "shuffled"]) == "listed":
		return SpResumingNode if resumes else SpOrderedNode
	if resumes:
		fields.report("A shuffled sequence cannot resume: it draws a new order each time.", ["resume"])
	return SpShuffledNode
