import { BrainAgent, type LoadedBrain } from './agent.js';
import type { Brain } from './api.js';
import { headerProblem, Program } from './compile/program.js';
import type { BrainDefinition } from './format/definition.js';
import type { JsonObject } from './format/json.js';
import { migrate } from './format/migrate.js';
import { BrainError, messageOf } from './format/problems.js';
import { unresolvedPart } from './format/project-only.js';
import type { BrainOptions } from './state/host.js';
import { FoundKey } from './state/key-access.js';
import type { BrainNames, TypedBrain, TypedOptions } from './typed.js';

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new BrainError([
      { severity: 'error', message: `This is not JSON: ${messageOf(error)}`, path: [] },
    ]);
  }
}

/**
 * Compiles a brain or a project, given as parsed JSON or as its text.
 * Throws a BrainError that lists every problem, actions that the game does not supply included.
 */
export function loadBrain<Self = unknown>(json: unknown, options?: BrainOptions<Self>): Brain<Self>;
export function loadBrain<Self, Names extends BrainNames>(
  json: unknown,
  options: TypedOptions<Self, Names>,
): TypedBrain<Self, Names>;
export function loadBrain(json: unknown, options: object = {}): unknown {
  const file = migrate(typeof json === 'string' ? parse(json) : json);
  const refusal = headerProblem(file) ?? unresolvedPart(file as JsonObject);
  if (refusal) throw new BrainError([refusal]);
  const program = new Program(file as object, options, { needsCallbacks: true });
  if (program.problems.length > 0) throw new BrainError(program.problems);
  // Now, so that the first agent is as cheap as the rest.
  program.tree(program.mainTree, false);
  let seed = 0;
  const brain: LoadedBrain = {
    name: program.name,
    definition: file as BrainDefinition,
    options,
    program,
    key: (name) => new FoundKey(program.declared.keys, name),
    nextSeed: () => ++seed,
    createAgent: (given) =>
      new BrainAgent(program, given?.seed === undefined ? { ...given, seed: ++seed } : given),
  };
  return brain;
}
