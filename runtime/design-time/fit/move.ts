/** Moves one crossover while the pinned ones stay. */
import { unique } from 'remeda';
import { InputAxis } from '../analysis/axis.js';
import { describeRefusal } from '../analysis/refusal-wording.js';
import type { CheckedProject, CheckOf } from '../checks/definition.js';
import { subjectFor, sweepFor } from '../checks/situations.js';
import { AS_WRITTEN } from '../checks/titles.js';
import { isMet, LEVELS } from './demands.js';
import { descend } from './descent.js';
import { canRun, exampleOf, type Example } from './examples.js';
import { tooManyNumbers } from './fit.js';
import { Knobs } from './knobs.js';
import { Model } from './model.js';
import { allPins } from './pins.js';
import { prune, round, simplify } from './polish.js';
import { shutOut } from './proofs.js';
import { search } from './search.js';
import { checkTarget, Task, workFor } from './task.js';
import type { Change, Edit, Moved, MoveRequest } from './terms.js';
import { listed } from './wording.js';

const EFFORT = { frame: 4000, thorough: 80_000 };
const MOST_AT_ONCE = 80;

interface Prepared {
  key: string;
  knobs: Knobs;
  pins: Example[];
}

/** A drag asks about the same project on every frame. */
const prepared = new WeakMap<CheckedProject, Prepared>();

function prepare(project: CheckedProject, request: MoveRequest, edit: Edit): Prepared {
  const { decision, variant } = request;
  const key = JSON.stringify([decision, variant]);
  if (prepared.get(project)?.key !== key) {
    const knobs = new Knobs(project, { decision, variant }, edit);
    const pins = allPins(project)
      .filter(([, pin]) => knobs.reaches(pin))
      .map(([name, pin]) => exampleOf(project, name, pin, true))
      .filter(canRun)
      .filter(({ passes }) => passes);
    prepared.set(project, { key, knobs, pins });
  }
  return prepared.get(project)!;
}

/** A long way, past a third option or beside a pin, needs many numbers at once. */
function descendWithAll(model: Model): boolean {
  model.setAll(model.start);
  for (let round = 0; round < 3; round++)
    if (descend(model, unique([...model.changed, ...model.suspects]).slice(0, MOST_AT_ONCE), 15))
      return true;
  return false;
}

function changesFor(
  task: Task,
  examples: Example[],
  prefer: number[],
  effort: number,
): Change[] | undefined {
  const model = new Model(task.knobs, examples, task.locked);
  // A drag is no example. It may come as near to a third option as the designer likes.
  for (const demand of model.demands)
    demand.level = isMet(demand, 0) && !isMet(demand, LEVELS[2]) ? 0 : LEVELS[2]!;
  const work = workFor(model, effort);
  const first = prefer.filter((knob) => model.free.includes(knob));
  if (descend(model, first, 20)) prune(model, Infinity);
  else {
    model.setAll(model.start);
    if (!search(model, work / 2) && !descendWithAll(model) && !search(model, work / 2))
      return undefined;
    simplify(model, work / 2);
  }
  round(model);
  const { changes, unmet } = task.judge(model);
  return unmet.length === 0 ? changes : undefined;
}

const refused = (reason: string, pins: string[] = []): Moved => ({ ok: false, pins, reason });

/** The project must not be changed afterwards. Pins that fail in it are not kept. */
export function move(
  project: CheckedProject,
  request: MoveRequest,
  edit: Edit,
  titles = AS_WRITTEN,
): Moved {
  checkTarget(project, request);
  const tooMany = tooManyNumbers(project, request);
  if (tooMany) return refused(tooMany);
  const { decision, variant, input, situation, below, above, at } = request;
  const check: CheckOf<'crossover'> = {
    type: 'crossover',
    decision,
    variant,
    input,
    values: situation,
    below: below ?? undefined,
    above: above ?? undefined,
    from: at,
    to: at,
  };
  const subject = subjectFor(project, check, [check.below, check.above]);
  const sweep = sweepFor(subject, check);
  const axis = new InputAxis(sweep.key.definition);
  const { options = [] } = subject.decision;
  const wording = {
    option(id: string | null): string {
      const option = options.find((each) => each.id === id);
      return option ? titles.option(option, options) : 'no choice';
    },
    input: axis.format,
  };
  if (!(at > sweep.range[0] && at < sweep.range[1]))
    return refused(describeRefusal({ why: 'outOfRange' }, request, wording));
  if (sweep.isInteger && Math.abs(at % 1) !== 0.5)
    return refused(describeRefusal({ why: 'notBetweenWholeValues' }, request, wording));
  const goal = exampleOf(project, '', check, false, { ok: false });
  if (!canRun(goal)) return refused(goal.message);

  const { knobs, pins } = prepare(project, request, edit);
  const task = new Task(project, request, edit, knobs);
  const [shut] = sweep.decision.minScore >= 0 ? shutOut(task, goal) : [];
  if (shut?.is === 'gate')
    return refused(describeRefusal({ why: 'shut', option: shut.option }, request, wording));
  const effort = request.isThorough ? EFFORT.thorough : EFFORT.frame;
  const changes = changesFor(task, [goal, ...pins], knobs.at(request.prefer), effort);
  if (changes) return { ok: true, changes };

  const where = axis.isInteger
    ? `between ${Math.floor(at)} and ${Math.ceil(at)}`
    : `at ${axis.format(at)}`;
  const what = `No numbers in their usual ranges were found that make ${wording.option(below)} and ${wording.option(above)} switch ${where}`;
  const canMeet = (some: Example[]): boolean =>
    changesFor(task, [goal, ...some], [], effort / 2) !== undefined;
  if (pins.length === 0 || !canMeet([])) return refused(`${what}.`);
  const one = pins.length > 1 ? pins.find((pin) => !canMeet([pin])) : undefined;
  const names = (one ? [one] : pins).map(({ name }) => name);
  const quoted = listed(names.map((name) => `"${name}"`));
  const stay = names.length > 1 ? `the pins ${quoted} stay` : `the pin ${quoted} stays`;
  return refused(`${what} while ${stay}.`, names);
}
