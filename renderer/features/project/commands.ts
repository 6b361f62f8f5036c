import { selectedDeclaration, showUses } from '../../core/declarations/uses.js';
import { always, hasProject, type Command } from '../../core/editor/command.js';
import { SECTIONS } from '../../core/wording/sections.js';
import { declareIn } from './panel/declare-in.js';
import { openPalette, openSearch } from './search/palette.js';

export const FIND_COMMANDS: Command[] = [
  {
    id: 'find.command',
    title: 'Search or run a command…',
    shortcuts: ['Mod+K', 'Mod+Shift+P'],
    isAvailable: always,
    run: openPalette,
  },
  {
    id: 'find.project',
    title: 'Search the project…',
    shortcuts: ['Mod+F'],
    isAvailable: hasProject,
    run: openSearch,
  },
  {
    id: 'find.uses',
    title: 'Find uses',
    shortcuts: ['Shift+F12'],
    isAvailable: (editor) => selectedDeclaration(editor) !== undefined,
    run: (editor) => showUses(editor, selectedDeclaration(editor)!),
  },
];

export const DECLARE_COMMANDS: Command[] = (
  [
    'blackboard',
    'actions',
    'conditions',
    'trees',
    'decisions',
    'variants',
    'scenes',
    'checks',
  ] as const
).map((section) => ({
  id: `declare.${section}`,
  title: `New ${SECTIONS[section].noun}…`,
  isAvailable: hasProject,
  run: (editor) => declareIn(editor, section),
}));
