/** Takes a tree, a decision or the like to another file, with all that it needs there. */
import { produce } from 'immer';
import { sortBy } from 'remeda';
import { PROJECT_FORMAT } from '../../runtime/brain/format/definition.js';
import { pathKey, setAt, valueAt } from '../format/paths.js';
import { FILE_SCHEMAS, type Project } from '../format/project.js';
import { namesIn } from '../names/table.js';
import { including } from './entries.js';
import type { Joined } from './joined.js';
import { nodeIdsIn, withIds, type IdMap } from './node-ids.js';
import {
  areAlike,
  describeShared,
  PART_MAPS,
  sharedAt,
  SHARED_NOUNS,
  type Shared,
} from './parts.js';
import type { SourceFile } from './source-files.js';
import { writePart } from './split.js';

export interface Move {
  target: SourceFile;
  /** What was asked for comes first. */
  taken: { thing: Shared; from: SourceFile[] }[];
  includes: { file: SourceFile; library: SourceFile }[];
  /** Why it cannot be done. */
  refusal?: string;
}

interface Need {
  /** Nothing for a scene, a variant or a check. */
  user: Shared | undefined;
  thing: Shared;
  isSetting: boolean;
}

function needsIn({ project }: SourceFile, names: Project): Need[] {
  return namesIn(project, FILE_SCHEMAS[PROJECT_FORMAT], names).uses.flatMap((use) => {
    const thing = sharedAt([...use.scope, use.name]);
    const isDeclared = thing && valueAt(names, thing) !== undefined;
    return isDeclared ? { user: sharedAt(use.path), thing, isSetting: use.isSetting } : [];
  });
}

/** Gives what a thing uses directly, as a file has it. */
function directNeeds(joined: Joined): (thing: Shared, file: SourceFile) => Shared[] {
  const byUser = new Map<string, Shared[]>();
  for (const file of [joined.own, ...joined.libraries])
    for (const { user = [], thing } of needsIn(file, joined.project)) {
      const key = pathKey([file.path, ...user]);
      if (!byUser.has(key)) byUser.set(key, []);
      byUser.get(key)!.push(thing);
    }
  return (thing, file) => byUser.get(pathKey([file.path, ...thing])) ?? [];
}

/** To a file that cannot see `things`. What it needs of a library that it may include stays there. */
function planOutward(
  joined: Joined,
  things: Shared[],
  target: SourceFile,
  sources: SourceFile[],
): Move {
  const needsOf = directNeeds(joined);
  const wouldLoop = ({ path }: SourceFile): boolean =>
    [target, ...sources].some((each) => joined.reaches(path, each.path));
  const isSeen = ({ path }: SourceFile): boolean => joined.reaches(target.path, path);
  const wanted = new Map(things.map((thing) => [pathKey(thing), thing]));
  const [taken, libraries] = [[] as Move['taken'], new Set<SourceFile>()];
  for (const thing of wanted.values()) {
    const homes = joined.homesOf(thing);
    const isAsked = sources.length > 0 && thing === things[0];
    if (!isAsked && homes.some(isSeen)) continue;
    const library = isAsked ? undefined : homes.find((home) => !wouldLoop(home));
    if (library) {
      libraries.add(library);
      continue;
    }
    const from = isAsked ? sources : homes;
    taken.push({ thing, from });
    for (const need of from.flatMap((file) => needsOf(thing, file)))
      if (!wanted.has(pathKey(need))) wanted.set(pathKey(need), need);
  }
  const isBrought = (library: SourceFile): boolean =>
    [...libraries].some((other) => other !== library && joined.reaches(other.path, library.path));
  const includes = [
    ...[...libraries].flatMap((library) => (isBrought(library) ? [] : { file: target, library })),
    // So that those who include it still have all that they had.
    ...sources.flatMap((file) =>
      joined.reaches(file.path, target.path) ? [] : { file, library: target },
    ),
  ];
  return { target, taken, includes };
}

/** To a file that sees it already. What it needs goes along only if nothing that stays uses that. */
function planBack(joined: Joined, asked: Shared, target: SourceFile, sources: SourceFile[]): Move {
  const needsOf = directNeeds(joined);
  const going = new Map([[pathKey(asked), asked]]);
  const holders = (thing: Shared): SourceFile[] =>
    joined.homesOf(thing).filter((home) => sources.includes(home));
  for (const thing of going.values())
    for (const need of holders(thing).flatMap((file) => needsOf(thing, file)))
      if (holders(need).length > 0 && !going.has(pathKey(need))) going.set(pathKey(need), need);

  const leftBehind = [...joined.files.values()].flatMap((file) => {
    const view = joined.from(file.path);
    const sees = ({ path }: SourceFile): boolean => view.reaches(file.path, path);
    if (sees(target) || !sources.some(sees)) return [];
    return needsIn(file, view.project).map((need) => ({ ...need, file }));
  });
  const stays = ({ user, file }: (typeof leftBehind)[number]): boolean =>
    !user || !sources.includes(file) || !going.has(pathKey(user));
  for (let size = -1; size !== going.size;) {
    size = going.size;
    for (const need of leftBehind)
      if (stays(need) && pathKey(need.thing) !== pathKey(asked)) going.delete(pathKey(need.thing));
  }
  const held = leftBehind.find(
    (need) =>
      need.user &&
      stays(need) &&
      !(need.isSetting && pathKey(need.user) === pathKey(asked)) &&
      pathKey(need.thing) === pathKey(asked) &&
      joined.libraries.includes(need.file),
  );
  return {
    target,
    taken: [...going.values()].map((thing) => ({ thing, from: holders(thing) })),
    includes: [],
    refusal:
      held &&
      `The ${describeShared(held.user!)} in ${held.file.name} uses it, and could no longer. Move that instead.`,
  };
}

/** The target is the project or one of its libraries. Other loaded files are taken into account. */
export function planMove(joined: Joined, thing: Shared, path: string): Move {
  const target = joined.files.get(path)!;
  const homes = joined.homesOf(thing).filter((home) => home !== target);
  if (homes.length === 0) return { target, taken: [], includes: [] };
  const unseen = homes.filter((home) => !joined.reaches(path, home.path));
  return unseen.length > 0
    ? planOutward(joined, [thing], target, unseen)
    : planBack(joined, thing, target, homes);
}

/** Gives a library things that it uses and cannot see. */
export function planSupply(joined: Joined, things: Shared[], library: string): Move {
  return planOutward(joined, things, joined.files.get(library)!, []);
}

/** For the nodes that come along and have an id that the target has already. */
function freshIds(joined: Joined, { target, taken }: Move): Map<SourceFile, IdMap> {
  const inTarget = new Set(nodeIdsIn(target.project));
  const anywhere = new Set([...joined.files.values()].flatMap(({ project }) => nodeIdsIn(project)));
  const byFile = new Map<SourceFile, IdMap>();
  for (const { thing, from } of taken.filter((each) => each.thing[0] === 'trees')) {
    const [[, name], file] = [thing, from[0]!];
    const { project } = file;
    const parked = { [name]: project.editor?.parked?.[name] ?? [] };
    const ids: IdMap = byFile.get(file) ?? new Map();
    byFile.set(file, ids);
    for (const id of nodeIdsIn({
      ...project,
      trees: { [name]: project.trees![name]! },
      editor: { parked },
    })) {
      let fresh = id;
      if (inTarget.has(id))
        for (let serial = 2; anywhere.has(fresh); serial++) fresh = `${id}-${serial}`;
      if (fresh !== id) ids.set(id, fresh);
      inTarget.add(fresh);
      anywhere.add(fresh);
    }
  }
  return byFile;
}

const mainOf = ({ main, trees = {} }: Project): string | undefined => main ?? Object.keys(trees)[0];

/** A file that runs its first tree must name it, once that is no longer the first of its own. */
function withMainTreesKept(before: Joined, after: Joined): Joined {
  return after.withProjects(
    [after.own, ...after.libraries].flatMap(({ path, project }): [string, Project][] => {
      const [main, view] = [mainOf(before.from(path).project), after.from(path).project];
      const hasLeft = mainOf(before.files.get(path)!.project) !== mainOf(project);
      const isSeen = main !== undefined && valueAt(view, ['trees', main]) !== undefined;
      if (!isSeen || (!hasLeft && mainOf(view) === main) || project.main === main) return [];
      return [[path, produce(project, (draft: Project) => setAt(draft, ['main'], main))]];
    }),
  );
}

/** The order of things is the designer's. A tree that was asked for leads, to be a new file's main. */
function inFileOrder({ project }: Joined, taken: Move['taken']): Move['taken'] {
  const ranks = new Map(
    Object.keys(SHARED_NOUNS).flatMap((section) =>
      Object.keys(valueAt(project, [section]) ?? {}).map((name, index) => [
        pathKey([section, name]),
        index,
      ]),
    ),
  );
  if (taken[0]?.thing[0] === 'trees') ranks.set(pathKey(taken[0].thing), -1);
  return sortBy(taken, ({ thing }) => ranks.get(pathKey(thing))!);
}

/** Variants and checks follow with `withIdsFollowed`. */
export function moved(joined: Joined, move: Move): Joined {
  const { target, taken, includes } = move;
  const ids = freshIds(joined, move);
  const files = [...new Set([target, ...taken.flatMap(({ from }) => from)])];
  const projects = produce(
    files.map(({ project }) => project),
    (drafts: Project[]) => {
      for (const { thing, from } of inFileOrder(joined, taken))
        for (const map of PART_MAPS.filter(({ section }) => section === thing[0]))
          for (const file of from) {
            const part = [...map.at, thing[1]];
            const [value, there] = [valueAt(file.project, part), valueAt(drafts[0], part)];
            if (value === undefined) continue;
            if (there === undefined)
              writePart(drafts[0]!, part, withIds(map, value, ids.get(file)));
            // A binding that wins over the target's goes on doing so.
            else if (!areAlike(value, there) && !joined.reaches(target.path, file.path)) continue;
            writePart(drafts[files.indexOf(file)]!, part, undefined);
          }
    },
  );
  const after = includes.reduce(
    (now, { file, library }) => including(now, file.path, library.path),
    joined.withProjects(files.map(({ path }, index) => [path, projects[index]!])),
  );
  return withMainTreesKept(joined, after);
}

/** Takes a thing out of one file, in favour of another file's thing of that name. */
export function withoutCopies(joined: Joined, path: string, things: Shared[]): Joined {
  const project = produce(joined.files.get(path)!.project, (draft: Project) => {
    for (const [section, name] of things)
      for (const { at, holds } of PART_MAPS.filter((map) => map.section === section))
        if (holds !== 'bindings') writePart(draft, [...at, name], undefined);
  });
  return withMainTreesKept(joined, joined.withProjects([[path, project]]));
}
