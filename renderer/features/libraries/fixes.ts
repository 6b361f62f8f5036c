import { produce } from 'immer';
import type { JoinedFinding } from '../../../schemas/check/joined.js';
import { setAt, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { sharedAt } from '../../../schemas/libraries/parts.js';
import { OWN } from '../../../schemas/libraries/source-files.js';
import type { Derived } from '../../core/document/derived.js';
import type { OfferedFix } from '../../core/editor/feature.js';
import { focusInspector } from '../../core/navigation/focus.js';
import { findMissing, giveWay, removeEntries } from './include.js';
import { supply } from './move.js';

function forClash(
  { path, file = OWN, clashesWith = OWN }: JoinedFinding,
  { joined }: Derived,
): OfferedFix[] {
  const [first, second] = [joined.files.get(file)!, joined.files.get(clashesWith)!];
  if (path[0] === 'bindings')
    return [first, second].map(({ name, project }) => ({
      title: `Bind it here as ${name} does`,
      run({ document }) {
        const own = produce(document.joined.own.project, (draft: Project) =>
          setAt(draft, path, valueAt(project, path)),
        );
        document.replaceFiles(document.joined.withProjects([[OWN, own]]));
      },
    }));
  const thing = sharedAt(path)!;
  return [
    {
      title: file === OWN ? "Use the library's" : `Use the one in ${second.name}`,
      run: (editor) => giveWay(editor, thing, first, second),
    },
    {
      title: file === OWN ? "Rename this project's" : `Rename the one in ${first.name}`,
      run(editor) {
        editor.view.select({ kind: 'named', section: thing[0], name: thing[1] });
        focusInspector(editor);
      },
    },
  ];
}

export function libraryFixes(problem: JoinedFinding, derived: Derived): OfferedFix[] {
  const { joined } = derived;
  const { file, path, unread, clashesWith, lacking } = problem;
  if (lacking) {
    const { library, part } = lacking;
    const home = joined.homesOf(part).find((each) => !joined.reaches(each.path, library));
    const title = home ? `Include ${home.name} there` : 'Move it to the library';
    return [{ title, run: (editor) => supply(editor, sharedAt(part)!, library) }];
  }
  if (clashesWith !== undefined) return forClash(problem, derived);
  if (file === undefined || path[0] !== 'include') return [];
  const entry = String(valueAt(joined.files.get(file)!.project, path));
  const remove: OfferedFix = {
    title:
      unread === undefined ? `Remove ${entry} from ${joined.files.get(file)!.name}` : 'Remove it',
    run: (editor) => removeEntries(editor, file, [entry]),
  };
  return unread === undefined
    ? [remove]
    : [{ title: 'Find the file…', run: (editor) => findMissing(editor, { file, entry }) }, remove];
}
