extends SceneTree
## Plays the cases of a file on the core (with 0) or through the nodes of 2 or 3 dimensions.

const CorePlayer := preload("core_player.gd")
const NodePlayer := preload("node_player.gd")


func _initialize():
	var args := OS.get_cmdline_user_args()
	var dimensions := int(args[1])
	var found := []
	await physics_frame
	for each in JSON.parse_string(FileAccess.get_file_as_string(args[0])):
		var player = NodePlayer.new(each, dimensions, self) if dimensions else CorePlayer.new(each)
		found.append(await player.play())
	var engine := PhysicsServer3D.space_get_direct_state(root.world_3d.space).get_class()
	print(JSON.stringify({"found": found, "engine": engine}, "", false, true))
	quit()
