extends RefCounted
## A checked formula, as steps that work on a stack of values.

const SpFormula := preload("formula.gd")
const SpKey := preload("../keys/key.gd")
const SpKeyDefinition := preload("../format/key_definition.gd")
const SpState := preload("../state/state.gd")

## What a step does with its argument.
enum {
	CELL,  ## Pushes that cell.
	CONSTANT,
	BINARY,  ## Calls it with the top two values.
	KEY,  ## Pushes what that key reads.
	UNARY,
	AGENT,  ## Calls it with the agent's state and the stack, and pushes its answer.
	AND,  ## Jumps there if the top is false, and else drops it.
	OR,
	UNLESS,  ## Drops the top, and jumps there if it was false.
	JUMP,
	BEGIN_COUNT,  ## Takes a list, and pushes a sum.
	NEXT_RECORD,  ## Makes the next record `it`, or else jumps there.
	TALLY,  ## Adds the top to the sum, and jumps there.
}

## An event reads as a boolean.
var type := "boolean"
## Set when it is a key alone.
var key: SpKey
## Set when it is a key or a record's field alone.
var definition: SpKeyDefinition
var is_literal := false
var literal: Variant
## The written texts that it is, or may choose.
var texts: Array = []
## All that it reads.
var keys: Array[SpKey] = []

## For a test that holds while one cell lies between two ends, that cell. It is tried in place.
var cell := -1
var low := 0.0
var high := 0.0

var steps := PackedInt32Array()
var arguments: Array = []


static func constant(value_type: String, value: Variant) -> SpFormula:
	var formula := SpFormula.new()
	formula.type = value_type
	formula.is_literal = true
	formula.literal = value
	return formula


func evaluate(state: SpState) -> Variant:
	if is_literal:
		return literal
	if cell >= 0:
		var value := state.cells[cell]
		return value >= low and value <= high
	if key:
		return key.read(state)
	var stack: Array = []
	# One `count` with a test never stands in the test of another.
	var counted: Array
	var place := 0
	var outer_record: Variant = null
	var next := 0
	var end := steps.size()
	while next < end:
		var step := steps[next]
		var argument: Variant = arguments[next]
		next += 1
		if step == CELL:
			stack.append(state.cells[argument])
		elif step == CONSTANT:
			stack.append(argument)
		elif step == BINARY:
			var right: Variant = stack.pop_back()
			stack[-1] = argument.call(stack[-1], right)
		elif step == KEY:
			stack.append(argument.read(state))
		elif step == UNARY:
			stack[-1] = argument.call(stack[-1])
		elif step == AGENT:
			stack.append(argument.call(state, stack))
		elif step == AND or step == OR:
			if stack[-1] == (step == OR):
				next = argument
			else:
				stack.pop_back()
		elif step == UNLESS:
			if not stack.pop_back():
				next = argument
		elif step == JUMP:
			next = argument
		elif step == BEGIN_COUNT:
			counted = stack[-1]
			stack[-1] = 0.0
			place = 0
			outer_record = state.record
		elif step == TALLY:
			var holds: bool = stack.pop_back()
			stack[-1] += float(holds)
			next = argument
		elif place < counted.size():
			state.record = counted[place]
			place += 1
		else:
			state.record = outer_record
			next = argument
	return stack[0]
