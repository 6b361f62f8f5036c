/** What differs in behaviour between two versions of a project. Scenes and layout are left out. */
import { own } from '../../runtime/brain/format/own.js';
import type { Titles } from '../../runtime/design-time/checks/titles.js';
import type { Project } from '../format/project.js';
import { fieldChanges, type Change } from './change.js';
import { crossoverChanges } from './crossovers.js';
import { nodeChanges } from './nodes.js';

const NOUNS = {
  decisions: 'decision',
  curves: 'curve',
  blackboard: 'key',
  actions: 'action',
  conditions: 'game condition',
  trees: 'tree',
  variants: 'variant',
};

function declarationChanges(before: Project, after: Project): Change[] {
  return (Object.keys(NOUNS) as (keyof typeof NOUNS)[]).flatMap((section) =>
    Object.keys({ ...before[section], ...after[section] }).flatMap((name): Change[] => {
      const [old, now] = [before, after].map((project) => own<object>(project[section], name));
      const about = {
        kind: 'declaration',
        ...(section === 'decisions' && { decision: name }),
      } as const;
      const title = `${NOUNS[section]} ${name}`;
      if (!old || !now)
        return [
          {
            ...about,
            change: now ? 'added' : 'removed',
            text: `${title}: ${now ? 'added' : 'removed'}`,
          },
        ];
      return fieldChanges(
        { ...old, root: undefined },
        { ...now, root: undefined },
        [],
        section === 'variants',
      ).map((what) => ({
        ...about,
        change: 'changed',
        text: `${title}: ${what.replace(/\b(options|considerations|curve)\./g, '')}`,
      }));
    }),
  );
}

/** `asShown` gives the declarations as their reader knows them. */
export function diffProjects(
  before: Project,
  after: Project,
  asShown = (project: Project): Project => project,
  titles?: Titles,
): Change[] {
  const mainOf = ({ main, trees = {} }: Project): string | undefined =>
    main ?? Object.keys(trees)[0];
  const main = fieldChanges(mainOf(before), mainOf(after), ['main tree']).map((text): Change => ({
    kind: 'declaration',
    change: 'changed',
    text,
  }));
  return [
    ...crossoverChanges(before, after, titles),
    ...nodeChanges(before, after),
    ...main,
    ...declarationChanges(asShown(before), asShown(after)),
  ];
}
