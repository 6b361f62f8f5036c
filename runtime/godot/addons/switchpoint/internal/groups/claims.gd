extends RefCounted
## Who holds which of a group's places. A holder is an instance's id, so a group keeps nobody alive.

const SpPlaces := preload("places.gd")
const SpTicket := preload("ticket.gd")
const SpValues := preload("../format/values.gd")

## By name, and then by what stands for a record, its places.
var _by_name := {}
## By name, how many places each holder has. Under 0, how many all have.
var _totals := {}


func count_others(holder: int, name: String, record: Variant) -> int:
	var places := _find(name, record)
	return places.holders.size() - int(holder in places.holders) if places else 0


## Of all the records together.
func count_all_others(holder: int, name: String) -> int:
	var total: Dictionary = _totals.get(name, {})
	return total.get(0, 0) - total.get(holder, 0)


func holders_of(name: String, record: Variant) -> Array:
	var places := _find(name, record)
	return places.holders.keys() if places else []


## Every place that is held or waited for, as `{ name, record, holders }`.
func list() -> Array[Dictionary]:
	var all: Array[Dictionary] = []
	for name: String in _by_name:
		for places: SpPlaces in _by_name[name].values():
			all.append({"name": name, "record": places.record, "holders": places.holders.keys()})
	return all


## Takes a place, or else waits for the next that is free. Only an agent that is restored or swapped
## waits: it may be that the holder is about to be restored too.
func take(holder: int, name: String, record: Variant, most: float) -> SpTicket:
	var places := _find(name, record)
	if not places:
		places = SpPlaces.new()
		places.record = record
		places.handle = _handle_of(record, places)
		_by_name.get_or_add(name, {})[places.handle] = places
	var ticket := SpTicket.new()
	ticket.holder = holder
	ticket.name = name
	ticket.places = places
	ticket.most = most
	if not _grant(ticket):
		places.waiting[ticket] = true
	return ticket


func give_back(ticket: SpTicket) -> void:
	var places := ticket.places
	if not ticket.is_held:
		places.waiting.erase(ticket)
	elif _add(places.holders, ticket.holder, -1) == 0:
		_tally(ticket, -1)
	for next: SpTicket in places.waiting.keys():
		if _grant(next):
			places.waiting.erase(next)
	if places.holders.is_empty() and places.waiting.is_empty():
		_by_name[ticket.name].erase(places.handle)


func _find(name: String, record: Variant) -> SpPlaces:
	var by_record: Dictionary = _by_name.get(name, {})
	if not SpValues.is_container(record):
		return by_record.get(_handle_of(record, null))
	for places: SpPlaces in by_record.values():
		if is_same(places.record, record):
			return places
	return null


## A Dictionary would go by a container's content, and could not find an object once it is freed.
func _handle_of(record: Variant, places: SpPlaces) -> Variant:
	if SpValues.is_container(record):
		return [places.get_instance_id()]
	if typeof(record) == TYPE_OBJECT:
		return [record.get_instance_id() if is_instance_valid(record) else 0]
	return record


func _grant(ticket: SpTicket) -> bool:
	var holders := ticket.places.holders
	ticket.is_held = holders.size() - int(ticket.holder in holders) < ticket.most
	if ticket.is_held and _add(holders, ticket.holder, 1) == 1:
		_tally(ticket, 1)
	return ticket.is_held


func _tally(ticket: SpTicket, step: int) -> void:
	var total: Dictionary = _totals.get_or_add(ticket.name, {})
	_add(total, 0, step)
	_add(total, ticket.holder, step)


func _add(counts: Dictionary, holder: int, step: int) -> int:
	var count: int = counts.get(holder, 0) + step
	counts[holder] = count
	if count == 0:
		counts.erase(holder)
	return count
