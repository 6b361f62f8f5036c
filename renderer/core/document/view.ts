/** What is selected and shown. None of it is saved with the project or makes an undo step. */
import { mapValues } from 'remeda';
import { createStore } from 'zustand';
import { own } from '../../../runtime/brain/format/own.js';
import { agentsOf, PLAYER_ID } from '../../../runtime/design-time/sandbox/format/scene.js';
import type { NamedSection } from '../../../schemas/format/names.js';
import { lineage } from '../../../schemas/format/node-places.js';
import type { Project } from '../../../schemas/format/project.js';
import { nameAfter, type Rename } from '../../../schemas/names/rename.js';
import type { Derived } from './derived.js';
import type { ProjectDocument } from './document.js';
import { renamedSelection, selectedIds, type Selection } from './selection.js';

export type ShownSection = 'trees' | 'decisions' | 'scenes';

export interface ViewState {
  selection: Selection;
  /** By section, the name that its panel shows. `shownName` falls back if that was deleted. */
  shown: Partial<Record<NamedSection, string>>;
  /** The NPC that the tree and the chart follow. */
  watchedNpc: string | undefined;
  /** Tells a selection that followed a rename from one that the designer made. */
  renameCount: number;
}

const firstNames = new WeakMap<object, string | undefined>();

/** The wanted name, or else the main tree or the first of the section. */
export function shownAmong(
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

export function variantIn({ variants }: Project, { shown }: ViewState): string | undefined {
  return shown.variants !== undefined && own(variants, shown.variants) ? shown.variants : undefined;
}

function treeRunBy(project: Project, scene: string, npcId?: string): ViewState['shown'] {
  const npcs = agentsOf(own(project.scenes, scene));
  const npc = npcs.find(({ id }) => id === npcId) ?? npcs[0];
  return npc ? { trees: shownAmong(project, 'trees', npc.tree) } : {};
}

/** The id of who is selected, if they run one of the project's trees. */
function agentIn(selection: Selection, { scenes }: Project): string | undefined {
  if (selection.kind === 'npc') return selection.id;
  const player = selection.kind === 'player' ? own(scenes, selection.scene)?.player : undefined;
  return player?.tree === undefined ? undefined : PLAYER_ID;
}

/** What the panels must show for a selection to be in view. */
function shownFor(selection: Selection, derived: Derived): ViewState['shown'] {
  const { project } = derived;
  if (selection.kind === 'option' || selection.kind === 'crossover' || selection.kind === 'fit')
    return { decisions: selection.decision };
  if ('scene' in selection) {
    const agent = agentIn(selection, project);
    return {
      scenes: selection.scene,
      ...(agent !== undefined && treeRunBy(project, selection.scene, agent)),
    };
  }
  if (selection.kind === 'named') {
    const { section, name } = selection;
    return { [section]: name, ...(section === 'scenes' && treeRunBy(project, name)) };
  }
  if (selection.kind === 'comment') return { trees: selection.tree };
  const id = selection.kind === 'transition' ? selection.machine : selectedIds(selection).at(-1);
  const place = derived.nodes.get(id ?? '');
  if (!place) return {};
  const [decision] = lineage(place).flatMap(({ node }) =>
    node.type === 'utility' ? (node.decision ?? []) : [],
  );
  return { trees: place.tree, ...(decision !== undefined && { decisions: decision }) };
}

export class View {
  readonly store = createStore<ViewState>(() => ({
    selection: { kind: 'project' },
    shown: {},
    watchedNpc: undefined,
    renameCount: 0,
  }));

  constructor(private readonly document: ProjectDocument) {
    document.onRename((rename, before) => this.follow(rename, before));
  }

  get state(): ViewState {
    return this.store.getState();
  }

  get selection(): Selection {
    return this.state.selection;
  }

  /** The variant that the chart and the sandbox use, and that edited numbers go to. None is the base. */
  get variant(): string | undefined {
    return variantIn(this.document.project, this.state);
  }

  shownName(section: ShownSection): string | undefined {
    return shownAmong(this.document.project, section, this.state.shown[section]);
  }

  /** Changes what the panels show, and leaves the selection alone. */
  show(names: ViewState['shown']): void {
    this.store.setState(({ shown }) => ({ shown: { ...shown, ...names } }));
  }

  /** Tells of each new selection, but not of one that only followed a rename. */
  onSelect(listener: (state: ViewState, before: ViewState) => void): () => void {
    return this.store.subscribe((state, before) => {
      const isNew =
        state.selection !== before.selection && state.renameCount === before.renameCount;
      if (isNew) listener(state, before);
    });
  }

  pickVariant(variants: string | undefined): void {
    this.show({ variants });
  }

  select(selection: Selection): void {
    this.store.setState(({ shown, watchedNpc }) => ({
      selection,
      shown: { ...shown, ...shownFor(selection, this.document.derived) },
      watchedNpc: agentIn(selection, this.document.project) ?? watchedNpc,
    }));
  }

  selectNodes(ids: string[]): void {
    const [id, also] = [ids.at(-1), ids.slice(0, -1)];
    this.select(
      id === undefined
        ? { kind: 'project' }
        : { kind: 'node', id, ...(also.length > 0 && { also }) },
    );
  }

  /** Shows a scene and a tree, by default the NPC's own, and leaves the selection alone. */
  watch(scene: string, npc: string | undefined, tree?: string): void {
    const trees =
      tree === undefined ? treeRunBy(this.document.project, scene, npc) : { trees: tree };
    this.store.setState(({ shown }) => ({
      shown: { ...shown, scenes: scene, ...trees },
      watchedNpc: npc,
    }));
  }

  private follow(rename: Rename, before: Project): void {
    const { selection, shown, watchedNpc } = this.state;
    const scene = shownAmong(before, 'scenes', shown.scenes) ?? '';
    this.store.setState({
      selection: renamedSelection(selection, before, rename),
      shown: mapValues(shown, (name, section) => name && nameAfter([rename], [section], name)),
      watchedNpc: watchedNpc && nameAfter([rename], ['scenes', scene, 'npcs'], watchedNpc),
      renameCount: this.state.renameCount + 1,
    });
  }
}
