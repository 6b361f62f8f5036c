import type { Scope } from '../../brain/expressions/compile.js';
import type { KeyDefinition } from '../../brain/format/definition.js';

/** A scope in which expressions can be checked but not run, since its keys have no values. */
export function checkingScope(
  definitions: Record<string, KeyDefinition>,
  record?: Record<string, KeyDefinition>,
): Scope {
  const keys = Object.entries(definitions).map(
    ([name, definition]) => [name, { definition, read: (): undefined => undefined }] as const,
  );
  return { keys: new Map(keys), record };
}
