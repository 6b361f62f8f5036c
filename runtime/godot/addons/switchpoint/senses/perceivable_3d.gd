@tool
class_name SwitchpointPerceivable3D
extends SwitchpointThing3D
## Lets perceivers see, hear and touch the character that it is under, such as the player.
##
## Put it at the middle of the body: that is the point that is seen.
## A [SwitchpointPerceiver3D] is perceivable already.

## Teammates are friendly, other teams are hostile, and having no team is neutral.
@export var team := &"player":
	set(value):
		team = value
		_changed()
