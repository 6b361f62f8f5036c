/** Checks that hold what is on screen. */
import { own } from '../../../runtime/brain/format/own.js';
import type { TracedNode } from '../../../runtime/brain/state/trace.js';
import type { CheckType, InScene } from '../../../runtime/design-time/checks/definition.js';
import { npcIn } from '../../../runtime/design-time/recording/frame.js';
import { withoutRevisions } from '../../../runtime/design-time/recording/script.js';
import { SwitchCounter } from '../../../runtime/design-time/recording/switches.js';
import { namesIn } from '../../../runtime/design-time/sandbox/tested-values.js';
import { CHECKS } from '../../../schemas/format/checks.js';
import type { NamedCheck } from '../../core/declarations/add-check.js';
import { currentProject } from '../../core/document/document.js';
import { shownName } from '../../core/document/view.js';
import { humanize } from '../../core/edits/names.js';
import { selectedNode } from '../../core/navigation/selected-node.js';
import { currentRun, isInGame, watchedNpc } from '../../core/run/playback.js';
import { activeVariant } from '../../core/variants/active.js';
import { nodeTitle, readable } from '../../core/wording/nodes.js';

const SLOWEST_SECONDS = 10;

/** The run on screen, as far as a tick. */
function shownRun(ticks = currentRun()?.recorder.lastTick): InScene & { variant?: string } {
  const recorder = currentRun()?.recorder;
  if (!recorder || isInGame()) return { scene: shownName('scenes') };
  const script = recorder.isWhole ? withoutRevisions(recorder.script, ticks) : [];
  return {
    variant: activeVariant(),
    scene: recorder.setup.scene,
    npc: watchedNpc()?.id,
    ticks: (recorder.isWhole && ticks) || Math.round(SLOWEST_SECONDS / recorder.world.stage.dt),
    seed: recorder.setup.seed,
    script: script.length > 0 ? script : undefined,
  };
}

function mostSwitches(): number {
  const counter = new SwitchCounter();
  const counts = currentRun()?.recorder.frames.map((frame) =>
    counter.note(npcIn(frame, watchedNpc()?.id)?.actionName, frame.tick * frame.dt),
  );
  return (counts ?? []).reduce((most, count) => Math.max(most, count), 1);
}

/** The nearest test on the blackboard that leads to a node. */
function testAbove(node: TracedNode | undefined): string | undefined {
  if (!node?.parent) return undefined;
  const { definition, keys } = node.parent;
  const test =
    definition.type === 'guard'
      ? definition.when
      : definition.type === 'stateMachine'
        ? definition.transitions?.find(({ to, when }) => when && to === node.definition.case)?.when
        : undefined;
  const readsParameter = namesIn(test).some(
    (name) => keys.has(name) && !own(currentProject().blackboard, name),
  );
  return test && !readsParameter ? test : testAbove(node.parent);
}

/** With `never`, the selected node must not run in the situation that the present action answers. */
export function checkFromScreen(type: CheckType): NamedCheck {
  const action = watchedNpc()?.log.actionName;
  const [doing, title] = [
    action === undefined ? undefined : { action },
    humanize(action ?? 'something'),
  ];
  const [tick, place] = [currentRun()?.recorder.tick, selectedNode()];
  const decision = shownName('decisions');
  switch (type) {
    case 'reaches':
      return { name: `Reaches ${title} in time`, check: { type, ...shownRun(tick), does: doing } };
    case 'never': {
      const when = testAbove(watchedNpc()?.log.action);
      return {
        name: `Never ${place ? nodeTitle(place.node) : 'the selected node'} ${when ? `while ${readable(when)}` : `during ${title}`}`,
        check: {
          type,
          ...shownRun(),
          does: place && { node: place.id },
          ...(when ? { when } : { during: doing }),
        },
      };
    }
    case 'steady':
      return { name: 'Switches seldom', check: { type, ...shownRun(), most: mostSwitches() } };
    case 'chooses':
    case 'crossover':
      return { name: CHECKS[type].title, check: { type, variant: activeVariant(), decision } };
  }
}
