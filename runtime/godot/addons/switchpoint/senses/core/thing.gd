@tool
extends RefCounted
## Something that can be sensed. In two dimensions every z is 0.

## Keeps a target on the very edge of a range or a cone inside, in spite of 32-bit vectors.
const EDGE := 1e-6

## Things with one id are parts of one character: they are known as one, and ignore each other.
var id: int
var position := Vector3.ZERO
## Need not be a unit vector.
var facing := Vector3.RIGHT
## Empty for none.
var team := &""
## By team, where its attitude is not the usual.
var attitudes := {}
## It neither senses nor is seen or touched.
var is_absent := false
## Of its box. Zero for a circle or ball.
var size := Vector3.ZERO
## How far from its position it reaches at most. Without a box, its radius.
var reach := 0.0
## A ray leaves this body out at once.
var body := RID()


func set_volume(radius: float, box: Vector3) -> void:
	size = box
	reach = radius if box == Vector3.ZERO else box.length() / 2.0
