import type { TransitionDefinition } from '../../../runtime/brain/format/definition.js';
import { readable } from './formulas.js';

export function describeTrigger({ when, after, on }: TransitionDefinition): string {
  const parts = [on && `on ${on}`, after && `after ${after} s`, when && readable(when)];
  return parts.filter(Boolean).join(', ') || 'at once';
}

export function describeRoute({ from = '*', to, result }: TransitionDefinition): string {
  return `${from === '*' ? 'any' : [from].flat().join(', ')} → ${to ?? result ?? 'nowhere'}`;
}
