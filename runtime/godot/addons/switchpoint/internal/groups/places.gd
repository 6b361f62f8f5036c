extends RefCounted
## The places of one claim's name and record.

var record: Variant
## What the group finds them by.
var handle: Variant
## With how many tickets each has. An agent takes one place, however many of its nodes claim it.
var holders := {}
## A set of tickets.
var waiting := {}
