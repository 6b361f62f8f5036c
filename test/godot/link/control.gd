extends SceneTree
## Answers each line of JSON from the port on the command line with one line, and ends with it.

var _control := StreamPeerTCP.new()
var _unread := PackedByteArray()


func _initialize() -> void:
	_control.connect_to_host("127.0.0.1", int(OS.get_cmdline_user_args()[-1]))


func _process(_delta: float) -> bool:
	_control.poll()
	if _control.get_status() != StreamPeerTCP.STATUS_CONNECTED:
		return _control.get_status() != StreamPeerTCP.STATUS_CONNECTING
	_control.set_no_delay(true)
	_unread.append_array(_control.get_data(_control.get_available_bytes())[1])
	if _unread and _unread[-1] == "\n".unicode_at(0):
		var answer: Variant = _answer(Switchpoint.from_json(_unread.get_string_from_utf8()))
		_unread.clear()
		_control.put_data((Switchpoint.to_json(answer) + "\n").to_utf8_buffer())
	return false


func _answer(_request: Dictionary) -> Dictionary:
	return {}
