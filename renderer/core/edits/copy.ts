/** Gathers branches with all that they need to run, and all that the project says about them. */
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { copyJson } from '../../../runtime/design-time/json/values.js';
import { CARRIED_SECTIONS, type CarriedSection, type Clip } from '../../../schemas/files/clip.js';
import { branchOf, servedOption, type NodePlace } from '../../../schemas/format/node-places.js';
import { appendAt, setAt, startsWith, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { findUses, isParameterOf, sectionOf } from '../../../schemas/names/uses.js';
import { canvasOf } from './canvas.js';
import { optionsOf } from './options.js';

/** Where a thing is declared, and where the sandbox binds it. */
export function pathsOfDeclaration(section: CarriedSection, name: string): Path[] {
  return [
    [section, name],
    ['bindings', section === 'blackboard' ? 'keys' : section, name],
  ];
}

/** Returns the options' paths. */
function carryOptions(clip: Clip, project: Project, places: NodePlace[]): Path[] {
  return places.flatMap((place) => {
    const { decision = '', option } = servedOption(place) ?? {};
    const index = optionsOf(project, decision).findIndex(({ id }) => id === option);
    if (option === undefined || index < 0) return [];
    const path = ['decisions', decision, 'options', index];
    setAt(clip, ['options', place.id], valueAt(project, path));
    for (const [name, variant] of Object.entries(project.variants ?? {}))
      setAt(
        clip,
        ['overrides', place.id, name, 'option'],
        valueAt(variant, ['decisions', decision, 'options', option]),
      );
    return [path];
  });
}

/** Of the first machine that has a copied state. Returns the transitions' paths. */
function carryTransitions(clip: Clip, project: Project, places: NodePlace[]): Path[] {
  const machine = places.find(({ parent }) => parent?.node.type === 'stateMachine')?.parent;
  if (machine?.node.type !== 'stateMachine') return [];
  const states = places.filter(({ parent }) => parent === machine).map(({ node }) => node.case);
  return (machine.node.transitions ?? []).flatMap((transition, index) => {
    if (
      ![transition.from, transition.to]
        .flat()
        .some((state) => state !== undefined && states.includes(state))
    )
      return [];
    setAt(clip, ['transitions', String(index)], transition);
    for (const [name, variant] of Object.entries(project.variants ?? {})) {
      const numbers = valueAt(variant, ['nodes', machine.id, 'transitions', transition.id ?? '']);
      setAt(clip, ['transitionOverrides', name, transition.id ?? ''], numbers);
    }
    return [[...machine.path, 'transitions', index]];
  });
}

function carryOverridesAndFrames(clip: Clip, project: Project, tree: string): void {
  const idsUnder = (roots: NodeDefinition[]): string[] =>
    roots.flatMap(branchOf).map(({ id }) => id!);
  const ids = idsUnder(clip.nodes);
  const inSubtrees = idsUnder(Object.values(clip.trees ?? {}).flatMap(({ root }) => root ?? []));
  for (const [name, variant] of Object.entries(project.variants ?? {}))
    for (const id of [...ids, ...inSubtrees])
      setAt(clip, ['overrides', id, name, 'node'], valueAt(variant, ['nodes', id]));
  for (const frame of canvasOf(project, tree).frames ?? []) {
    if (frame.nodes.every((id) => ids.includes(id))) appendAt(clip, ['frames'], frame);
  }
}

function carryDeclarations(clip: Clip, project: Project, tree: string, copied: Path[]): void {
  const uses = findUses(project);
  function carryNeedsOf(owner: Path): void {
    for (const use of uses.filter(({ path }) => startsWith(path, owner))) {
      const definition = valueAt(project, [...use.scope, use.name]);
      // Out of its tree, a parameter can only be a key.
      if (isParameterOf(use, tree) && copied.includes(owner))
        setAt(clip, ['blackboard', use.name], definition);
      const section = CARRIED_SECTIONS.find((each) => each === sectionOf(use));
      if (!section || !definition || valueAt(clip, [section, use.name])) continue;
      for (const path of pathsOfDeclaration(section, use.name)) {
        setAt(clip, path, valueAt(project, path));
        for (const [name, variant] of Object.entries(project.variants ?? {}))
          setAt(clip, ['variants', name, ...path], valueAt(variant, path));
        carryNeedsOf(path);
      }
    }
  }
  copied.forEach(carryNeedsOf);
}

/** The branches must be in one tree. */
export function copyNodes(project: Project, places: NodePlace[]): Clip {
  const clip: Clip = { nodes: places.map(({ node }) => node) };
  const { tree } = places[0]!;
  const copied = [
    ...places.map(({ path }) => path),
    ...carryOptions(clip, project, places),
    ...carryTransitions(clip, project, places),
  ];
  carryDeclarations(clip, project, tree, copied);
  carryOverridesAndFrames(clip, project, tree);
  return copyJson(clip);
}
