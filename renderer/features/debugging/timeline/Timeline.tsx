import clsx from 'clsx';
import {
  ChevronDown,
  ChevronFirst,
  ChevronLast,
  ChevronRight,
  Ellipsis,
  Ghost,
  GitBranch,
  PinOff,
  RotateCcwClock,
  X,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import type { NpcTrace } from '../../../../runtime/design-time/recording/npc-trace.js';
import { CommandButton, CommandItems } from '../../../core/commands/CommandControls.js';
import { useDerived, useEditor } from '../../../core/editor/hooks.js';
import { useLive, useRunFlags, useThrottledRun } from '../../../core/editor/run-hooks.js';
import { describeBreakpoint } from '../../../core/run/breakpoints.js';
import type { RunView } from '../../../core/run/run-view.js';
import { npcTitle } from '../../../core/wording/npcs.js';
import { IconButton } from '../../../ui/Buttons.js';
import { IconMenu, WithContextMenu } from '../../../ui/Menus.js';
import { usePreferences } from '../../../ui/preferences.js';
import { HoldButton, usePresence } from '../../link/index.js';
import { describeStep } from '../debugger/TraceList.js';
import { TickCorrections } from '../why/Corrections.js';
import { describeDifferences } from './difference.js';
import { Marks, Stretches } from './Lane.js';
import { RunProgress } from './RunProgress.js';
import { Scrubber } from './Scrubber.js';
import { useTimeAxis, zoomTime, type TimeAxis } from './time-axis.js';
import './timeline.css';

/** A crowd's other NPCs get a lane when they are watched. */
const MOST_LANES = 24;

function Clock({ source }: { source: string }): ReactElement {
  const text = useLive(({ tick, time }) => `tick ${tick} · ${time.toFixed(1)} s`);
  return (
    <span className="clock" role="timer">
      {text} · {source}
    </span>
  );
}

/** Why the run stands where it does. */
function Remark({ run, npc }: { run: RunView; npc: NpcTrace | undefined }): ReactNode {
  const editor = useEditor();
  const derived = useDerived();
  const { hit, ghost } = run;
  const step = npc?.steps[run.step ?? -1];
  const text = hit
    ? `Breakpoint, ${npcTitle(hit.npc, run.flags.isInGame)}: ${describeBreakpoint(hit.breakpoint, derived)}.`
    : step
      ? `Step ${run.step! + 1} of ${npc.steps.length}: ${describeStep(step, run.project)}.`
      : ghost
        ? describeDifferences(ghost.differences, run.project)
        : run.firstTick > 0
          ? `The lanes hold only the ticks after ${run.firstTick}.`
          : '';
  return (
    <>
      <p className={clsx('remark', { hit })} role="status" aria-label="Remark" title={text}>
        {text}
      </p>
      {ghost && (
        <IconButton
          icon={X}
          label="Hide the old run"
          onClick={() => void editor.playback.move('hideGhost')}
        />
      )}
    </>
  );
}

function Lanes({
  run,
  npc,
  axis,
}: {
  run: RunView;
  npc: NpcTrace | undefined;
  axis: TimeAxis;
}): ReactElement {
  const editor = useEditor();
  const { ghost } = run;
  const ids = run.npcs
    .filter((each, index) => index < MOST_LANES || each.id === npc?.id)
    .map(({ id }) => id);
  const titleOf = (id: string): string => npcTitle(id, run.flags.isInGame);
  const shared = { axis, project: run.project };
  return (
    <div className={clsx('lanes', { 'with-ghost': ghost })}>
      <div>
        {ids.map((id) => (
          <button
            key={id}
            className="lane lane-name"
            aria-pressed={id === npc?.id}
            title={`Watch ${titleOf(id)}`}
            aria-label={`Watch ${titleOf(id)}`}
            onClick={() => !run.flags.isInGame && editor.view.watch(run.sceneName, id)}
          >
            {titleOf(id)}
          </button>
        ))}
      </div>
      <Scrubber label="Tick" run={run} axis={axis}>
        {ids.map((id) => (
          <WithContextMenu key={id} items={<TickCorrections />}>
            <div
              className="lane"
              onPointerDownCapture={() => id !== npc?.id && editor.view.watch(run.sceneName, id)}
            >
              <Marks frames={run.frames} id={id} axis={axis} />
              <Stretches frames={run.frames} id={id} {...shared} />
              {ghost && <Stretches frames={ghost.frames} id={id} {...shared} isGhost />}
            </div>
          </WithContextMenu>
        ))}
        {run.lastTick === 0 && (
          <p className="lanes-hint">
            Every run is recorded here. Press Play, then drag to go back in time.
          </p>
        )}
      </Scrubber>
    </div>
  );
}

function RunTimeline({ run, npc }: { run: RunView; npc: NpcTrace | undefined }): ReactElement {
  const editor = useEditor();
  const { isInPast, hasTicks, isWhole, isOutdated, hasEarlierRun, hasCarryOver, isInGame } =
    useRunFlags();
  const isFolded = usePreferences(({ hidesLanes }) => hidesLanes);
  const axis = useTimeAxis(run);
  const inGame = usePresence(run);
  return (
    <section className="timeline" aria-label="Timeline">
      <header>
        <button
          className="fold"
          aria-expanded={!isFolded}
          onClick={() => usePreferences.setState({ hidesLanes: !isFolded })}
        >
          {isFolded ? <ChevronRight size={13} /> : <ChevronDown size={13} />}
          Timeline
        </button>
        <CommandButton id="debug.previousChange" icon={ChevronFirst} />
        <CommandButton id="debug.nextChange" icon={ChevronLast} />
        {isInPast && (run.game?.source ?? 'link') === 'link' && (
          <CommandButton
            id="debug.resume"
            icon={GitBranch}
            text={isInGame ? 'Back to live' : 'Resume from here'}
            className="button"
          />
        )}
        {hasTicks && isWhole && isOutdated && (
          <CommandButton
            id="debug.replay"
            icon={Ghost}
            text="Replay with my edits"
            className="button"
          />
        )}
        <HoldButton run={run} />
        <RunProgress>
          <Remark run={run} npc={npc} />
        </RunProgress>
        {hasCarryOver && (
          <CommandButton
            id="debug.restartAfresh"
            icon={PinOff}
            text="Restart afresh"
            className="button"
          />
        )}
        {hasEarlierRun && (
          <CommandButton
            id="debug.earlierRun"
            icon={RotateCcwClock}
            text="Run before"
            className="button"
          />
        )}
        <Clock source={isInGame ? inGame : `seed ${run.seed}`} />
        <IconButton
          icon={ZoomOut}
          label="Show more ticks"
          onClick={() => zoomTime(editor, run, axis, 0.5)}
        />
        <IconButton
          icon={ZoomIn}
          label="Show fewer ticks"
          onClick={() => zoomTime(editor, run, axis, 2)}
        />
        <IconMenu icon={Ellipsis} label="Recordings">
          <CommandItems
            groups={[
              ['debug.saveRecording', 'debug.openRecording'].map((id) =>
                editor.workbench.command(id),
              ),
            ]}
            menu={DropdownMenu}
          />
        </IconMenu>
      </header>
      {!isFolded && run.npcs.length > 0 && <Lanes run={run} npc={npc} axis={axis} />}
    </section>
  );
}

export function Timeline(): ReactNode {
  const { run, npc } = useThrottledRun();
  return run && <RunTimeline run={run} npc={npc} />;
}
