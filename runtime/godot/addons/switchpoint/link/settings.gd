extends RefCounted
## Where a game that is given no pairing code in its own code finds one.

const DEFAULT_PORT := 7417


## The setting "code" or "port", from the command line or else the environment, or "". A release
## build has none, so nothing that a player does can open the link.
static func find(name: String) -> String:
	if not OS.is_debug_build() or Engine.is_editor_hint():
		return ""
	var flag := "--switchpoint-%s=" % name
	for argument: String in OS.get_cmdline_user_args() + OS.get_cmdline_args():
		if argument.begins_with(flag):
			return argument.trim_prefix(flag).strip_edges()
	return OS.get_environment(variable_of(name)).strip_edges()


static func variable_of(name: String) -> String:
	return "SWITCHPOINT_" + name.to_upper()
