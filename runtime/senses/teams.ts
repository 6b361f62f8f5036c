export type Attitude = 'hostile' | 'neutral' | 'friendly';

/** It holds one way only. */
export interface AttitudeRule {
  team: string;
  towards: string;
  attitude: Attitude;
}

/** Without a rule, teammates are friendly, other teams are hostile, and having no team is neutral. */
export function attitudeOf(
  team: string | undefined,
  other: string | undefined,
  rules?: readonly AttitudeRule[],
): Attitude {
  if (team === undefined || other === undefined) return 'neutral';
  const usual = team === other ? 'friendly' : 'hostile';
  // With `find`, its closure would cost every call an allocation.
  if (rules)
    for (const rule of rules)
      if (rule.team === team && rule.towards === other) return rule.attitude ?? usual;
  return usual;
}
