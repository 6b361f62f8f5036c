// What the tests of the node, the bindings and the guide share.
import { readFileSync } from 'node:fs';
import { exportBrain } from '../../schemas/export/resolve.js';
import { readProject } from '../../schemas/files/read.js';
import { inRepository } from './godot.mjs';

export function exampleBrain(name) {
  const text = readFileSync(inRepository(`examples/${name}.switchpoint.json`), 'utf8');
  return exportBrain(readProject(text).project);
}

/** A main script that prints what `body` returns. The body may await, and reads `input`. */
export const script = (body, input = null) => `extends SceneTree
@warning_ignore_start("untyped_declaration")
func _initialize():
	await process_frame
	var input = JSON.parse_string(Marshalls.base64_to_utf8("${Buffer.from(JSON.stringify(input)).toString('base64')}"))
	print("RESULT ", JSON.stringify(await body(input), "", false).to_utf8_buffer().hex_encode())
	quit()
func body(input):
	${body.trim()}
`;

export const resultOf = ({ stdout }) =>
  JSON.parse(Buffer.from(/^RESULT (.*)/m.exec(stdout)[1], 'hex').toString());
