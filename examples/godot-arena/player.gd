extends Unit

const SPEED := 210.0


func _physics_process(_delta: float) -> void:
	velocity = Input.get_vector(&"left", &"right", &"up", &"down") * SPEED
	move_and_slide()
	if Input.is_action_pressed(&"shoot"):
		shoot_at(enemy.position)
