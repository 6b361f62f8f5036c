import { withSharedValues } from '../../schemas/names/rename.js';

/** One undo step, as where no other project uses the name. */
export function renameIn(document, wanted) {
  const renames = withSharedValues(document.project, wanted);
  const joined = renames.reduce((now, each) => now.renamed(each), document.joined);
  document.renameFiles(joined, renames);
}
