/** The list that opens on the canvas to add a node by typing. */
import { compileExpression } from '../../../../runtime/brain/expressions/compile.js';
import type { NodeDefinition, NodeType } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { FRACTION, NOT_NEGATIVE } from '../../../../runtime/brain/format/reader.js';
import { NODE_KINDS, NODE_TYPES } from '../../../../runtime/brain/nodes/index.js';
import { checkingScope } from '../../../../runtime/design-time/analysis/checking-scope.js';
import type { Point } from '../../../../schemas/format/editor.js';
import { NODES } from '../../../../schemas/format/nodes.js';
import { setAt } from '../../../../schemas/format/paths.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { Edit } from '../../../core/document/document.js';
import type { Editor } from '../../../core/editor/editor.js';
import { namesTaken } from '../../../core/edits/named.js';
import { asOneWord, nameRefusal } from '../../../core/edits/names.js';
import { newNode } from '../../../core/edits/templates.js';
import type { Destination } from '../../../core/edits/tree.js';
import { focusInspector } from '../../../core/navigation/focus.js';
import { selectedNode, shownTree } from '../../../core/navigation/selected-node.js';
import { pickerSpot } from '../../../core/navigation/tree-canvas.js';
import { plainFormula } from '../../../core/units/formula-text.js';
import { readable } from '../../../core/wording/formulas.js';
import { NODE_LOOKS } from '../../../core/wording/node-looks.js';
import { nodeSummary } from '../../../core/wording/nodes.js';
import { pick, type PickerItem } from '../../../ui/dialogs.js';
import { bestMatches } from '../../../ui/matching.js';
import { readNumber, SHARE } from '../../../ui/units.js';
import { describeDestination, destinationBeside, destinationFor, insertNode } from './add.js';
import { describeNewKeys, guessMissingKeys } from './missing-keys.js';

export interface NodeSuggestion {
  title: string;
  detail: string;
  keywords?: string;
  fields: NodeDefinition;
  prepare?: Edit;
}

/** What people call these elsewhere. They come before a new action, so none is a likely name for one. */
const KEYWORDS: Partial<Record<NodeType, string>> = {
  selector: 'or',
  sequence: 'and then',
  if: 'else',
  chance: 'probability maybe',
  condition: 'if',
  guard: 'if while',
  invert: 'not',
  repeat: 'loop',
  on: 'when',
  claim: 'token',
  cleanup: 'finally',
  limit: 'once',
};

export function typeSuggestions(types = NODE_TYPES): NodeSuggestion[] {
  return types.map((type) => ({
    title: NODES[type].title,
    detail: NODES[type].help,
    keywords: KEYWORDS[type],
    fields: { type } as NodeDefinition,
  }));
}

export function suggestionItem(
  { title, detail, fields: { type } }: NodeSuggestion,
  run: PickerItem['run'],
): PickerItem {
  const { icon, color } = NODE_LOOKS[type];
  return { title, detail, icon, color, run };
}

function declaredSuggestions(
  editor: Editor,
  { actions, conditions, decisions, trees }: Project,
): NodeSuggestion[] {
  const each = (
    section: object = {},
    type: NodeType,
    field: string,
    detail: string,
  ): NodeSuggestion[] =>
    Object.keys(section).map((title) => ({
      title,
      detail,
      fields: { type, [field]: title } as NodeDefinition,
    }));
  return [
    ...each(actions, 'action', 'action', 'Do this action.'),
    ...each(conditions, 'condition', 'call', 'Ask the game this.'),
    ...each(decisions, 'utility', 'decision', 'Choose by this decision.'),
    ...each(trees, 'subtree', 'tree', 'Run this tree.').filter(
      ({ title }) => title !== shownTree(editor),
    ),
  ];
}

/** `guard health < 3` names a type before its formula. */
function splitOffType(text: string): { named: NodeType | undefined; typed: string } {
  const [, word = '', rest = ''] = /^(\S+)\s+(.*)$/.exec(text) ?? [];
  const named = NODE_TYPES.find((type) => type === word.toLowerCase());
  return { named, typed: (named ? rest : text).trim() };
}

/** What typed text could mean as it stands: a test, a key to set, a time to wait. */
function formulaSuggestions(editor: Editor, text: string, project: Project): NodeSuggestion[] {
  const keys = { ...project.blackboard, ...own(project.trees, shownTree(editor))?.params };
  const scope = { ...checkingScope(keys), actions: new Set(Object.keys(project.actions ?? {})) };
  const typeOf = (source: string): string | undefined => {
    try {
      return compileExpression(source, scope).type;
    } catch {
      return undefined;
    }
  };
  const { named, typed } = splitOffType(text);
  const when = plainFormula(typed, scope);
  const [, key = '', given = ''] = /^([^\s=]+)\s*=(?!=)\s*(.+)$/.exec(typed) ?? [];
  const value = plainFormula(given, scope, own(keys, key));
  const time = readNumber(typed.replace(/\s*s$/, ''), { rule: NOT_NEGATIVE });
  const nodes: NodeDefinition[] = [];
  const isEvent = own(keys, typed)?.type === 'event';
  if (isEvent) nodes.push({ type: 'on', event: typed }, { type: 'send', event: typed });
  if (named === 'claim') nodes.push({ type: named, name: typed });
  if (typeOf(when) === 'boolean') nodes.push({ type: 'condition', when }, { type: 'guard', when });
  if (named === 'if' && typeOf(when) === 'boolean')
    nodes.push({ type: named, children: [Object.assign(newNode('condition'), { when })] });
  if (named === 'chance') {
    const share = readNumber(typed, { rule: FRACTION, percentOf: SHARE });
    if ('value' in share) nodes.push({ type: named, probability: share.value });
  }
  if (own(keys, key) && typeOf(value) === keys[key]!.type)
    nodes.push({ type: 'set', values: { [key]: value } });
  if ('value' in time)
    for (const type of ['wait', 'timeout', 'cooldown', 'delay'] as const)
      nodes.push({ type, seconds: time.value });
  return nodes
    .filter(({ type }) => !named || type === named)
    .map((fields) => ({
      title: `${NODES[fields.type].title}: ${readable(nodeSummary(fields.children?.[0] ?? fields))}`,
      detail: NODES[fields.type].help,
      fields,
    }));
}

/** For `stamina < 3`, where there is no such key. */
function newKeySuggestions(editor: Editor, text: string, project: Project): NodeSuggestion[] {
  const { named, typed } = splitOffType(text);
  // A lone word is an action, or the start of a name.
  if (named ? !['condition', 'guard', 'if', 'set'].includes(named) : asOneWord(text) === text)
    return [];
  const known = { ...project.blackboard, ...own(project.trees, shownTree(editor))?.params };
  const taken = [...namesTaken(project, ['blackboard']), ...Object.keys(known)];
  for (const keys of guessMissingKeys(typed, known, taken)) {
    const blackboard = { ...project.blackboard, ...keys };
    const found = formulaSuggestions(editor, text, { ...project, blackboard });
    const prepare: Edit = (draft) =>
      Object.entries(keys).forEach(([name, key]) => setAt(draft, ['blackboard', name], key));
    if (found.length > 0)
      return found.map((each) => ({ ...each, detail: describeNewKeys(keys), prepare }));
  }
  return [];
}

/** `fire breath` is the action `fireBreath`. */
function newActionSuggestions(text: string, { actions = {} }: Project): NodeSuggestion[] {
  const isPhrase = /^\p{L}[\p{L}\p{M}\p{N}]*(\s+[\p{L}\p{M}\p{N}]+)+$/u.test(text);
  const name = isPhrase ? asOneWord(text.toLowerCase()) : text;
  if (nameRefusal(name, Object.keys(actions), true)) return [];
  const prepare: Edit = (draft) => setAt(draft, ['actions', name], {});
  return [
    {
      title: `New action: ${name}`,
      detail: 'Declares it, and does it here.',
      fields: { type: 'action', action: name },
      prepare,
    },
  ];
}

/** For `on hit` or `send alarm`, where there is no such key. */
function newEventSuggestions(editor: Editor, text: string, project: Project): NodeSuggestion[] {
  const [, word = '', event = ''] = /^(on|send)\s+(\S+)$/i.exec(text) ?? [];
  const params = Object.keys(own(project.trees, shownTree(editor))?.params ?? {});
  if (
    nameRefusal(event, [...namesTaken(project, ['blackboard']), ...params], true) ||
    'event'.startsWith(event)
  )
    return [];
  const type = word.toLowerCase() as 'on' | 'send';
  const prepare: Edit = (draft) => setAt(draft, ['blackboard', event], { type: 'event' });
  const title = `${NODES[type].title}: ${event}`;
  return [{ title, detail: 'Declares the event too.', fields: { type, event }, prepare }];
}

function suggestionsFor(editor: Editor, query: string): NodeSuggestion[] {
  const project = editor.project;
  const text = query.trim();
  const listed = bestMatches([...typeSuggestions(), ...declaredSuggestions(editor, project)], text);
  const isNamedExactly = listed[0]?.title.toLowerCase() === text.toLowerCase();
  const formulas = [
    ...formulaSuggestions(editor, text, project),
    ...newEventSuggestions(editor, text, project),
  ];
  const named = listed.filter(
    ({ title, keywords = '' }) =>
      bestMatches([{ title }], text).length > 0 || keywords.split(' ').includes(text.toLowerCase()),
  );
  // A word that only some help text has, such as "run", is more likely a new action.
  const rest = [
    ...newKeySuggestions(editor, text, project),
    ...(formulas.length > 0 && /\s/.test(text) ? [] : newActionSuggestions(text, project)),
    ...listed.filter((suggestion) => !named.includes(suggestion)),
  ];
  return [...(isNamedExactly ? [...named, ...formulas] : [...formulas, ...named]), ...rest];
}

interface QuickAddOptions {
  /** What has been typed so far. */
  text?: string;
  /** Without it, the node goes by the selection. */
  to?: Destination;
  /** On the screen. Without it, the list opens at the pointer. */
  at?: Point;
}

export function quickAdd(editor: Editor, { text, to, at }: QuickAddOptions = {}): void {
  const selected = to ? undefined : selectedNode(editor);
  function toItem(suggestion: NodeSuggestion): PickerItem {
    const { fields, prepare } = suggestion;
    const addAt = (where: Destination) => () => {
      insertNode(editor, Object.assign(newNode(fields.type), fields), where, prepare);
      const lacksTest =
        ['guard', 'condition'].includes(fields.type) && !('when' in fields || 'call' in fields);
      if (lacksTest) focusInspector(editor);
    };
    const first = to ?? destinationFor(editor, fields.type);
    const second = selected?.parent && destinationBeside(editor, selected);
    const effect = describeDestination(editor, first);
    const alternative = second && {
      effect: describeDestination(editor, second),
      run: addAt(second),
    };
    return {
      ...suggestionItem(suggestion, addAt(first)),
      effect,
      alternative: alternative?.effect === effect ? undefined : alternative,
    };
  }
  const fits = ({ fields }: NodeSuggestion): boolean =>
    to?.kind !== 'above' || NODE_KINDS[fields.type].holds !== 'none';
  pick({
    title: 'Add node',
    placeholder: 'A type, an action, or a test like health < 0.3',
    text,
    at: at ?? pickerSpot(editor),
    items: (query) => suggestionsFor(editor, query).filter(fits).map(toItem),
  });
}
