/** The entries of a file's `include`. */
import { produce } from 'immer';
import { own } from '../../runtime/brain/format/own.js';
import { setAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
import type { Joined } from './joined.js';
import { OWN, type SourceFile } from './source-files.js';

export const PROJECT_SUFFIX = '.switchpoint.json';

/** Without its folders. */
export const fileOf = (entry: string): string => entry.replace(/^.*[\\/]/, '');

/** Why a new file cannot have this path on every computer of a team, if it cannot. */
export function newEntryRefusal(entry: string): string | undefined {
  if (!entry.endsWith(PROJECT_SUFFIX))
    return `The name of a new library ends in ${PROJECT_SUFFIX}.`;
  if (/[<>:"|?*\\\p{Cc}]/u.test(entry)) return 'A file name cannot hold < > : " | ? * or \\.';
  const steps = entry.split('/');
  if (steps[0] === '') return "Start from this project's folder, as in lib/combat.";
  if (steps.at(-1) === PROJECT_SUFFIX) return 'Type a name.';
  const odd = steps.find(
    (step) =>
      !/^\.\.?$/.test(step) && /^$|^\.|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(step),
  );
  return odd === undefined ? undefined : `"${odd}" cannot name a file or folder on every computer.`;
}

/** The entry that leads from a file to a library. */
export function entryBetween(
  includer: SourceFile,
  library: Pick<SourceFile, 'path' | 'name'>,
): string {
  if (includer.path === OWN) return library.name;
  const [from, to] = [includer.path.split(/[\\/]/).slice(0, -1), library.path.split(/[\\/]/)];
  const fork = from.findIndex((step, index) => step !== to[index]);
  const shared = fork < 0 ? from.length : fork;
  return [...from.slice(shared).map(() => '..'), ...to.slice(shared)].join('/');
}

export function entriesLeadingTo({ project, targets }: SourceFile, library: string): string[] {
  return (project.include ?? []).filter((entry) => own(targets, entry)?.path === library);
}

export function withEntries(
  joined: Joined,
  file: string,
  change: (entries: string[]) => string[],
): Joined {
  const project = produce(joined.files.get(file)!.project, (draft: Project) => {
    const entries = change([...(draft.include ?? [])]);
    setAt(draft, ['include'], entries.length > 0 ? entries : undefined);
  });
  return joined.withProjects([[file, project]]);
}

/** Both are among the files. The new entry takes the place of `instead`, or goes last. */
export function including(joined: Joined, file: string, library: string, instead?: string): Joined {
  const includer = joined.files.get(file)!;
  const entry = entryBetween(includer, joined.files.get(library)!);
  const targets = { ...includer.targets, [entry]: { path: library } };
  return withEntries(joined.withFiles([{ ...includer, targets }]), file, (entries) => [
    ...new Set(
      instead === undefined
        ? [...entries, entry]
        : entries.map((each) => (each === instead ? entry : each)),
    ),
  ]);
}
