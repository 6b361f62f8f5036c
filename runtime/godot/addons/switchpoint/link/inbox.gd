extends RefCounted
## The editor's messages in order. A long one is read by a worker thread, since a brain takes frames.

const SpLetter := preload("letter.gd")

const LONG := 4000

var _waiting: Array[SpLetter] = []
## Kept until its task has ended, even if it is not wanted any more.
var _reading: SpLetter
var _task := -1


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _reading:
		WorkerThreadPool.wait_for_task_completion(_task)


## A drag sends brains faster than large ones load, so the newest takes the place of one that waits.
func add(letter: SpLetter) -> void:
	for place: int in _waiting.size() if _is_long_brain(letter) else 0:
		if _waiting[place] != _reading and _is_long_brain(_waiting[place]):
			_waiting[place] = letter
			return
	_waiting.append(letter)


## The next, once it has been read, or null.
func take() -> SpLetter:
	if _reading:
		if not WorkerThreadPool.is_task_completed(_task):
			return null
		WorkerThreadPool.wait_for_task_completion(_task)
		var is_wanted := _reading in _waiting
		_reading = null
		if is_wanted:
			return _waiting.pop_front()
	if _waiting.is_empty():
		return null
	if _waiting[0].text.length() < LONG:
		_waiting[0].read()
		return _waiting.pop_front()
	_reading = _waiting[0]
	_task = WorkerThreadPool.add_task(_reading.read, false, "Switchpoint reads a brain")
	return null


func clear() -> void:
	_waiting.clear()


func _is_long_brain(letter: SpLetter) -> bool:
	return letter.text.length() >= LONG and letter.stated_revision() >= 0
