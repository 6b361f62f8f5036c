/** A pinned crossover stays put while others are moved. It is stored as a check. */
import { pick } from 'remeda';
import type { Crossover } from '../../../../runtime/design-time/analysis/crossovers.js';
import { significant } from '../../../../runtime/design-time/analysis/rounding.js';
import { allPins, pinsOf } from '../../../../runtime/design-time/fit/pins.js';
import type { Project } from '../../../../schemas/format/project.js';
import { storeCheck } from '../../../core/declarations/add-check.js';
import type { Editor } from '../../../core/editor/editor.js';
import { crossoverCheck } from '../situation/checks.js';
import type { Tuning } from '../situation/WithTuning.js';

/** The name of the check that pins it. */
export function pinOf(project: Project, tuning: Tuning, crossover: Crossover): string | undefined {
  const found = pinsOf(project, tuning).find(
    ([, { input, below = null, above = null, at }]) =>
      input === tuning.study.input &&
      below === crossover.below &&
      above === crossover.above &&
      Math.abs(at - crossover.at) <= tuning.axis.lastDigit / 2,
  );
  return found?.[0];
}

export function togglePin(editor: Editor, tuning: Tuning, crossover: Crossover): void {
  const name = pinOf(editor.project, tuning, crossover);
  if (name !== undefined) return editor.document.write(['checks', name], undefined);
  const { lookOf, axis } = tuning;
  const { below, above, at } = crossover;
  const { check } = crossoverCheck(editor, tuning, crossover);
  storeCheck(editor, {
    name: `${lookOf(below).title} to ${lookOf(above).title} at ${axis.formatSwitch(at)}`,
    check: { ...check, from: undefined, to: undefined, at: significant(at, 12) },
  });
}

/** All that a move must know of the project, if its numbers may reach a pin. */
export function pinnedPart(project: Project, { decision, study }: Tuning): Project | undefined {
  const pins = allPins(project).filter(
    ([, pin]) => pin.decision === decision || study.curveUses?.length,
  );
  if (pins.length === 0) return undefined;
  const { format, version } = project;
  const parts = pick(project, ['blackboard', 'actions', 'curves', 'decisions', 'variants']);
  return { format, version, ...parts, checks: Object.fromEntries(pins) };
}
