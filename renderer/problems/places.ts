import type { Path } from '../../runtime/brain/problems.js';
import type { NamedSection } from '../../schemas/format/field.js';
import type { Derived } from '../document/derived.js';
import { optionsOf } from '../document/edits/options.js';
import { humanize } from '../document/names.js';
import { valueAt } from '../document/paths.js';
import type { Selection } from '../document/view.js';
import { SECTIONS } from '../project/sections.js';
import { optionLook } from '../scores/option-look.js';
import { nodeTitle } from '../tree/node-wording.js';

export interface Place {
  title: string;
  selection: Selection;
}

function namedPlace(section: NamedSection, name: string): Place {
  return {
    title: `${humanize(SECTIONS[section].noun)} ${name}`,
    selection: { kind: 'named', section, name },
  };
}

/** Names the thing that a path leads into, in a designer's words, and says how to select it. */
export function describePlace(path: Path, { project, nodeAt }: Derived): Place {
  const node = nodeAt(path);
  if (node)
    return {
      title: `${humanize(node.tree)} › ${nodeTitle(node.node)}`,
      selection: { kind: 'node', id: node.id },
    };

  const [section, entry, part, index] = path;
  const name = String(entry);
  if (section === 'bindings')
    return namedPlace(entry === 'keys' ? 'blackboard' : 'actions', String(part));
  const option =
    section === 'decisions' && part === 'options'
      ? optionsOf(project, name)[Number(index)]
      : undefined;
  if (option) {
    const title = `${humanize(name)} › ${optionLook(project, name, option.id).title}`;
    return { title, selection: { kind: 'option', decision: name, option: option.id } };
  }
  if (section === 'scenes' && part === 'npcs') {
    const id = String(valueAt(project, [...path.slice(0, 4), 'id']));
    return {
      title: `${humanize(name)} › ${humanize(id)}`,
      selection: { kind: 'npc', scene: name, id },
    };
  }
  const isNamed = entry !== undefined && Object.hasOwn(SECTIONS, String(section));
  return isNamed
    ? namedPlace(section as NamedSection, name)
    : { title: 'Project', selection: { kind: 'project' } };
}
