/** The decorators that change their child's answer, or repeat or time it. */
import type { NodeDefinition, Outcome } from '../../../../runtime/brain/format/definition.js';
import { inOrder, inverted } from '../../common/shapes.js';
import { operation } from '../scripts/syntax.js';
import { decorator, type BuiltIn } from './built-in.js';
import { guarded, passingSkip } from './guards.js';
import { FOR_EVER, numberField, secondsOf } from './numbers.js';
import { anySkip, type Setting } from './part.js';

const INVERSES: Record<Setting['skip'], Setting['skip']> = {
  success: 'failure',
  failure: 'success',
  any: 'any',
  never: 'never',
};

const forcing = (type: 'succeed' | 'fail', answer: Outcome): BuiltIn =>
  decorator((reader, { runs, skip, build }) => ({
    runs,
    skip,
    build: (setting) =>
      passingSkip(reader, skip, setting, answer, (below) => ({
        type,
        children: [build(below.skip === 'never' ? below : { ...below, skip: 'any' })],
      })),
  }));

function loop(type: 'repeat' | 'retry', port: string): BuiltIn {
  return decorator((reader, child) => {
    const count = reader.whole(port);
    const isFixed = typeof count === 'number';
    const isEmpty = isFixed && count !== -1 && count < 1;
    const loops = !isEmpty && count !== 1;
    const rounds = isFixed
      ? Math.max(count, type === 'retry' ? 1 : 0)
      : operation('?', operation('==', count, -1), FOR_EVER, count);
    // A test that is made as each round starts cannot move above the loop.
    const skip = child.skip && (isFixed && (!loops || child.skip.isRechecked) ? child.skip : {});

    function build(below: Setting): NodeDefinition {
      const children = [child.build(below)];
      const node = numberField(reader, rounds, (value) => ({
        type,
        [type === 'repeat' ? 'count' : 'attempts']: count === -1 ? undefined : value,
        children,
      }));
      reader.differs(
        node,
        loops &&
          `This ${reader.id} began its next round at once. Here each round waits for the next tick${isFixed ? '' : ', and the count is read only at the start'}. Check that the delay does no harm.`,
      );
      if (type === 'repeat' || (isFixed && !isEmpty)) return node;
      // A retry makes at least one attempt.
      const test = { code: `${port} != 0`, term: isFixed ? false : operation('!=', count, 0) };
      return guarded(reader, test, { otherwise: 'failure' }, node);
    }

    const ends = type === 'repeat' ? 'failure' : 'success';
    return {
      runs: child.runs || loops,
      skip: isEmpty ? undefined : skip,
      build: (setting) => passingSkip(reader, isEmpty ? undefined : skip, setting, ends, build),
    };
  });
}

export const DECORATORS: Record<string, BuiltIn> = {
  Inverter: decorator((_, { runs, skip, build }) => ({
    runs,
    skip,
    build: (setting) => inverted(build({ ...setting, skip: INVERSES[setting.skip] })),
  })),
  ForceSuccess: forcing('succeed', 'success'),
  ForceFailure: forcing('fail', 'failure'),
  Repeat: loop('repeat', 'num_cycles'),
  RetryUntilSuccessful: loop('retry', 'num_attempts'),
  RetryUntilSuccesful: loop('retry', 'num_attempts'),
  KeepRunningUntilFailure: decorator((_, child) => ({
    runs: true,
    build: (setting) => ({
      type: 'repeat',
      children: [child.build({ ...setting, skip: 'success' })],
    }),
  })),
  Timeout: decorator((reader, { runs, skip, build }) => {
    const time = reader.whole('msec', 0);
    // There, a limit of 0 is no limit.
    const seconds =
      typeof time === 'number'
        ? secondsOf(time)
        : operation('?', operation('>', time, 0), secondsOf(time), FOR_EVER);
    return {
      runs,
      skip,
      build(setting) {
        if (time === 0) return inOrder([build(setting)]);
        const children = [build({ ...setting, isHalted: true })];
        return numberField(reader, seconds, (value) => ({
          type: 'timeout',
          seconds: value,
          children,
        }));
      },
    };
  }),
  Delay: decorator((reader, child) => {
    const seconds = secondsOf(reader.whole('delay_msec', 0));
    return {
      runs: true,
      skip: anySkip([child]),
      build(setting) {
        const children = [child.build(setting)];
        return numberField(reader, seconds, (value) => ({
          type: 'delay',
          seconds: value,
          children,
        }));
      },
    };
  }),
};
