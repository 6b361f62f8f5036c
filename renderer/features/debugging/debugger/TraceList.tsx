import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import type { NodeOf } from '../../../../runtime/brain/format/definition.js';
import { momentOf } from '../../../../runtime/design-time/recording/breakpoints.js';
import type { NodeView } from '../../../../runtime/design-time/recording/node-view.js';
import type { StepView } from '../../../../runtime/design-time/recording/npc-trace.js';
import type { Project } from '../../../../schemas/format/project.js';
import { CommandButton } from '../../../core/commands/CommandControls.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { usePlayback, useThrottledRun } from '../../../core/editor/run-hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { Section } from '../../../core/forms/Layout.js';
import { MOMENT_VERBS } from '../../../core/run/breakpoints.js';
import { nodeTitle } from '../../../core/wording/nodes.js';
import { optionLook } from '../../../core/wording/options.js';
import { goToStep } from '../travel/travel.js';

const MOST_INDENTS = 8;

/** Such as "Combat chooses Heal". */
export function describeStep(step: StepView, project: Project): string {
  const { definition } = step.node;
  const title = nodeTitle(definition);
  if (step.kind === 'decide')
    return `${title} chooses ${step.verdict.choice === null ? 'nothing' : optionLook(project, step.verdict.decision, step.verdict.choice).title}`;
  if (step.kind === 'claim')
    return `${title} ${step.claim.isTaken ? 'takes a place' : 'finds no free place'}`;
  if (step.kind === 'transition') {
    const { to, result } = (definition as NodeOf<'stateMachine'>).transitions![step.index]!;
    return to === undefined ? `${title} ends in ${result}` : `${title} goes to ${humanize(to)}`;
  }
  const moment = momentOf(step);
  return `${title} ${moment ? MOMENT_VERBS[moment] : step.kind === 'enter' ? 'goes on' : 'is still running'}`;
}

function depthOf({ parent }: NodeView): number {
  return parent ? depthOf(parent) + 1 : 0;
}

/** The shown tick, step by step. */
export function TraceList(): ReactElement {
  const editor = useEditor();
  const { run, npc } = useThrottledRun();
  const isPlaying = usePlayback((state) => state.isPlaying);
  const steps = run && npc && !isPlaying ? npc.steps : [];
  return (
    <Section title="This tick, node by node" help={isPlaying ? 'Pause to read it.' : undefined}>
      <div className="button-row">
        <CommandButton id="debug.previousNode" icon={ArrowUp} text="Back" className="button" />
        <CommandButton id="debug.nextNode" icon={ArrowDown} text="Next node" className="button" />
      </div>
      <ol className="trace" aria-label="Trace">
        {steps.map((step, place) => (
          <li key={place}>
            <button
              aria-current={place === run!.step}
              className={momentOf(step)}
              style={{ paddingLeft: 6 + 8 * Math.min(depthOf(step.node), MOST_INDENTS) }}
              onClick={() => goToStep(editor, place === run!.step ? undefined : place)}
            >
              {describeStep(step, run!.project)}
            </button>
          </li>
        ))}
      </ol>
    </Section>
  );
}
