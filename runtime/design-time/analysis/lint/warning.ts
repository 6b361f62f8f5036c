import type { Path, Problem } from '../../../brain/format/problems.js';

/** A way to mend a problem by writing one value. Undefined removes what is at the path. */
export interface QuickFix {
  title: string;
  path: Path;
  value: unknown;
}

export interface Finding extends Problem {
  quickFix?: QuickFix;
}

export function warning(message: string, path: Path, quickFix?: QuickFix): Finding {
  return { severity: 'warning', message, path, ...(quickFix && { quickFix }) };
}
