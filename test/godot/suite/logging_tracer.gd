extends SwitchpointTracer
## Writes a step's events down as the cases spell them.

const STATUSES := {
	"success": Switchpoint.Status.SUCCESS,
	"failure": Switchpoint.Status.FAILURE,
	"running": Switchpoint.Status.RUNNING,
}

var seen: Dictionary
var forced: Dictionary


func _enter(node: TracedNode) -> void:
	_log(["enter", node.instance])


func _force(node: TracedNode, halt_node: Callable) -> Variant:
	if node.instance != forced.get("node"):
		return null
	if forced.get("halt"):
		halt_node.call()
	return STATUSES.get(forced.get("result"))


func _exit(node: TracedNode, status: Switchpoint.Status) -> void:
	_log(["exit", node.instance, STATUSES.find_key(status)])


func _halt(node: TracedNode) -> void:
	_log(["halt", node.instance])


func _transition(node: TracedNode, index: int) -> void:
	_log(["transition", node.instance, str(index)])


func _decide(trace: Dictionary) -> void:
	_log(["decide", trace.decision, trace.previous, trace.choice, trace.kept_by])
	var decided := {"choice": trace.choice if trace.choice else null}
	for name in ["failed", "params"]:
		if name in trace:
			decided[name] = trace[name]
	seen.decided.append(decided)


func _claim(node: TracedNode, trace: Dictionary) -> void:
	_log(["claim", node.instance])
	seen.claimed.append({
		"name": trace.name,
		"record": trace.record,
		"max": trace.max,
		"isTaken": trace.is_taken,
		"holders": trace.holders.map(func(holder): return holder.npc.name),
	})


func _problem(problem: Dictionary) -> void:
	_log(["problem", problem.path])


func _log(words: Array) -> void:
	seen.trace.append(" ".join(words.map(func(word): return word if word else "-")))
