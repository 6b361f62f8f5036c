import type { Program } from '../../brain/compile/program.js';
import { compileExpression } from '../../brain/expressions/compile.js';
import type { Expression } from '../../brain/expressions/expression.js';
import type { Key } from '../../brain/state/keys.js';
import { Layout } from '../../brain/state/layout.js';
import type { Npc } from './npc.js';

/** Tests a formula on the keys as an NPC had them when it began to decide. A wrong formula throws. */
export function watchFormula(
  formula: string,
  moment: 'keysAtStart' | 'keysAtLastStart' = 'keysAtStart',
): (npc: Npc) => boolean {
  const compiled = new WeakMap<Program, Expression>();
  return ({ program, agent }) => {
    if (!compiled.has(program)) {
      const keys = [...program.declared.keys].map(([name, { definition }]): [string, Key] => [
        name,
        { definition, read: ({ self }) => (self as Npc).log[moment][name] },
      ]);
      compiled.set(
        program,
        compileExpression(formula, { keys: new Map(keys), layout: new Layout() }, 'boolean'),
      );
    }
    return compiled.get(program)!.evaluate(agent) === true;
  };
}
