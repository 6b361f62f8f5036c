extends RefCounted
## What a group's members share. It keeps no list of them.

const SpClaims := preload("claims.gd")
const SpSharedValue := preload("shared_value.gd")

var claims := SpClaims.new()
## Counts the restores, so that a member can tell that its run is from before one.
var restores := 0
var values: Dictionary[String, SpSharedValue] = {}
## By event, how often it has been sent to the group.
var sent: Dictionary[String, int] = {}


func shared_value(name: String, first: Variant) -> SpSharedValue:
	if name not in values:
		values[name] = SpSharedValue.new(first)
	return values[name]
