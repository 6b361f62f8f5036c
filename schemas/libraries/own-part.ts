/** The part of a project's export that it has or uses itself, without the rest of its libraries. */
import { valueAt } from '../format/paths.js';
import type { ExportChoice } from '../format/export.js';
import type { Joined } from './joined.js';
import { findUses, sectionOf } from '../names/uses.js';
import { exportBrain } from '../export/resolve.js';

export interface OwnPart {
  choice: ExportChoice;
  /** The trees that the choice leaves out, each of which asks the game for its actions. */
  spare: string[];
}

/** Nothing if it would leave out no tree. The project has no errors. */
export function ownPart(joined: Joined): OwnPart | undefined {
  const { project, own } = joined;
  const uses = findUses(project).filter(
    ({ path }) => path[0] !== 'export' && joined.homesOf(path)[0] === own,
  );
  const [trees, decisions] = (['trees', 'decisions'] as const).map((section) => {
    const used = new Set(uses.flatMap((use) => (sectionOf(use) === section ? use.name : [])));
    const names = Object.keys(project[section] ?? {}).filter(
      (name, index) =>
        used.has(name) ||
        valueAt(own.project, [section, name]) !== undefined ||
        (section === 'trees' && index === 0 && project.main === undefined),
    );
    return names.length > 0 ? names : undefined;
  });
  const choice = { trees, decisions, allKeys: true };
  const kept = exportBrain(project, choice).trees ?? {};
  const spare = Object.keys(project.trees ?? {}).filter((name) => !Object.hasOwn(kept, name));
  return spare.length > 0 ? { choice, spare } : undefined;
}
