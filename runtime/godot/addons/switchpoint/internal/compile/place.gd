extends RefCounted
## A node as the trace names it.

const SpPlace := preload("place.gd")
const SpReader := preload("../format/reader.gd")
const SpScope := preload("../keys/scope.gd")

var id: String
## Tells the uses of a subtree apart: the ids of the subtree nodes above it, then its own.
var instance: String
var type: String
## Its JSON in the file.
var definition: Dictionary
var parent: SpPlace
## What its formulas can read: the blackboard and its tree's parameters.
var scope: SpScope
## Counts the tree's nodes from 1, subtrees expanded.
var serial: int
var fields: SpReader
