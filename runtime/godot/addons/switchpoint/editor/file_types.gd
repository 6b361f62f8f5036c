@tool
extends RefCounted
## The editor's first scan of a project comes before any script's loader, and lists brains as JSON.
## Quick Load would then never offer them.


static func mend() -> void:
	var files := EditorInterface.get_resource_filesystem()
	if not files.is_scanning():
		_mend_folder(files.get_filesystem())
	elif not files.filesystem_changed.is_connected(mend):
		files.filesystem_changed.connect(mend, CONNECT_ONE_SHOT | CONNECT_DEFERRED)


static func _mend_folder(folder: EditorFileSystemDirectory) -> void:
	for index in folder.get_file_count():
		var path := folder.get_file_path(index)
		if folder.get_file_type(index) == &"JSON" and path.to_lower().ends_with(".brain.json"):
			EditorInterface.get_resource_filesystem().update_file(path)
	for index in folder.get_subdir_count():
		_mend_folder(folder.get_subdir(index))
