extends RefCounted
## A socket to the editor that never makes the game wait.

const SpWire := preload("wire.gd")

signal opened
signal received(text: String)
## The socket has ended, or could not be made. The editor `has_refused` the game's code or a message.
signal ended(has_refused: bool, reason: String)

const ADDRESS := "127.0.0.1"
const REFUSALS: Array[int] = [4001, 4002]
## Past this, the editor is not keeping up, and messages are dropped.
const MOST_UNSENT_BYTES := 1 << 18

var _peer: WebSocketPeer
var _is_open := false


## Does nothing while there is a socket.
func open(port: int) -> void:
	if _peer:
		return
	_peer = WebSocketPeer.new()
	_peer.inbound_buffer_size = SpWire.EDITOR_MESSAGE_BYTES
	_peer.outbound_buffer_size = MOST_UNSENT_BYTES + SpWire.GAME_MESSAGE_BYTES
	# So that the bytes run out before the count does, which Godot would log.
	_peer.max_queued_packets = MOST_UNSENT_BYTES >> 4
	if _peer.connect_to_url("ws://%s:%d" % [ADDRESS, port]) != OK:
		_peer = null


func poll() -> void:
	var peer := _peer
	if not peer:
		return
	peer.poll()
	if peer.get_ready_state() == WebSocketPeer.STATE_CLOSED:
		close()
		ended.emit(peer.get_close_code() in REFUSALS, peer.get_close_reason())
	elif peer.get_ready_state() == WebSocketPeer.STATE_OPEN and not _is_open:
		_is_open = true
		opened.emit()
	while peer == _peer and peer.get_available_packet_count() > 0:
		var bytes := peer.get_packet()
		if peer.was_string_packet():
			received.emit(bytes.get_string_from_utf8())


## Gives whether it went.
func send(message: Dictionary) -> bool:
	if not _peer or _peer.get_ready_state() != WebSocketPeer.STATE_OPEN:
		return false
	if _peer.get_current_outbound_buffered_amount() > MOST_UNSENT_BYTES:
		return false
	var bytes := SpWire.to_text(message).to_utf8_buffer()
	return bytes.size() <= SpWire.GAME_MESSAGE_BYTES and _peer.send(bytes, WebSocketPeer.WRITE_MODE_TEXT) == OK


func close() -> void:
	if _peer:
		_peer.close(-1)
	_peer = null
	_is_open = false
