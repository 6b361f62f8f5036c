/** The formulas of bindings, which read the keys and `args.NAME`. */
import { compileExpression } from '../../../brain/expressions/compile.js';
import type { Expression, Scope } from '../../../brain/expressions/expression.js';
import type { Syntax } from '../../../brain/expressions/parse.js';
import { ExpressionError } from '../../../brain/expressions/tokens.js';
import type { Formula, ValueType } from '../../../brain/format/definition.js';
import { unknownName } from '../../../brain/format/suggest.js';
import type { Parameters } from '../../../brain/nodes/node-kind.js';
import { withParameters, type Key } from '../../../brain/state/keys.js';
import type { AgentState } from '../../../brain/state/state.js';
import type { BoundCall } from './settings.js';

export const ARGS = 'args';

/** Adds `args`, as a record whose fields are the parameters. It hides a key of that name. */
export function withArguments<S extends Scope>(
  scope: S,
  params: Parameters,
  read: Key['read'] = () => undefined,
): S {
  const definition = { type: 'ref', of: ARGS, fields: Object.fromEntries(params) } as const;
  function standIn(syntax: Syntax): string {
    if (syntax.kind !== 'field' || syntax.of.kind !== 'name' || syntax.of.name !== ARGS) return '';
    if (params.has(syntax.name)) return '';
    throw new ExpressionError(unknownName('parameter', syntax.name, params.keys()), syntax.start);
  }
  const keys = withParameters(scope.keys, new Map([[ARGS, { definition, read }]]));
  return { ...scope, keys, standIn };
}

interface Compiled {
  /** Nothing if it has a mistake. */
  expression: Expression | undefined;
  draws: boolean;
}

function attempt(source: string, scope: Scope, type: ValueType): Expression | undefined {
  try {
    return compileExpression(source, scope, type);
  } catch (error) {
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}

/** Works out formulas for the agents of one program. */
export class BindingFormulas {
  private readonly compiled = new Map<Parameters | undefined, Map<string, Compiled>>();
  private call: BoundCall | undefined;

  constructor(private readonly scope: Scope) {}

  /** One that uses `random` keeps its result until its action ends. */
  workOut(formula: Formula, type: ValueType, agent: AgentState, call?: BoundCall): unknown {
    const { expression, draws } = this.compile(formula.expr, type, call?.params);
    this.call = call;
    if (!draws) return expression?.evaluate(agent);
    if (!call?.run) return undefined;
    const drawn = (call.run.drawn ??= new Map());
    if (!drawn.has(formula)) drawn.set(formula, expression?.evaluate(agent));
    return drawn.get(formula);
  }

  private compile(source: string, type: ValueType, params: Parameters | undefined): Compiled {
    if (!this.compiled.has(params)) this.compiled.set(params, new Map());
    const [known, name] = [this.compiled.get(params)!, `${type} ${source}`];
    if (!known.has(name)) {
      const scope = params ? withArguments(this.scope, params, () => this.call?.args) : this.scope;
      const steady = attempt(source, scope, type);
      const expression = steady ?? attempt(source, { ...scope, mayDraw: true }, type);
      known.set(name, { expression, draws: expression !== steady });
    }
    return known.get(name)!;
  }
}
