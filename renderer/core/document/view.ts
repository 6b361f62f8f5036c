/** What is selected and shown. None of it is saved with the project or makes an undo step. */
import { create } from 'zustand';
import { own } from '../../../runtime/brain/format/own.js';
import type { Crossover } from '../../../runtime/design-time/analysis/crossovers.js';
import type { NamedSection } from '../../../schemas/format/field.js';
import { lineage, servedOption } from '../../../schemas/format/node-places.js';
import type { Project } from '../../../schemas/format/project.js';
import { derivedFrom } from './derived.js';
import { calmProject, currentProject, useDocument } from './document.js';

export type Selection =
  | { kind: 'project' }
  /** `id` is the one picked last, and `also` the rest. */
  | { kind: 'node'; id: string; also?: string[] }
  | { kind: 'transition'; machine: string; index: number }
  | { kind: 'comment'; tree: string; id: string }
  | { kind: 'named'; section: NamedSection; name: string }
  | { kind: 'option'; decision: string; option: string }
  | ({ kind: 'crossover'; decision: string } & Crossover)
  | { kind: 'npc'; scene: string; id: string }
  | { kind: 'player'; scene: string }
  | {
      kind: 'piece';
      scene: string;
      list: 'walls' | 'coverSpots' | 'places' | 'pickups';
      index: number;
    };

type ShownSection = 'trees' | 'decisions' | 'scenes';

interface ViewState {
  selection: Selection;
  /** The one of each that its panel shows. `shownName` falls back when it is gone. */
  shown: Partial<Record<NamedSection, string>>;
  /** The NPC that the tree and the chart follow. */
  watchedNpc: string | undefined;
}

const START: ViewState = { selection: { kind: 'project' }, shown: {}, watchedNpc: undefined };

export const useView = create<ViewState>(() => START);

export function resetView(): void {
  useView.setState(START);
}

const firstNames = new WeakMap<object, string | undefined>();

function resolve(
  project: Project,
  section: ShownSection,
  wanted: string | undefined,
): string | undefined {
  const entries = project[section] ?? {};
  const main = section === 'trees' ? project.main : undefined;
  const found = [wanted, main].find((name) => name !== undefined && Object.hasOwn(entries, name));
  if (found !== undefined) return found;
  // Listing a large section takes long, and this is asked for every command and every card.
  if (!firstNames.has(entries)) firstNames.set(entries, Object.keys(entries)[0]);
  return firstNames.get(entries);
}

export function shownName(section: ShownSection): string | undefined {
  return resolve(currentProject(), section, useView.getState().shown[section]);
}

export function useShownName(section: ShownSection): string | undefined {
  const wanted = useView((state) => state.shown[section]);
  return useDocument((state) => resolve(state.history.present, section, wanted));
}

function treeRunBy(project: Project, scene: string, npcId?: string): ViewState['shown'] {
  const npcs = own(project.scenes, scene)?.npcs ?? [];
  const npc = npcs.find(({ id }) => id === npcId) ?? npcs[0];
  return npc ? { trees: resolve(project, 'trees', npc.tree) } : {};
}

/** What the panels must show for a selection to be in view. */
function shownFor(selection: Selection, project: Project): ViewState['shown'] {
  if (selection.kind === 'option' || selection.kind === 'crossover')
    return { decisions: selection.decision };
  if (selection.kind === 'npc')
    return { scenes: selection.scene, ...treeRunBy(project, selection.scene, selection.id) };
  if ('scene' in selection) return { scenes: selection.scene };
  if (selection.kind === 'named') {
    const { section, name } = selection;
    return { [section]: name, ...(section === 'scenes' && treeRunBy(project, name)) };
  }
  if (selection.kind === 'comment') return { trees: selection.tree };
  const id = selection.kind === 'transition' ? selection.machine : selectedIds(selection).at(-1);
  const place = derivedFrom(project).nodes.get(id ?? '');
  if (!place) return {};
  const [decision] = lineage(place).flatMap(({ node }) =>
    node.type === 'utility' ? (node.decision ?? []) : [],
  );
  return { trees: place.tree, ...(decision !== undefined && { decisions: decision }) };
}

export function select(selection: Selection): void {
  useView.setState(({ shown, watchedNpc }) => ({
    selection,
    shown: { ...shown, ...shownFor(selection, calmProject()) },
    watchedNpc: selection.kind === 'npc' ? selection.id : watchedNpc,
  }));
}

/** Shows a scene and the tree that one of its NPCs runs, and leaves the selection alone. */
export function watch(scene: string, npc: string | undefined): void {
  useView.setState(({ shown }) => ({
    shown: { ...shown, scenes: scene, ...treeRunBy(currentProject(), scene, npc) },
    watchedNpc: npc,
  }));
}

export function selectedIds(selection: Selection): string[] {
  return selection.kind === 'node' ? [...(selection.also ?? []), selection.id] : [];
}

export function selectNodes(ids: string[]): void {
  const [id, also] = [ids.at(-1), ids.slice(0, -1)];
  select(
    id === undefined ? { kind: 'project' } : { kind: 'node', id, ...(also.length > 0 && { also }) },
  );
}

/** The option that is selected, itself or through the node that serves it. */
export function selectedOption(
  selection: Selection,
  project: Project,
): { decision: string; option: string } | undefined {
  if (selection.kind === 'option') return selection;
  const place =
    selection.kind === 'node' ? derivedFrom(project).nodes.get(selection.id) : undefined;
  return place && servedOption(place);
}

/** The id of the selected option, if it is one of this decision's. */
export function useSelectedOption(decision: string): string | undefined {
  return useView(({ selection }) => {
    const selected = selectedOption(selection, calmProject());
    return selected?.decision === decision ? selected.option : undefined;
  });
}

type RenameListener = (from: string, to: string) => void;
const renameListeners: [NamedSection, RenameListener][] = [];

/** For what holds a name outside the document, such as a breakpoint. */
export function onRename(section: NamedSection, listener: RenameListener): void {
  renameListeners.push([section, listener]);
}

/** Keeps showing, and having selected, a thing that was renamed. */
export function followRename(section: NamedSection, from: string, to: string): void {
  for (const [each, listener] of renameListeners) if (each === section) listener(from, to);
  useView.setState(({ selection, shown }) => ({
    shown: shown[section] === from ? { ...shown, [section]: to } : shown,
    selection:
      selection.kind === 'named' && selection.section === section && selection.name === from
        ? { ...selection, name: to }
        : selection,
  }));
}

export function followNpcRename(from: string, to: string): void {
  useView.setState(({ selection, watchedNpc }) => ({
    watchedNpc: watchedNpc === from ? to : watchedNpc,
    selection:
      selection.kind === 'npc' && selection.id === from ? { ...selection, id: to } : selection,
  }));
}
