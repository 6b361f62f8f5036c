import { Activity } from 'lucide-react';
import type { ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import { rangeOf } from '../../../../runtime/brain/format/values.js';
import { significant } from '../../../../runtime/design-time/analysis/rounding.js';
import {
  npcIn,
  type Frame,
  type NpcFrame,
} from '../../../../runtime/design-time/recording/frame.js';
import type { Project } from '../../../../schemas/format/project.js';
import { useThrottledRun } from '../../../core/editor/run-hooks.js';
import { optionsOf } from '../../../core/edits/options.js';
import { frameAt, type RunView } from '../../../core/run/run-view.js';
import { optionLook } from '../../../core/wording/options.js';
import { EmptyState } from '../../../ui/EmptyState.js';
import { formatValue } from '../../../ui/numbers.js';
import { Scrubber } from './Scrubber.js';
import { useTimeAxis, type TimeAxis } from './time-axis.js';

/** Each column of a plot keeps its lowest and highest value, so that no spike is lost. */
const COLUMNS = 400;

interface Line {
  title: string;
  color: string;
  read: (npc: NpcFrame) => number | boolean | undefined;
}

interface Plot {
  lines: Line[];
  /** It widens to hold every value. */
  range: [number, number];
}

type Sample = [share: number, value: number];

/** A line breaks where it has no value, as when a decision is not asked. */
function runsOf({ read }: Line, frames: Frame[], id: string, axis: TimeAxis): Sample[][] {
  const runs: Sample[][] = [];
  let isBroken = true;
  const stride = Math.ceil(axis.length / COLUMNS);
  for (let start = 0; start < frames.length; start += stride) {
    const samples = frames
      .slice(start, start + stride)
      .flatMap((frame): Sample[] => {
        const npc = npcIn(frame, id);
        const value = Number(npc && read(npc));
        return Number.isFinite(value) ? [[axis.shareOf(frame.tick - 0.5), value]] : [];
      })
      .sort((a, b) => a[1] - b[1]);
    if (samples.length > 0 && isBroken) runs.push([]);
    isBroken = samples.length === 0;
    if (!isBroken) runs.at(-1)!.push(...[samples[0]!, samples.at(-1)!].sort((a, b) => a[0] - b[0]));
  }
  return runs;
}

function Drawing({
  plot: { lines, range },
  frames,
  id,
  axis,
}: {
  plot: Plot;
  frames: Frame[];
  id: string;
  axis: TimeAxis;
}): ReactElement {
  const drawn = lines.map((line) => ({ line, runs: runsOf(line, frames, id, axis) }));
  const values = [...range, ...drawn.flatMap(({ runs }) => runs.flat().map(([, value]) => value))];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const point = ([share, value]: Sample): string =>
    `${share},${(high - value) / (high - low || 1)}`;
  return (
    <>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none">
        {drawn.map(({ line, runs }, index) => (
          <path
            key={index}
            stroke={line.color}
            d={runs.map((run) => `M${run.map(point).join('L')}`).join('')}
          >
            <title>{line.title}</title>
          </path>
        ))}
      </svg>
      <small>{significant(high, 3)}</small>
      <small>{significant(low, 3)}</small>
    </>
  );
}

function plotsOf(project: Project): Plot[] {
  const scores = Object.keys(project.decisions ?? {}).map((decision): Plot => ({
    range: [0, 1],
    lines: optionsOf(project, decision).map(({ id }) => ({
      ...optionLook(project, decision, id),
      read: (npc) => own(own(npc.scores, decision), id),
    })),
  }));
  const keys = Object.entries(project.blackboard ?? {})
    .filter(([, { type }]) => type === 'number' || type === 'boolean')
    .map(([title, key]): Plot => ({
      range: rangeOf(key),
      lines: [{ title, color: 'var(--soft)', read: (npc) => own(npc.keys, title) }],
    }));
  return [...scores, ...keys].filter(({ lines }) => lines.length > 0);
}

const heightOf = ({ lines }: Plot): number =>
  lines.length > 1 ? Math.max(96, 18 * lines.length + 8) : 38;

function Plots({ run, id }: { run: RunView; id: string }): ReactElement {
  const axis = useTimeAxis(run);
  const plots = plotsOf(run.project);
  const frames = run.frames.filter(({ tick }) => axis.shows(tick - 0.5));
  const now = npcIn(frameAt(run, run.tick), id);
  return (
    <div className="plots">
      <div>
        {plots.map((plot, index) => (
          <ul key={index} style={{ height: heightOf(plot) }}>
            {plot.lines.map(({ title, color, read }, place) => (
              <li key={place} title={title}>
                <span style={{ color }}>{title}</span>{' '}
                {now && read(now) !== undefined ? formatValue(read(now)) : '–'}
              </li>
            ))}
          </ul>
        ))}
      </div>
      <Scrubber label="Tick on the plots" run={run} axis={axis}>
        {plots.map((plot, index) => (
          <div key={index} className="plot" style={{ height: heightOf(plot) }}>
            <Drawing {...{ plot, frames, id, axis }} />
          </div>
        ))}
      </Scrubber>
    </div>
  );
}

export function PlotsPanel(): ReactElement {
  const { run, npc } = useThrottledRun();
  if (run && npc && run.lastTick > 0 && plotsOf(run.project).length > 0)
    return <Plots run={run} id={npc.id} />;
  return (
    <EmptyState
      icon={Activity}
      text="Play a scene to see the NPC's scores, and its number and yes/no keys, over time."
    />
  );
}
