extends Logger
## Keeps the messages of `push_error`, which take the place of exceptions.

var messages: Array[String] = []


func _log_error(_function, _file, _line, code, rationale, _notify, type, _backtraces) -> void:
	if type == ERROR_TYPE_ERROR:
		messages.append(rationale if rationale else code)
