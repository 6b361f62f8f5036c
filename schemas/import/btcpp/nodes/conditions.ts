/** The scripts that format 4 allows before and after any node, as nodes around it. */
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import { failing, firstThatWorks, inOrder } from '../../common/shapes.js';
import { readScript } from './actions.js';
import { opposite, passingSkip, readTest, skipping, starting, type Test } from './guards.js';
import type { Part, Setting } from './part.js';
import type { NodeReader } from './reader.js';

type Build = () => NodeDefinition;

const codeOf = ({ element }: NodeReader, name: string): string | undefined =>
  element.attributes.get(name)?.trim() || undefined;

function followed(
  node: NodeDefinition,
  onSuccess: NodeDefinition[],
  onFailure: NodeDefinition[],
): NodeDefinition {
  const one = (steps: NodeDefinition[]): NodeDefinition =>
    steps.length === 1 ? steps[0]! : inOrder(steps);
  if (onFailure.length === 0) return one([node, ...onSuccess]);
  if (onSuccess.length === 0) return firstThatWorks([node, failing(one(onFailure))]);
  return { type: 'if', mode: 'memory', children: [node, one(onSuccess), failing(one(onFailure))] };
}

/** `isStopped` says that the node has a `_while`. */
function withPostconditions(reader: NodeReader, part: Part, isStopped: boolean): Part {
  const [onSuccess, onFailure, post] = ['_onSuccess', '_onFailure', '_post'].map((name) => {
    const code = codeOf(reader, name);
    return code && readScript(reader, code);
  }) as (Build | undefined)[];
  const onHalted = part.runs ? codeOf(reader, '_onHalted') : undefined;
  const isAlsoOnHalt = onHalted !== undefined && onHalted === codeOf(reader, '_post');
  const keepHalt = (node: NodeDefinition): NodeDefinition =>
    onHalted === undefined
      ? node
      : reader.keep(
          node,
          `_onHalted: ${onHalted}`,
          'The _onHalted script ran when this was interrupted, and now does not run. Clean up can write its keys, but does so however this ends.',
        );
  if (!onSuccess && !onFailure && !post)
    return { ...part, build: (setting) => keepHalt(part.build(setting)) };

  function build(setting: Setting): NodeDefinition {
    const node = part.build(setting);
    const [successes, failures] = [onSuccess, onFailure].map((each) => (each ? [each()] : [])) as [
      NodeDefinition[],
      NodeDefinition[],
    ];
    if (!post) return followed(keepHalt(node), successes, failures);
    const last = post();
    const isHalted = part.runs && (setting.isHalted || isStopped);
    if (last.type === 'set' && (isAlsoOnHalt || !isHalted)) {
      const children = [followed(isAlsoOnHalt ? node : keepHalt(node), successes, failures)];
      return { ...last, type: 'cleanup', children };
    }
    return followed(keepHalt(node), [...successes, last], [...failures, post()]);
  }

  const passes = post || (onSuccess && onFailure) ? undefined : onSuccess ? 'failure' : 'success';
  return { ...part, build: (setting) => passingSkip(reader, part.skip, setting, passes, build) };
}

/** The tests are made in this order. The scripts follow a success or a failure, but not a skip. */
export function withConditions(reader: NodeReader, node: Part): Part {
  const tests = ['_failureIf', '_successIf', '_skipIf', '_while'].map((name) => {
    const code = codeOf(reader, name);
    return code && readTest(reader, code);
  }) as (Test | undefined)[];
  const [failureIf, successIf, skipIf, whileTrue] = tests;

  function skipped(part: Part): Part {
    const inner = whileTrue ? skipping(reader, whileTrue, true, part) : part;
    return skipIf ? skipping(reader, opposite(skipIf), false, inner) : inner;
  }

  function answered(part: Part): Part {
    const inner = successIf ? starting(reader, opposite(successIf), 'success', part) : part;
    return failureIf ? starting(reader, opposite(failureIf), 'failure', inner) : inner;
  }

  const part =
    failureIf || successIf
      ? withPostconditions(reader, answered(skipped(node)), Boolean(whileTrue))
      : skipped(withPostconditions(reader, node, false));
  return { ...part, hasPreconditions: tests.some(Boolean) };
}
