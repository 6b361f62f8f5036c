/** Searching the project, and the command palette. */
import { ArrowRight, ChartSpline, ChevronRight, StickyNote } from 'lucide-react';
import type { NamedSection } from '../../../../schemas/format/names.js';
import { NODES } from '../../../../schemas/format/nodes.js';
import { runCommand } from '../../../core/commands/execute.js';
import { describeShortcut } from '../../../core/commands/shortcuts.js';
import type { Derived } from '../../../core/document/derived.js';
import type { Editor } from '../../../core/editor/editor.js';
import { humanize } from '../../../core/edits/names.js';
import { transitionsOf } from '../../../core/edits/states.js';
import { goTo, librariesAt } from '../../../core/navigation/places.js';
import { NODE_LOOKS } from '../../../core/wording/node-looks.js';
import { nodeSummary, nodeTitle, calleeOf } from '../../../core/wording/nodes.js';
import { optionLook } from '../../../core/wording/options.js';
import { SECTIONS } from '../../../core/wording/sections.js';
import { describeRoute, describeTrigger } from '../../../core/wording/transitions.js';
import { pick, type PickerItem } from '../../../ui/dialogs.js';
import { bestMatches } from '../../../ui/matching.js';

type Entry = PickerItem & { keywords?: string; nodeId?: string };

/** An id counts only when it is whole: most are random letters, which would match by chance. */
function search(entries: Entry[], query: string): Entry[] {
  const withId = entries.filter(({ nodeId }) => nodeId === query.trim());
  const matches = bestMatches(entries, query);
  const isNamed = matches[0]?.title.toLowerCase() === query.trim().toLowerCase();
  return [...new Set([...(isNamed ? matches.slice(0, 1) : []), ...withId, ...matches])];
}

const joined = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');

function declarations(editor: Editor, derived: Derived): Entry[] {
  const { project } = derived;
  return (Object.keys(SECTIONS) as NamedSection[]).flatMap((section) =>
    Object.entries<object>(project[section] ?? {}).map(([name, entry]) => {
      const { note, params, fields } = entry as { note?: string; params?: object; fields?: object };
      const { noun, icon } = SECTIONS[section];
      const keywords = joined(humanize(name), ...Object.keys({ ...params, ...fields }));
      return {
        title: name,
        detail: joined(noun, librariesAt([section, name], derived), note),
        icon,
        keywords,
        run: () => goTo(editor, { kind: 'named', section, name }),
      };
    }),
  );
}

function nodesAndTransitions(editor: Editor, derived: Derived): Entry[] {
  return [...derived.nodes.values()].flatMap((place): Entry[] => {
    const { id, node, tree, isParked } = place;
    const where = joined(`in ${humanize(tree)}`, librariesAt(['trees', tree], derived));
    return [
      {
        icon: NODE_LOOKS[node.type].icon,
        color: NODE_LOOKS[node.type].color,
        title: nodeTitle(node),
        nodeId: id,
        detail: joined(
          where,
          isParked && 'parked',
          node.disabled && 'disabled',
          nodeSummary(node),
          node.note,
        ),
        keywords: joined(
          NODES[node.type].title,
          node.case,
          calleeOf(node)?.name,
          'when' in node && node.when,
        ),
        run: () => goTo(editor, { kind: 'node', id }),
      },
      ...transitionsOf(place).map((transition, index) => ({
        title: describeRoute(transition),
        detail: joined(where, describeTrigger(transition)),
        keywords: joined('transition', transition.when),
        icon: ArrowRight,
        run: () => goTo(editor, { kind: 'transition', machine: id, index }),
      })),
    ];
  });
}

function options(editor: Editor, derived: Derived): Entry[] {
  const { project } = derived;
  return Object.entries(project.decisions ?? {}).flatMap(([decision, definition]) =>
    (definition.options ?? []).map(({ id, when, note, considerations = [] }) => ({
      ...optionLook(project, decision, id),
      detail: joined(
        `option of ${humanize(decision)}`,
        librariesAt(['decisions', decision], derived),
        when,
        ...considerations.map(({ input }) => input),
        note,
      ),
      keywords: id,
      icon: ChartSpline,
      run: () => goTo(editor, { kind: 'option', decision, option: id }),
    })),
  );
}

function comments(editor: Editor, derived: Derived): Entry[] {
  return Object.entries(derived.project.editor?.canvases ?? {}).flatMap(
    ([tree, { frames = [], notes = [] }]) =>
      [...frames, ...notes].map(({ id, text = 'Empty comment' }) => ({
        title: text,
        detail: joined(`comment in ${humanize(tree)}`, librariesAt(['trees', tree], derived)),
        icon: StickyNote,
        run: () => goTo(editor, { kind: 'comment', tree, id }),
      })),
  );
}

function projectEntries(editor: Editor): Entry[] {
  return [nodesAndTransitions, declarations, options, comments].flatMap((list) =>
    list(editor, editor.document.derived),
  );
}

export function openSearch(editor: Editor): void {
  const entries = projectEntries(editor);
  pick({
    title: 'Search the project',
    placeholder: 'Search nodes, keys, formulas and notes',
    items: (query) => search(entries, query),
  });
}

export function openPalette(editor: Editor): void {
  const { commands } = editor.workbench;
  const runnable = commands
    .filter((command) => command.isAvailable(editor) && command.id !== 'find.command')
    .map((command): Entry => {
      const [shortcut] = command.shortcuts ?? [];
      return {
        title: command.title,
        icon: ChevronRight,
        shortcut: shortcut && describeShortcut(shortcut),
        run: () => runCommand(editor, command),
      };
    });
  const all = [...runnable, ...projectEntries(editor)];
  pick({
    title: 'Search or run a command',
    placeholder: 'Type a command, or anything in the project',
    items: (query) => (query.trim() ? search(all, query) : runnable),
  });
}
