extends SceneTree
## Loads each case of frozen.test.ts, and prints what it saves at once and after some ticks.


func _initialize() -> void:
	var job := Switchpoint.from_json(FileAccess.get_file_as_string("cases.json"))
	for each in job.cases:
		print(Switchpoint.to_json(_play(each, job.ticks)))
	quit()


func _play(each: Dictionary, ticks: int) -> Dictionary:
	var script := GDScript.new()
	script.source_code = "extends RefCounted\n" + each.npc
	script.reload()
	var npc: RefCounted = script.new()
	var options := {"on_problem": func(_problem): pass}
	if each.hasHooks:
		options.encode_ref = func(ref): return ref.id
		options.decode_ref = func(id): return {"id": id}
	var brain := SwitchpointBrain.from_json(each.brain, options)
	var group := SwitchpointGroup.new() if "group" in each else null
	var agents: Array = each.members.map(
		func(member): return brain.create_agent(npc, {"tree": member.tree, "seed": 7, "group": group})
	)
	var losses := []
	if group:
		losses.append_array(group.restore(each.group))
	for at in agents.size():
		if "state" in each.members[at]:
			losses.append_array(agents[at].restore(each.members[at]))
	var savers := [group] + agents if group else agents
	var restored := savers.map(func(saver): return saver.save())
	for tick in ticks:
		for agent in agents:
			agent.tick(0.1)
	return {"losses": losses, "restored": restored, "later": savers.map(func(saver): return saver.save())}
