class_name Switchpoint
extends RefCounted
## What the classes of the Switchpoint runtime share.

## What a tick answers.
enum Status { SUCCESS, FAILURE, RUNNING }
