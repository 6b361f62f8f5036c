/** Checks that hold what is on screen. */
import { own } from '../../../runtime/brain/format/own.js';
import type { CheckType, InScene } from '../../../runtime/design-time/checks/definition.js';
import { npcIn } from '../../../runtime/design-time/recording/frame.js';
import type { NodeView } from '../../../runtime/design-time/recording/node-view.js';
import { SwitchCounter } from '../../../runtime/design-time/recording/switches.js';
import { namesIn } from '../../../runtime/design-time/sandbox/tested-values.js';
import { CHECKS } from '../../../schemas/format/checks.js';
import { BUILT_IN_NAMES } from '../../../schemas/names/table.js';
import { addCheck, type NamedCheck } from '../../core/declarations/add-check.js';
import { askForNewName } from '../../core/declarations/declare.js';
import type { Editor } from '../../core/editor/editor.js';
import { humanize } from '../../core/edits/names.js';
import { selectedNode } from '../../core/navigation/selected-node.js';
import { readable } from '../../core/wording/formulas.js';
import { nodeTitle } from '../../core/wording/nodes.js';
import { tell } from '../../ui/dialogs.js';
import { titlesAsChoices } from '../../ui/Select.js';

const SLOWEST_SECONDS = 10;

/** The run on screen, as far as a tick. `keepAsCheck` adds its script. */
function shownRun(
  editor: Editor,
  ticks = editor.playback.run?.lastTick,
): InScene & { variant?: string } {
  const { run } = editor.playback;
  if (!run || run.flags.isInGame) return { scene: editor.view.shownName('scenes') };
  return {
    variant: editor.view.variant,
    scene: run.sceneName,
    npc: run.watched?.id,
    ticks: (run.flags.isWhole && ticks) || Math.round(SLOWEST_SECONDS / run.dt),
    seed: run.askedSeed,
  };
}

function mostSwitches(editor: Editor): number {
  const counter = new SwitchCounter();
  const counts = editor.playback.run?.frames.map((frame) =>
    counter.note(npcIn(frame, editor.playback.watchedId)?.actionName, frame.tick * frame.dt),
  );
  return (counts ?? []).reduce((most, count) => Math.max(most, count), 1);
}

/** The nearest test on the blackboard that leads to a node. */
function testAbove(editor: Editor, node: NodeView | undefined): string | undefined {
  if (!node?.parent) return undefined;
  const { definition } = node.parent;
  const test =
    definition.type === 'guard' && definition.mode !== 'memory'
      ? definition.when
      : definition.type === 'stateMachine'
        ? definition.transitions?.find(({ to, when }) => when && to === node.definition.case)?.when
        : undefined;
  const readsParameter = namesIn(test).some(
    (name) => !BUILT_IN_NAMES.includes(name) && !own(editor.project.blackboard, name),
  );
  return test && !readsParameter ? test : testAbove(editor, node.parent);
}

/**
 * With `never`, the selected node must not run while the test that led to the present action holds.
 */
export function checkFromScreen(editor: Editor, type: CheckType): NamedCheck {
  const { run, npc } = editor.playback.throttled.getState();
  const action = npc?.actionName;
  const [doing, title] = [
    action === undefined ? undefined : { action },
    humanize(action ?? 'something'),
  ];
  const [tick, place] = [run?.tick, selectedNode(editor)];
  const decision = editor.view.shownName('decisions');
  switch (type) {
    case 'reaches': {
      const wait = npc?.wait;
      return {
        name: `Reaches ${wait ? nodeTitle(wait.definition) : title} in time`,
        check: { type, ...shownRun(editor, tick), does: wait ? { node: wait.id } : doing },
      };
    }
    case 'never': {
      const when = testAbove(editor, npc?.action);
      return {
        name: `Never ${place ? nodeTitle(place.node) : 'the selected node'} ${when ? `while ${readable(when)}` : `during ${title}`}`,
        check: {
          type,
          ...shownRun(editor),
          does: place && { node: place.id },
          ...(when ? { when } : { during: doing }),
        },
      };
    }
    case 'steady':
      return {
        name: 'Switches seldom',
        check: { type, ...shownRun(editor), most: mostSwitches(editor) },
      };
    case 'outcome':
      return {
        name: CHECKS[type].title,
        check: { type, variant: editor.view.variant, scene: editor.view.shownName('scenes') },
      };
    case 'moment':
      return {
        name: `Does ${title}`,
        check: { type, variant: editor.view.variant, tree: run?.watched?.tree, does: doing },
      };
    case 'chooses':
    case 'crossover':
      return { name: CHECKS[type].title, check: { type, variant: editor.view.variant, decision } };
  }
}

/** The shown tick of a game's run, with what led to it. */
async function keepMoment(editor: Editor, name: string | undefined): Promise<void> {
  const moment = await editor.playback.move('moment');
  if (!moment)
    return tell(
      'This moment cannot be kept',
      'A new NPC that is told all that the game sent does something else here. What it did depends on chance, on a custom node, or on something from long before. Save a recording to keep it.',
    );
  const title = humanize(moment.does && 'action' in moment.does ? moment.does.action : '');
  addCheck(editor, { name: name ?? `Does ${title}`, check: { type: 'moment', ...moment } });
}

export async function keepAsCheck(editor: Editor, type: CheckType, name?: string): Promise<void> {
  const { isInGame, throttled } = editor.playback;
  if (type === 'moment' && isInGame && throttled.getState().npc?.action)
    return keepMoment(editor, name);
  const found = checkFromScreen(editor, type);
  const { check } = found;
  const script = 'ticks' in check ? await editor.playback.ask('script', check.ticks) : undefined;
  addCheck(editor, {
    name: name ?? found.name,
    check: { ...check, ...(script?.length && { script }) },
  });
}

export async function declareCheck(editor: Editor): Promise<void> {
  const choice = { label: 'Type', choices: titlesAsChoices(CHECKS) };
  const answer = await askForNewName(editor, 'checks', { choice });
  if (answer) await keepAsCheck(editor, answer.choice as CheckType, answer.name);
}
