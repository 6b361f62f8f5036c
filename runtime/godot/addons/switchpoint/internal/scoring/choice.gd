extends RefCounted
## What a decision would do, before it does.

## An index, or -1.
var option := -1
var record: Variant = null
## Of that record in its list.
var place := -1
## Of the current record, or -1 if it has left its list. Without a list, 0.
var held_place := -1
var does_held_count := false
## "commit", "minDuration" or "".
var kept_by := ""
## By option, and before inertia.
var scores := PackedFloat64Array()
## The options that sit out.
var sitting_out := PackedInt32Array()
