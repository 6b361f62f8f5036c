/** The scripts that v4 allows before and after any node, spelt out as nodes around it. */
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import type { Report } from '../common/report.js';
import { firstThatWorks, inOrder, inverted, withText } from '../common/shapes.js';
import { translateAssignments, translateTest, type ScriptKeys } from './scripts.js';
import type { Element } from './xml.js';

type Wrap = (node: NodeDefinition, script: string) => NodeDefinition | undefined;

export const SCRIPT_ATTRIBUTES = [
  '_while',
  '_skipIf',
  '_successIf',
  '_failureIf',
  '_onSuccess',
  '_onFailure',
  '_post',
  '_onHalted',
] as const;

export const UNTRANSLATED =
  'A script that has no translation does not run. It is kept as text on its node.';

const CHANGES: Record<string, string> = {
  _while: 'There is no SKIPPED status, so a node fails when its _while is false.',
  _skipIf:
    'There is no SKIPPED status, so a node that _skipIf skips fails under a fallback, and succeeds elsewhere.',
};

const failing = (child: NodeDefinition): NodeDefinition => ({ type: 'fail', children: [child] });

function wrappers(
  keys: ScriptKeys,
  isInFallback: boolean,
): Record<(typeof SCRIPT_ATTRIBUTES)[number], Wrap> {
  const before =
    (wrap: (node: NodeDefinition, when: string) => NodeDefinition): Wrap =>
    (node, script) => {
      const when = translateTest(script, keys);
      return when === undefined ? undefined : wrap(node, when);
    };
  const after =
    (wrap: (node: NodeDefinition, set: NodeDefinition) => NodeDefinition): Wrap =>
    (node, script) => {
      const values = translateAssignments(script, keys);
      return values && wrap(node, { type: 'set', values });
    };
  const succeedIf = before((node, when) => firstThatWorks([{ type: 'condition', when }, node]));
  const failIf = before((node, when) => inOrder([inverted({ type: 'condition', when }), node]));
  return {
    _while: before((node, when) => ({ type: 'guard', when, children: [node] })),
    _skipIf: isInFallback ? failIf : succeedIf,
    _successIf: succeedIf,
    _failureIf: failIf,
    _onSuccess: after((node, set) => inOrder([node, set])),
    _onFailure: after((node, set) => firstThatWorks([node, failing(set)])),
    _post: after((node, set) => firstThatWorks([inOrder([node, set]), failing({ ...set })])),
    _onHalted: () => undefined,
  };
}

export function withConditions(
  node: NodeDefinition,
  { attributes, place }: Element,
  keys: ScriptKeys,
  isInFallback: boolean,
  report: Report,
): NodeDefinition {
  let outer = node;
  for (const name of SCRIPT_ATTRIBUTES) {
    const script = attributes.get(name)?.trim();
    if (!script) continue;
    const wrapped = wrappers(keys, isInFallback)[name](outer, script);
    const change = wrapped ? CHANGES[name] : UNTRANSLATED;
    if (change) report.add(place, change);
    if (wrapped) outer = wrapped;
    else withText(node, 'script', `${name}: ${script}`);
  }
  return outer;
}
