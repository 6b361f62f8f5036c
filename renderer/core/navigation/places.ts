import type { Path } from '../../../runtime/brain/format/problems.js';
import type { NamedSection } from '../../../schemas/format/names.js';
import { startsWith, valueAt } from '../../../schemas/format/paths.js';
import type { Derived } from '../document/derived.js';
import { pathOf, piecesOf, selectionOf, titleOf } from '../document/pieces.js';
import type { Selection } from '../document/selection.js';
import type { Editor } from '../editor/editor.js';
import { humanize } from '../edits/names.js';
import { optionsOf } from '../edits/options.js';
import { nodeTitle } from '../wording/nodes.js';
import { optionLook } from '../wording/options.js';
import { SECTIONS } from '../wording/sections.js';
import { closeInOnSelection, focusTree } from './tree-canvas.js';

export interface ProjectLocation {
  title: string;
  selection: Selection;
}

function namedPlace(section: NamedSection, name: string): ProjectLocation {
  return {
    title: `${humanize(SECTIONS[section].noun)} ${name}`,
    selection: { kind: 'named', section, name },
  };
}

/** Names the thing that a path leads into, in a designer's words, and says how to select it. */
export function describePlace(path: Path, { project, nodeAt }: Derived): ProjectLocation {
  const node = nodeAt(path);
  const [field, place] = path.slice(node?.path.length);
  if (node && field === 'transitions' && typeof place === 'number')
    return {
      title: `${humanize(node.tree)} › ${nodeTitle(node.node)} › transition ${place + 1}`,
      selection: { kind: 'transition', machine: node.id, index: place },
    };
  if (node)
    return {
      title: `${humanize(node.tree)} › ${nodeTitle(node.node)}`,
      selection: { kind: 'node', id: node.id },
    };

  const [section, entry, part, index] = path;
  const name = String(entry);
  const commentId =
    section === 'editor' && entry === 'canvases' && index !== 'offsets'
      ? valueAt(project, [...path.slice(0, 5), 'id'])
      : undefined;
  if (typeof commentId === 'string')
    return {
      title: `${humanize(String(part))} › comment`,
      selection: { kind: 'comment', tree: String(part), id: commentId },
    };
  if (section === 'bindings' && part !== undefined)
    return namedPlace(entry === 'keys' ? 'blackboard' : (entry as NamedSection), String(part));
  const option =
    section === 'decisions' && part === 'options'
      ? optionsOf(project, name)[Number(index)]
      : undefined;
  if (option) {
    const title = `${humanize(name)} › ${optionLook(project, name, option.id).title}`;
    return { title, selection: { kind: 'option', decision: name, option: option.id } };
  }
  const piece =
    section === 'scenes' && piecesOf(project, name).find((each) => startsWith(path, pathOf(each)));
  if (piece)
    return { title: `${humanize(name)} › ${titleOf(piece)}`, selection: selectionOf(piece) };
  const isNamed = entry !== undefined && Object.hasOwn(SECTIONS, String(section));
  return isNamed
    ? namedPlace(section as NamedSection, name)
    : { title: 'Project', selection: { kind: 'project' } };
}

/** The libraries that hold what is at a path. Nothing if the project alone does. */
export function librariesAt(path: Path, { joined }: Derived): string | undefined {
  const libraries = joined.homesOf(path).filter((file) => file !== joined.own);
  return libraries.length > 0 ? libraries.map(({ name }) => name).join(', ') : undefined;
}

/** With its file, if that is a library. */
export function titleWithFile(path: Path, derived: Derived): string {
  const [{ title }, file] = [describePlace(path, derived), librariesAt(path, derived)];
  return file === undefined ? title : `${title} (${file})`;
}

/** Selects something, and shows it on the canvas if it is there. */
export function goTo(editor: Editor, selection: Selection): void {
  editor.view.select(selection);
  if (!['node', 'transition', 'comment'].includes(selection.kind))
    return editor.panels.show('inspector');
  focusTree(editor);
  closeInOnSelection(editor);
}
