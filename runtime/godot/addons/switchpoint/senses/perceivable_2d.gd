@tool
class_name SwitchpointPerceivable2D
extends SwitchpointThing2D
## Lets perceivers see, hear and touch the character that it is under, such as the player.
##
## Put it at the middle of the body: that is the point that is seen.
## A [SwitchpointPerceiver2D] is perceivable already.

## Teammates are friendly, other teams are hostile, and having no team is neutral.
@export var team := &"player":
	set(value):
		team = value
		_changed()
