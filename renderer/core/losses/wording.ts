/** Says, in a designer's words, what an edit would take with it. */
import { isArray, isPlainObject } from 'remeda';
import type {
  CurveType,
  OptionDefinition,
  TransitionDefinition,
} from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import type { Check } from '../../../runtime/design-time/checks/definition.js';
import { PLAYER_ID, type SceneEvent } from '../../../runtime/design-time/sandbox/format/scene.js';
import { describeTime } from '../../../runtime/design-time/sandbox/format/timing.js';
import { fieldAt, storedPath } from '../../../schemas/format/field-at.js';
import { branchOf, ifRoleOf, isSameJob } from '../../../schemas/format/node-places.js';
import { setAt, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { EVENTS } from '../../../schemas/format/scenes.js';
import { baseNumber, placesOfOverrides } from '../../../schemas/variants/overrides.js';
import { SHARE, showNumber, type Range, type Unit } from '../../ui/units.js';
import type { Derived } from '../document/derived.js';
import { nodesOf } from '../document/node-index.js';
import { piecesOf } from '../document/pieces.js';
import { humanize } from '../edits/names.js';
import { optionsOf } from '../edits/options.js';
import { describePlace, titleWithFile } from '../navigation/places.js';
import { unitAt } from '../units/unit-at.js';
import { endLabels } from '../../../schemas/format/curve-ends.js';
import { nodeTitle } from '../wording/nodes.js';
import { describeRoute } from '../wording/transitions.js';
import { removedNumbers, removedPaths, type VariantNumber } from './removed.js';

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

function describeValue(value: unknown, unit: Unit = {}): string {
  if (typeof value === 'number') return showNumber(value, unit);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (isArray(value)) return value.map((part) => describeValue(part)).join(', ');
  if (!isPlainObject(value)) return String(value);
  return typeof value.expr === 'string' ? value.expr : Object.keys(value).join(', ');
}

/** Such as "At 0%", as the curve's form has it. */
function endLabel(project: Project, path: Path): string | undefined {
  if (path.at(-2) !== 'curve' && !(path[0] === 'curves' && path.length === 3)) return undefined;
  const type = valueAt(project, [...storedPath(project, path.slice(0, -1)), 'type']) as
    CurveType | undefined;
  const range = baseNumber(project, [...path.slice(0, -2), 'range']) as Range | undefined;
  return own(endLabels(type ?? 'linear', range ?? SHARE), String(path.at(-1)))?.replace('at', 'At');
}

function describeField(path: Path, { project }: Derived, value: unknown, variant?: string): string {
  const field = fieldAt(project, path);
  const name = path.findLast((step) => typeof step === 'string')!;
  const unit = typeof value === 'number' ? unitAt(field, { project, variant, path }) : {};
  return `${endLabel(project, path) ?? field?.label ?? humanize(name)}: ${describeValue(value, unit)}`;
}

function describeRemoved(path: Path, derived: Derived): string | undefined {
  const { project, nodeAt } = derived;
  const [section, name] = path;
  const value = valueAt(project, path);
  const title = titleWithFile(path, derived);
  const place = nodeAt(path);
  if (place?.path.length === path.length) {
    const below = branchOf(place.node).length - 1;
    return `The node ${title}${below > 0 ? `, with ${counted(below, 'node')} under it` : ''}`;
  }
  if (path.at(-2) === 'transitions')
    return `${title}: ${describeRoute(value as TransitionDefinition)}`;
  if (section === 'decisions' && path.at(-2) === 'options') {
    const count = (value as OptionDefinition).considerations?.length ?? 0;
    return `The option ${title}${count > 0 ? `, with ${counted(count, 'curve')}` : ''}`;
  }
  if (section === 'scenes' && path.at(-2) === 'events') {
    const timed = value as SceneEvent;
    return `The timed event ${EVENTS[timed.event].title}, ${describeTime(timed)}`;
  }
  if (section === 'editor') return `The comment "${String(valueAt(value, ['text']))}"`;
  if (path.length > 2) return `${title}, ${describeField(path, derived, value)}`;
  const options = section === 'decisions' ? optionsOf(project, String(name)).length : 0;
  const pieces = section === 'scenes' ? piecesOf(project, String(name)).length : 0;
  if (options > 0) return `Its ${counted(options, 'option')}, with all curves`;
  return pieces > 0 ? `Its ${counted(pieces, 'piece')}` : undefined;
}

export function describeNumbers(numbers: VariantNumber[], derived: Derived): string[] {
  if (numbers.length === 0) return [];
  const placesOf = placesOfOverrides(derived.project);
  return numbers.map(({ variant, path, value }) => {
    const alone = {};
    setAt(alone, path, value);
    const [at] = placesOf(alone);
    const what = at
      ? `${describePlace(at, derived).title}, ${describeField(at, derived, value, variant)}`
      : describeField(path, derived, value);
    return `In the variant ${humanize(variant)}: ${what}`;
  });
}

/**
 * Whether each option, NPC and node that a check names exists. Keys, actions and the like are
 * covered by their uses.
 */
function presences(check: Check, project: Project, nodes: Map<string, unknown>): boolean[] {
  const named = (...path: Path): string[] => [valueAt(check, path) ?? []].flat() as string[];
  const [decision, scene] = [named('decision')[0], named('scene')[0]];
  const options = own(project.decisions, decision ?? '') && optionsOf(project, decision);
  const cast = own(project.scenes, scene ?? '');
  const moved = ('script' in check && check.script) || [];
  const actors = [
    ...named('npc'),
    ...moved.flatMap(({ changes = [] }) => changes.map(({ who }) => who)),
  ];
  return [
    ...['option', 'below', 'above']
      .flatMap((field) => named(field))
      .map((id) => !options || options.some((option) => option.id === id)),
    ...actors.map(
      (id) =>
        !cast ||
        [...(cast.npcs ?? []), ...(cast.player ? [{ id: PLAYER_ID }] : [])].some(
          (each) => each.id === id,
        ),
    ),
    ...[...named('does', 'node'), ...named('during', 'node')].map((id) => nodes.has(id)),
  ];
}

function brokenChecks({ project: before, nodes }: Derived, after: Project): string[] {
  const checks = Object.entries(after.checks ?? {});
  const now = nodesOf(after);
  return checks.flatMap(([name, check]) => {
    const was = presences(check, before, nodes);
    return presences(check, after, now).some((is, index) => was[index] && !is)
      ? `The check ${name} names it, and would fail`
      : [];
  });
}

function orphanedVariants(before: Project, after: Project): string[] {
  return Object.keys(after.variants ?? {}).flatMap((name) =>
    (own(before.variants, name)?.extends ?? []).flatMap((parent) =>
      own(before.variants, parent) && !own(after.variants, parent)
        ? `The variant ${humanize(name)} extends it, and would lose what it inherits`
        : [],
    ),
  );
}

function newMainTree(before: Project, after: Project): string[] {
  const mainOf = ({ main, trees }: Project): string | undefined =>
    main ?? Object.keys(trees ?? {})[0];
  const [old, next] = [mainOf(before), mainOf(after)];
  if (old === undefined || own(after.trees, old) || !own(before.trees, old)) return [];
  const then = next === undefined ? 'NPCs would run no tree' : `NPCs would run ${humanize(next)}`;
  return [`It is the main tree. ${then} in its place`];
}

/** An If that loses a child gives those after it other roles. */
function shiftedRoles({ nodes }: Derived, after: Project): string[] {
  const underIf = [...nodes.values()].filter(ifRoleOf);
  const now = nodesOf(after);
  return underIf.flatMap((old) => {
    const place = now.get(old.id);
    const [was, is] = [ifRoleOf(old)!, place && ifRoleOf(place)];
    if (!place || !is || place.parent!.id !== old.parent!.id || isSameJob(was, is)) return [];
    const hasLostOne = place.parent!.node.children!.length < old.parent!.node.children!.length;
    return hasLostOne ? `${nodeTitle(old.node)} would change from "${was}" to "${is}"` : [];
  });
}

/** A line for each thing that an edit removes or breaks, beyond what is `intended` to go. */
export function describeLosses(derived: Derived, after: Project, intended: Path[] = []): string[] {
  const before = derived.project;
  if (before === after) return [];
  return [
    ...newMainTree(before, after),
    ...removedPaths(before, after, intended).flatMap(
      (path) => describeRemoved(path, derived) ?? [],
    ),
    ...describeNumbers(removedNumbers(before, after), derived),
    ...orphanedVariants(before, after),
    ...brokenChecks(derived, after),
    ...shiftedRoles(derived, after),
  ];
}
