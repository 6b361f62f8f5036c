import type { ReactNode } from 'react';
import type { DecisionDefinition } from '../../../../runtime/brain/format/definition.js';
import { listed } from '../curves/sharing.js';

/** Why an NPC may not do what a passing example says. */
export function FreshChoiceNote({ decision }: { decision: DecisionDefinition }): ReactNode {
  const { inertia, minDuration, pick, options = [] } = decision;
  const causes = Object.entries({
    inertia,
    '“Keep for”': minDuration || options.some((option) => option.minDuration),
    '“Commit”': options.some(({ commit }) => commit),
    'a cooldown': options.some(({ cooldown }) => cooldown),
    'the draw': pick === 'weighted',
  }).flatMap(([cause, applies]) => (applies ? cause : []));
  return (
    causes.length > 0 && (
      <p className="muted">
        An example is a fresh choice of the best score. In a run, {listed(causes)} can make the NPC
        choose otherwise, and a fit does not change that.
      </p>
    )
  );
}
