extends RefCounted
## Builds real nodes in 2D or 3D from the sandbox's numbers, in which y goes up.

var is_flat: bool
## Pixels in 2D, and metres in 3D.
var unit: float
var world := SubViewport.new()
var level: Node


func _init(dimensions, parent):
	is_flat = dimensions == 2
	unit = 32.0 if is_flat else 1.0
	world.own_world_3d = true
	level = make("Node")
	world.add_child(level)
	parent.add_child(world)


func make(type):
	return ClassDB.instantiate(type + ("2D" if is_flat else "3D"))


func in_units(numbers):
	if is_flat:
		return Vector2(numbers[0], -numbers[1])
	return Vector3(numbers[0], numbers[1], numbers[2] if numbers.size() > 2 else 0)


func point(numbers):
	return in_units(numbers) * unit


func numbers_of(place):
	if place == null:
		return null
	return [place.x / unit, -place.y / unit] if is_flat else [place.x, place.y, place.z]


func turn(node, facing):
	var way = in_units(facing)
	if is_flat:
		node.rotation = way.angle()
	else:
		node.basis = Basis.looking_at(way, Vector3.UP if way.x or way.z else Vector3.BACK)


func add_shape(body, shape):
	var holder = make("CollisionShape")
	holder.shape = shape
	body.add_child(holder)
	return body


func ball(radius):
	var shape = CircleShape2D.new() if is_flat else SphereShape3D.new()
	shape.radius = radius * unit
	return shape


func box(size):
	var shape = RectangleShape2D.new() if is_flat else BoxShape3D.new()
	shape.size = size.abs()
	return shape


## A wall of the conformance cases. In 3D, one without a z goes far along z.
func wall(definition, parent = level):
	var body = make("StaticBody")
	var is_deep = definition.get("from", definition.get("center")).size() > 2
	if definition.shape == "circle":
		body.position = point(definition.center)
		if is_flat or is_deep:
			add_shape(body, ball(definition.radius))
		else:
			var pillar = CylinderShape3D.new()
			pillar.radius = definition.radius
			pillar.height = 100
			add_shape(body, pillar).rotation.x = PI / 2
	elif definition.shape == "box":
		var size = point(definition.to) - point(definition.from)
		body.position = point(definition.from) + size / 2
		add_shape(body, box(size if is_flat or is_deep else size + Vector3(0, 0, 100)))
	else:
		add_shape(body, _slant(definition))
	parent.add_child(body)
	return body


## A character with a real body, on the layer of the walls, and under it a node of the senses.
func character(at, kind, settings = {}, type = "CharacterBody"):
	var body = make(type)
	body.position = point(at)
	if type != "Node":
		add_shape(body, ball(0.4))
	var sense = sense_node(kind, settings)
	body.add_child(sense)
	level.add_child(body)
	return sense


func sense_node(kind, settings = {}):
	var sense = load("res://addons/switchpoint/senses/%s_%dd.gd" % [kind, 2 if is_flat else 3]).new()
	turn(sense, [1, 0])
	for setting in settings:
		assert(setting in sense, setting)
		sense.set(setting, settings[setting])
	return sense


func _slant(definition):
	var a = definition.from
	var b = definition.to
	if definition.shape == "segment" and is_flat:
		var segment = SegmentShape2D.new()
		segment.a = point(a)
		segment.b = point(b)
		return segment
	var corners = [a, b]
	if definition.shape == "ramp":
		corners.append([b[0], a[1]] if a[1] < b[1] else [a[0], b[1]])
	if is_flat:
		var triangle = ConvexPolygonShape2D.new()
		triangle.set_point_cloud(corners.map(point))
		return triangle
	var points = []
	for z in [-50, 50]:
		points.append_array(corners.map(func(corner): return Vector3(corner[0], corner[1], z)))
	if definition.shape == "ramp":
		var prism = ConvexPolygonShape3D.new()
		prism.points = points
		return prism
	var sheet = ConcavePolygonShape3D.new()
	sheet.backface_collision = true
	sheet.set_faces([0, 1, 2, 1, 3, 2].map(func(index): return points[index]))
	return sheet
