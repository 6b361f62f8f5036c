/** One line of the Problems panel, whichever feature found it. */
import { CircleX, Lightbulb, ShieldX, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { JoinedFinding } from '../../../schemas/check/joined.js';
import { FixButtons } from './FixButtons.js';

/** The most serious first. */
export const PROBLEM_KINDS = {
  error: { noun: 'error', icon: CircleX },
  check: { noun: 'failed check', icon: ShieldX },
  warning: { noun: 'warning', icon: TriangleAlert },
  finding: { noun: 'finding', icon: Lightbulb },
} satisfies Record<string, { noun: string; icon: LucideIcon }>;

export type ProblemKind = keyof typeof PROBLEM_KINDS;

export interface ListedProblem {
  kind: ProblemKind;
  /** The tree, decision, scene or section that it is in. */
  owner: string;
  message: string;
  /** Worked out only for the rows on screen. `file` is the library that holds it. */
  place: () => { title: string; file?: string };
  go: () => void;
  /** What the fixes of an error or a warning follow from. */
  problem?: JoinedFinding;
  actions?: { title: string; run: () => void }[];
}

export function ProblemRow({ row }: { row: ListedProblem }): ReactElement {
  const { kind, message, problem, actions = [] } = row;
  const { icon: Icon, noun } = PROBLEM_KINDS[kind];
  const { title, file } = row.place();
  return (
    <li>
      <button className="problem" onClick={row.go}>
        <Icon size={14} className={kind} aria-label={noun} />
        <span>
          <b>{title}</b> {message}{' '}
          {file && !message.includes(file) && <span className="muted">In {file}.</span>}
        </span>
      </button>
      {problem && <FixButtons problem={problem} />}
      <span className="fixes">
        {actions.map((action) => (
          <button key={action.title} onClick={action.run}>
            {action.title}
          </button>
        ))}
      </span>
    </li>
  );
}
