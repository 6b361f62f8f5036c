/** Checks that hold what is on screen. */
import { clamp } from '../../../runtime/brain/curves/math.js';
import { copyJson } from '../../../runtime/brain/format/json.js';
import { own } from '../../../runtime/brain/format/own.js';
import type { TracedNode } from '../../../runtime/brain/state/trace.js';
import type { Crossover } from '../../../runtime/design-time/analysis/crossovers.js';
import { niceStep, significant } from '../../../runtime/design-time/analysis/rounding.js';
import {
  inputsOfSubject,
  keysOfSubject,
  type Subject,
} from '../../../runtime/design-time/analysis/study.js';
import type { Check, CheckType, InScene } from '../../../runtime/design-time/checks/definition.js';
import { npcIn } from '../../../runtime/design-time/recording/frame.js';
import { withoutRevisions } from '../../../runtime/design-time/recording/script.js';
import { SwitchCounter } from '../../../runtime/design-time/recording/switches.js';
import { namesIn, type Values } from '../../../runtime/design-time/sandbox/tested-values.js';
import { CHECKS } from '../../../schemas/format/checks.js';
import { setAt } from '../../../schemas/format/paths.js';
import { currentProject, edit } from '../../core/document/document.js';
import { select, shownName } from '../../core/document/view.js';
import { freeName, humanize } from '../../core/edits/names.js';
import { currentRun, isInGame, watchedNpc } from '../../core/run/playback.js';
import { activeVariant } from '../../core/variants/active.js';
import { nodeTitle, readable } from '../../core/wording/nodes.js';
import { optionLook } from '../../core/wording/options.js';
import { showPanel } from '../../shell/dock.js';
import { selectedNode } from '../trees/actions/selection.js';
import type { Tuning } from '../tuning/situation/WithTuning.js';
import { recordsNeeded } from './records.js';

/** Of the key's range, to each side of a crossover. */
const LEEWAY = 0.025;
const SLOWEST_SECONDS = 10;

export interface Draft {
  name: string;
  check: Check;
}

/** Only the keys that the decision reads, so that the form is short. */
export function choiceCheck(
  decision: string,
  option: string | null,
  values: Values,
  variant: string | undefined,
  subject: Subject,
): Draft {
  const project = currentProject();
  const read = keysOfSubject(subject).filter(
    (name) => own(values, name) !== undefined && subject.blackboard[name]!.type !== 'ref',
  );
  return {
    name: `Chooses ${option === null ? 'nothing' : optionLook(project, decision, option).title}`,
    check: {
      type: 'chooses',
      variant,
      decision,
      option: option ?? undefined,
      values: {
        ...recordsNeeded(project, decision, read),
        ...Object.fromEntries(read.map((name) => [name, values[name]])),
      },
    },
  };
}

export function crossoverCheck(
  { decision, variant, study, axis, lookOf }: Tuning,
  { at, below, above }: Crossover,
): Draft {
  const step = niceStep((axis.range[1] - axis.range[0]) * LEEWAY) / 2;
  const near = (side: number): number =>
    axis.isInteger
      ? at + side / 2
      : clamp(significant((Math.round(at / step) + 2 * side) * step, 12), ...axis.range);
  const inputs = inputsOfSubject(study);
  const values = Object.entries(study.situation).filter(([name]) => inputs.includes(name));
  return {
    name: `${lookOf(below).title} to ${lookOf(above).title} stays put`,
    check: {
      type: 'crossover',
      variant,
      decision,
      input: study.input,
      below: below ?? undefined,
      above: above ?? undefined,
      from: near(-1),
      to: near(1),
      values: {
        ...recordsNeeded(currentProject(), decision, inputs),
        ...Object.fromEntries(values),
      },
    },
  };
}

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
export function checkFromScreen(type: CheckType): Draft {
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

export function addCheck({ name: wanted, check }: Draft): void {
  const taken = Object.keys(currentProject().checks ?? {});
  const name = taken.includes(wanted) ? freeName(`${wanted} `, [...taken, `${wanted} `]) : wanted;
  edit((draft) => setAt(draft, ['checks', name], copyJson(check)));
  select({ kind: 'named', section: 'checks', name });
  showPanel('inspector');
}
