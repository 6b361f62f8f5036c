/** Of answers with equally few numbers, one that wipes out no option's region. */
import { withNamesSpelled } from '../analysis/stand-ins.js';
import { subjectFor } from '../checks/situations.js';
import type { Example } from './examples.js';
import { sweptAlong, viewsOf } from './preview.js';
import { EFFORT, type Attempt, type Task } from './task.js';

/** A longer answer moves much of the chart whichever numbers it takes. */
const MOST_CHANGES = 2;
const MOST_TRIES = 4;

/** The options that no longer win along a key through a failing example, counted once for each key. */
function regionsLost(task: Task, { check }: Example, { changes }: Attempt): number {
  const { project, request, edit } = task;
  const subjects = [project, edit(project, request, changes)].map((each) =>
    subjectFor(each, check, []),
  );
  return viewsOf(subjects[0]!, withNamesSpelled(check.values)).flatMap((view) => {
    const [old, now] = subjects.map((subject) => sweptAlong(subject, view).neverWins);
    return now!.filter((option) => !old!.includes(option));
  }).length;
}

/** While an answer wipes out a region, it looks for another without that answer's numbers. */
export function gentlest(task: Task, examples: Example[], first: Attempt): Attempt {
  if (first.changes.length > MOST_CHANGES) return first;
  const failing = examples.find(({ passes }) => !passes)!;
  let best = { found: first, lost: regionsLost(task, failing, first) };
  const locked = [...task.locked];
  for (let tries = 0, last = first; best.lost > 0 && tries < MOST_TRIES; tries++) {
    locked.push(...task.knobs.at(last.changes.slice(0, 1).map(({ parameter }) => parameter)));
    last = task.attempt(examples, EFFORT.part, locked);
    if (last.unmet.length > 0 || last.changes.length > first.changes.length) break;
    const isShared = ({ changes }: Attempt): boolean => changes.some(({ shared }) => shared);
    if (last.narrow.length > first.narrow.length || (isShared(last) && !isShared(first))) continue;
    const lost = regionsLost(task, failing, last);
    if (lost < best.lost) best = { found: last, lost };
  }
  return best.found;
}
