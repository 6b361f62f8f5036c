extends RefCounted
## One claim node's hold on a place, or its wait for one.

const SpPlaces := preload("places.gd")

var holder: int
var name: String
var places: SpPlaces
var most: float
var is_held := false
