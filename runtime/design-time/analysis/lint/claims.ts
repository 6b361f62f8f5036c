/** Warnings about places that cannot be had, or that hold nobody back. */
import { MAX_PARTS, tokenize } from '../../../brain/expressions/tokens.js';
import type { NodeDefinition, NodeOf } from '../../../brain/format/definition.js';
import { own } from '../../../brain/format/own.js';
import type { Path } from '../../../brain/format/problems.js';
import { nearestName, withLimitedHints } from '../../../brain/format/suggest.js';
import { enabledChildren } from '../outcomes/possible-outcomes.js';
import type { NodeContext } from './context.js';
import type { Usage } from './usage.js';
import { warning, type Finding } from './warning.js';

const LETTERS_FOR_A_HINT = 10_000;

function isNeverSet(per: string, { brain, usage, keyOf }: NodeContext): boolean {
  const key = keyOf(per);
  const { bindings } = brain as { bindings?: { keys?: Record<string, unknown> } };
  if (key?.type !== 'ref' || key !== own(brain.blackboard, per)) return false;
  return (
    !key.shared && key.default === undefined && !usage.written.has(per) && !own(bindings?.keys, per)
  );
}

function ofClaim(node: NodeOf<'claim'>, context: NodeContext): Finding | undefined {
  const { path, outcomes, isVaried, mayBeHalted } = context;
  const { max, per } = node;
  if (max === 0 && !isVaried(node, 'max')) {
    const at = [...path(), 'max'];
    const fix = { title: 'Give it one place', path: at, value: undefined };
    return warning('This claim can never be had, because it has no places.', at, fix);
  }
  if (per !== undefined && isNeverSet(per, context)) {
    const message = `This claim can never be had unless the game sets "${per}": no option or node does.`;
    return warning(message, [...path(), 'per']);
  }
  const [child] = enabledChildren(node).map(outcomes.of);
  if (child && !child.canRun)
    return warning(
      'Its child ends in the tick that it starts, so this claim holds nobody back. Put the action under it.',
      path(),
    );
  if (!child || child.canSucceed || child.canFail || mayBeHalted) return undefined;
  return warning(
    'Its child never ends and nothing halts it, so once its places are taken, nobody else can ever have one.',
    path(),
  );
}

export function claimWarnings(node: NodeDefinition, context: NodeContext): Finding[] {
  const found = node.type === 'claim' && ofClaim(node, context);
  return found ? [found] : [];
}

/** Of the `claims(…)` in a formula that can only be 0. */
export function emptyCounts(
  formula: string | undefined,
  { claims }: Usage,
  path: () => Path,
): Finding[] {
  if (!formula?.includes('claims')) return [];
  return tokenize(formula, MAX_PARTS, () => undefined).flatMap(
    ({ kind, text, start }, index, tokens) => {
      if (kind !== 'string' || tokens[index - 2]?.text !== 'claims') return [];
      const name = text.slice(1, -1);
      if (claims.get(name) === false && tokens[index + 1]!.text === ',')
        return warning(
          `No node claims "${name}" for each record, so this count is always 0.`,
          path(),
        );
      if (claims.has(name)) return [];
      const meant = withLimitedHints(() => nearestName(name, claims.keys()), LETTERS_FOR_A_HINT);
      if (meant === undefined)
        return warning(
          `No node claims "${name}", so this count is 0 unless another brain in the group does.`,
          path(),
        );
      const value = formula.slice(0, start + 1) + meant + formula.slice(start + 1 + name.length);
      const fix = { title: `Use ${meant}`, path: path(), value };
      return warning(`No node claims "${name}". Did you mean "${meant}"?`, path(), fix);
    },
  );
}
