extends RefCounted
## The callbacks of every case. Each goes to the player.

var name: String
var on_call: Callable


func start_a(context): on_call.call("start", "a", context)
func start_b(context): on_call.call("start", "b", context)
func start_c(context): on_call.call("start", "c", context)
func start_d(context): on_call.call("start", "d", context)
func start_steer(context): on_call.call("start", "Steer", context)
func resume_a(context): on_call.call("resume", "a", context)
func resume_b(context): on_call.call("resume", "b", context)
func resume_c(context): on_call.call("resume", "c", context)
func resume_d(context): on_call.call("resume", "d", context)
func resume_steer(context): on_call.call("resume", "Steer", context)
func halt_a(context): on_call.call("halt", "a", context)
func halt_b(context): on_call.call("halt", "b", context)
func halt_c(context): on_call.call("halt", "c", context)
func halt_d(context): on_call.call("halt", "d", context)
func halt_steer(context): on_call.call("halt", "Steer", context)
func tick_a(context): return on_call.call("tick", "a", context)
func tick_b(context): return on_call.call("tick", "b", context)
func tick_c(context): return on_call.call("tick", "c", context)
func tick_d(context): return on_call.call("tick", "d", context)
func tick_steer(context): return on_call.call("tick", "Steer", context)
func check_ask(context): return on_call.call("", "ask", context)
