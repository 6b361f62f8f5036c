@tool
extends EditorPlugin
## Lists the addon under Project Settings > Plugins. Godot finds the nodes and the loader of brains
## by their class names, so they need nothing from here.
