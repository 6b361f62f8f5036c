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
  rules: readonly AttitudeRule[] = [],
): Attitude {
  if (team === undefined || other === undefined) return 'neutral';
  const rule = rules.find((each) => each.team === team && each.towards === other);
  return rule?.attitude ?? (team === other ? 'friendly' : 'hostile');
}
