import { MessageCircleQuestionMark } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { historyOf } from '../../../../runtime/design-time/recording/npc-history.js';
import type { NpcTrace } from '../../../../runtime/design-time/recording/npc-trace.js';
import type { Project } from '../../../../schemas/format/project.js';
import { selectedIds } from '../../../core/document/selection.js';
import { useDerived, useEditor, useView } from '../../../core/editor/hooks.js';
import { useThrottledRun } from '../../../core/editor/run-hooks.js';
import type { RunView } from '../../../core/run/run-view.js';
import { nameOf } from '../../../core/wording/nodes.js';
import { lookOfAction, npcTitle } from '../../../core/wording/npcs.js';
import { EmptyState } from '../../../ui/EmptyState.js';
import { KeepMenu } from '../../checks/index.js';
import { goToTick } from '../travel/travel.js';
import { alongTheWay } from './along-the-way.js';
import { describeChange, describeDoing } from './change.js';
import { describeTicks, type Phrase } from './phrase.js';
import { passedOver } from './reasons.js';
import { describeSenses } from './senses.js';
import { Sentence } from './Sentence.js';
import { VerdictView } from './VerdictView.js';
import { isWithin, visitsOf, type Visit } from './visits.js';
import { whyNot } from './why-not.js';
import './why.css';

const EARLIER_SHOWN = 2;

function Part({ title, phrases }: { title: string; phrases: Phrase[] }): ReactNode {
  return (
    phrases.length > 0 && (
      <section aria-label={title}>
        <h3 className="caption">{title}</h3>
        {phrases.map((phrase, index) => (
          <Sentence key={index} phrase={phrase} />
        ))}
      </section>
    )
  );
}

/** Its last actions, each a link to the tick on which it began. */
function RecentActions({ run, id }: { run: RunView; id: string }): ReactElement {
  const editor = useEditor();
  const stretches = historyOf(run.frames, id).stretches.filter(({ from }) => from <= run.tick);
  const describeSpan = (from: number, to: number): string => {
    const isCut = (from > 1 || run.flags.isInGame) && from === run.firstTick + 1;
    if (to >= run.tick) return `since ${from}${isCut ? ' or earlier' : ''}`;
    return isCut ? `until ${to}` : describeTicks(from, to);
  };
  return (
    <p className="history">
      {stretches.slice(-1 - EARLIER_SHOWN).map(({ from, to, npc }) => (
        <button
          key={from}
          title="Go to where it began, and see why"
          onClick={() => goToTick(editor, from)}
        >
          {lookOfAction(npc, run.project)?.title ?? 'Nothing'}{' '}
          <small>{describeSpan(from, to)}</small>
        </button>
      ))}
    </p>
  );
}

function WhyNot({
  visits,
  project,
  time,
}: {
  visits: Visit[];
  project: Project;
  time: number;
}): ReactNode {
  const { nodes } = useDerived();
  const place = nodes.get(useView(({ selection }) => selectedIds(selection).at(-1) ?? ''));
  if (!place) return null;
  const runs = visits.some(({ node, status }) => node.id === place.id && status !== 'failure');
  const { title } = nameOf(place.node, place.parent?.node);
  return (
    <Part
      title={runs ? title : `Why not ${title}?`}
      phrases={[whyNot(place, { visits, nodes, project, time })]}
    />
  );
}

function Explanation({
  run,
  npc,
  project,
}: {
  run: RunView;
  npc: NpcTrace;
  project: Project;
}): ReactElement {
  const { isOld, caveat } = useThrottledRun();
  const { steps, action, variant } = npc;
  const visits = visitsOf(steps);
  const decided = visits.filter(({ verdict }) => verdict);
  const change = describeChange(visits, npc, project);
  const account =
    change.length > 0 && !npc.isDown
      ? change
      : decided.some(({ node }) => isWithin(action, node))
        ? []
        : [describeDoing(visits, npc)];
  return (
    <div className="why">
      {isOld && (
        <p className="hint">
          This tick was played before your latest edits, and is explained as it was.
        </p>
      )}
      {caveat && <p className="hint">{caveat}</p>}
      {!npc.isDown && <WhyNot visits={visits} project={project} time={run.time} />}
      <section aria-label="What it does">
        <header>
          <h3 className="caption">
            {npcTitle(npc.id, run.flags.isInGame)} · tick {run.tick}
          </h3>
          <KeepMenu />
        </header>
        {account.map((phrase, index) => (
          <Sentence key={index} phrase={phrase} />
        ))}
        {decided.map(({ node, verdict, values }) => (
          <VerdictView
            key={node.instance}
            verdict={verdict!}
            values={values}
            failures={npc.failures}
            project={project}
            variant={variant}
          />
        ))}
        <RecentActions run={run} id={npc.id} />
      </section>
      <Part title="Passed over" phrases={passedOver(visits, run.time)} />
      <Part title="Along the way" phrases={alongTheWay(visits, npc, project)} />
      <Part title="Senses" phrases={npc.isDown ? [] : describeSenses(npc, project)} />
      <p className="muted">Select any node to ask why it does not run.</p>
    </div>
  );
}

export function WhyPanel(): ReactElement {
  const { run, npc, playedWith } = useThrottledRun();
  if (run && npc && playedWith) return <Explanation run={run} npc={npc} project={playedWith} />;
  return (
    <EmptyState
      icon={MessageCircleQuestionMark}
      text={
        npc
          ? 'Play or step the scene to read why the NPC does what it does.'
          : 'This says why an NPC does what it does, once there is a scene with one.'
      }
    />
  );
}
