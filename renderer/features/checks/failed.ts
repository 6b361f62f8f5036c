import { own } from '../../../runtime/brain/format/own.js';
import type { CheckResult } from '../../../runtime/design-time/checks/index.js';
import type { ListedProblem } from '../../core/declarations/ProblemRow.js';
import type { Derived } from '../../core/document/derived.js';
import type { Editor } from '../../core/editor/editor.js';
import { humanize } from '../../core/edits/names.js';
import { goTo, librariesAt } from '../../core/navigation/places.js';
import { showCheck } from './show.js';

export function failedCheckRows(
  editor: Editor,
  derived: Derived,
  results: CheckResult[],
): ListedProblem[] {
  return results.flatMap((result): ListedProblem[] => {
    const { name, ok, message } = result;
    const check = own(derived.project.checks, name);
    if (ok || !check) return [];
    const subject =
      'decision' in check ? check.decision : 'scene' in check ? check.scene : undefined;
    function go(): void {
      goTo(editor, { kind: 'named', section: 'checks', name });
      showCheck(editor, check!, result);
    }
    const place: ListedProblem['place'] = () => ({
      title: name,
      file: librariesAt(['checks', name], derived),
    });
    return [{ kind: 'check', owner: humanize(subject ?? 'checks'), message, place, go }];
  });
}
