import type { NodeDefinition } from '../../../brain/format/definition.js';
import type { NodeContext } from './context.js';
import { warning, type Finding } from './warning.js';

/** What an import could not carry over stays a warning until the designer settles it. */
export function importWarnings(node: NodeDefinition, { path }: NodeContext): Finding[] {
  const lines = [...new Set(node.differs?.split(/\r?\n/))].filter((line) => line.trim() !== '');
  if (lines.length === 0 && node.script)
    return [
      warning('This node holds imported code, which does not run.', path(), {
        title: 'Delete the code',
        path: [...path(), 'script'],
        value: undefined,
      }),
    ];
  return lines.map((line) =>
    warning(`Imported: ${line}`, path(), {
      title: 'Mark as settled',
      path: [...path(), 'differs'],
      value: lines.filter((other) => other !== line).join('\n') || undefined,
    }),
  );
}
