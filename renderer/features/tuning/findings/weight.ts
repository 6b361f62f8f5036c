/** What is said and offered about the weight that an option lacks. */
import { pathOfPlace } from '../../../../schemas/fit/index.js';
import type { ListedProblem } from '../../../core/declarations/ProblemRow.js';
import type { Editor } from '../../../core/editor/editor.js';
import { writeNumber } from '../../../core/variants/active.js';

interface Lack {
  weight: number;
  weightToWin: number | undefined;
  weightForTenth: number | undefined;
}

export function describeLack({ weight, weightToWin, weightForTenth }: Lack, where: string): string {
  if (weightToWin === undefined) return `No weight would let it win ${where}.`;
  const more = weight > 0 ? `, ${Math.round((weightToWin / weight - 1) * 100)}% more,` : '';
  const tenth =
    (weightForTenth ?? weightToWin) === weightToWin
      ? ''
      : ` With ${weightForTenth} it wins a tenth of the range.`;
  return `A weight of ${weightToWin}${more} would let it win ${where}.${tenth}`;
}

export function weightActions(
  editor: Editor,
  decision: string,
  { option, weightToWin, weightForTenth }: Lack & { option: string },
): NonNullable<ListedProblem['actions']> {
  const offered = weightForTenth ?? weightToWin;
  if (offered === undefined) return [];
  const run = (): void =>
    writeNumber(editor, pathOfPlace(editor.project, decision, { option, name: 'weight' }), offered);
  return [{ title: `Set its weight to ${offered}`, run }];
}
