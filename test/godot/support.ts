/** Runs lines of GDScript against the addon, for the tests of the runtime. */
import { afterAll, beforeAll } from 'vitest';
import { NODE_TYPES } from '../../runtime/brain/nodes/index.js';
import { createProject } from './godot.mjs';

/** As an export writes it. Nodes without ids get some. */
export function brainText(root, rest = {}) {
  let count = 0;
  const trees = { main: { root }, ...rest.trees };
  const withIds = (_, part) =>
    NODE_TYPES.includes(part?.type) ? { id: `k${++count}`, ...part } : part;
  return JSON.stringify({ format: 'switchpoint-brain', version: 2, ...rest, trees }, withIds);
}

export const action = (name, fields) => ({ type: 'action', action: name, ...fields });

/** The lines are indented by two spaces a level, from wherever the first stands. */
function withTabs(code, depth) {
  const lines = code.split('\n').filter((line) => line.trim());
  const margin = lines[0]?.search(/\S/);
  const tabs = (spaces) => '\t'.repeat(depth + spaces.length / 2);
  return lines.map((line) => line.slice(margin).replace(/^ */, tabs)).join('\n');
}

/**
 * Gives `run({ files, npc, main })`, which gives what `main` passed to `say` and the errors that were
 * pushed. `npc` is the body of the class Npc, and `brain(name)` loads one of the files.
 */
export function godotForFile(options) {
  let project;
  beforeAll(async () => {
    project = await createProject(options);
  });
  afterAll(() => project?.remove());

  return async ({ files = {}, npc = 'pass', base = 'RefCounted', main }) => {
    for (const [name, text] of Object.entries(files)) project.write(`${name}.txt`, text);
    project.write(
      'main.gd',
      `extends SceneTree
const SUCCESS := Switchpoint.Status.SUCCESS
const FAILURE := Switchpoint.Status.FAILURE
const RUNNING := Switchpoint.Status.RUNNING
class Npc extends ${base}:
${withTabs(npc, 1)}
func read(name): return FileAccess.get_file_as_bytes(name + ".txt").get_string_from_utf8()
func brain(name = "brain", options = {}): return SwitchpointBrain.from_json(read(name), options)
func say(value): print(Switchpoint.to_json({"said": value}))
func _initialize():
\tmain()
\tquit()
func main():
${withTabs(main, 1)}
`,
    );
    const { stdout, errors } = await project.run('main.gd', { seconds: 500 });
    const lines = stdout.split('\n').filter((line) => line.trim());
    return { said: lines.map((line) => JSON.parse(line).said), errors };
  };
}
