import { useMemo, type ReactElement } from 'react';
import { clamp } from '../../../../runtime/brain/curves/math.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { NEVER } from '../../../../runtime/brain/state/state.js';
import type { Picks } from '../../../../runtime/design-time/analysis/tree-picks.js';
import type { JobArguments } from '../../../core/analysis/jobs.js';
import { useAnalysis } from '../../../core/analysis/use-analysis.js';
import { useEditor, useEditorStore } from '../../../core/editor/hooks.js';
import { useLive } from '../../../core/editor/run-hooks.js';
import { useSize } from '../../../ui/use-size.js';
import { useStable } from '../../../ui/use-stable.js';
import { CHARACTER_WIDTH, fitted, Plot } from '../chart/plot.js';
import { STRIP } from '../chart/Strips.js';
import { tuningStore } from '../situation/situation.js';
import { EdgeMarks, PILL } from '../chart/EdgeMarks.js';
import { EdgeNoteView, useEdgeNote } from '../chart/EdgeNote.js';
import { otherCases, type OtherCase } from './other-cases.js';
import { PickStrip } from './PickStrip.js';
import { selectFromChart } from '../situation/charted-tree.js';
import type { TreeTuning } from './tree-tuning.js';
import './tree-chart.css';

const MARGIN = { top: 6 + PILL.height + 7, side: 30, titles: 124 };
const BAND = { least: 22, usual: 30, most: 56 };
const TICKS_HEIGHT = 20;
const ROW = STRIP.thinHeight + STRIP.gap;

/** The axis's numbers, and the NPC's own among them. Those that it would cover are left out. */
function Scale({
  tuning: { axis, input, terms },
  plot,
}: {
  tuning: TreeTuning;
  plot: Plot;
}): ReactElement {
  const now = useLive(({ blackboard }) => own(terms, input) ?? own(blackboard, input));
  const held = useEditorStore(tuningStore, (state) => own(state.held, input));
  const y = plot.bottom + TICKS_HEIGHT / 2 + 2;
  const taken: { x: number; width: number }[] = [];
  const takes = (text: string, x: number): boolean => {
    const width = text.length * CHARACTER_WIDTH + 6;
    if (taken.some((other) => Math.abs(other.x - x) < (other.width + width) / 2)) return false;
    return taken.push({ x, width }) > 0;
  };
  const lines = Object.entries({ now, held }).map(([kind, value]) => {
    if (typeof value !== 'number' || Number.isNaN(value)) return null;
    const x = plot.x(clamp(value, ...axis.range));
    const text = `${kind} ${value === NEVER ? 'never' : axis.format(value)}`;
    return (
      <g key={kind} className={`value-line ${kind}`}>
        <line x1={x} x2={x} y1={plot.top - 4} y2={plot.bottom + 4} />
        {takes(text, x) && <text {...{ x, y }}>{text}</text>}
      </g>
    );
  });
  const ticks = axis.ticks().filter((value) => takes(axis.format(value), plot.x(value)));
  return (
    <g className="scale">
      {ticks.map((value) => (
        <text key={value} x={plot.x(value)} y={y}>
          {axis.format(value)}
        </text>
      ))}
      {lines}
    </g>
  );
}

/** Says what a pick is, or how to find an edge where there is none. */
function Caption({
  tuning: { input, questions },
  picks,
  livelier,
}: {
  tuning: TreeTuning;
  picks: Picks | undefined;
  livelier: OtherCase | undefined;
}): ReactElement {
  const editor = useEditor();
  function describe(): string {
    if (!picks) return 'Working it out…';
    if (picks.regions.length === 0) return `This tree has too many edges along ${input} to chart.`;
    if (picks.isSampled) return 'This chart is partly sampled, so a thin region may be missing.';
    if (picks.regions.length === 1) return `With these chips, ${input} changes nothing.`;
    return questions.some((each) => each.kind === 'children' && each.none === undefined)
      ? 'What it does next, from the state in the chip.'
      : 'What it does first, when it starts from the top.';
  }
  return (
    <p className="tree-chart-note">
      {describe()}{' '}
      {livelier && (
        <button className="link-button" onClick={() => livelier.show(editor)}>
          Try {livelier.title}
        </button>
      )}
    </p>
  );
}

function useOtherStrips(
  tuning: TreeTuning,
  topic: string,
  shown: Picks | undefined,
  isWanted: boolean,
): [OtherCase, Picks][] {
  const { study, input } = tuning;
  const isFlat = shown?.regions.length === 1;
  const cases = otherCases(tuning, isFlat);
  const asked = useStable(cases.map(({ situation, supposed }) => ({ situation, supposed })));
  const args = useMemo(
    (): JobArguments<'picksOfEach'> => [study.brain, input, asked],
    [study, input, asked],
  );
  const { latest = [] } = useAnalysis(
    'picksOfEach',
    topic + cases.map(({ title }) => title).join(),
    isWanted || isFlat ? args : undefined,
  );
  const outline = (picks?: Picks): string => JSON.stringify(picks?.regions);
  return latest.flatMap((picks, index) =>
    outline(picks) === outline(shown) ? [] : [[cases[index]!, picks]],
  );
}

export function TreeChart({ tuning }: { tuning: TreeTuning }): ReactElement {
  const editor = useEditor();
  const { tree, variant, study, input, axis, situation, supposed } = tuning;
  const [sizeRef, { width, height }] = useSize();
  const topic = JSON.stringify([tree, input, variant]);
  const args = useMemo(
    (): JobArguments<'picks'> => [study.brain, input, situation, supposed],
    [study, input, situation, supposed],
  );
  const { latest: picks, current } = useAnalysis('picks', topic, args);
  const note = useEdgeNote();
  const room = height - MARGIN.top - TICKS_HEIGHT;
  const rows = Math.floor((room - BAND.usual - STRIP.gap) / ROW);
  const differing = useOtherStrips(tuning, topic, picks, rows > 0);
  const others = differing.slice(0, Math.max(rows, 0));
  const [livelier] =
    (picks?.regions.length === 1 && differing.find(([, each]) => each.edges.length > 0)) || [];
  // The band keeps its place and size as strips come and go, so that nothing moves under a drag.
  const right =
    others.length > 0 || (rows > 0 && otherCases(tuning, false).length > 0)
      ? MARGIN.titles
      : MARGIN.side;
  const band =
    right === MARGIN.titles && rows < 8 ? BAND.usual : clamp(room, BAND.least, BAND.most);
  const area = { x: MARGIN.side, y: MARGIN.top, width: width - MARGIN.side - right, height: band };
  const plot = new Plot(area, axis.range, [0, 1]);
  return (
    <>
      <div ref={sizeRef} className="chart tree-chart" aria-busy={!current}>
        {picks && area.width > 0 && (
          <svg {...{ width, height }} role="group" aria-label={`Action against ${input}`}>
            <PickStrip
              {...{ picks, axis, plot }}
              top={plot.top}
              height={band}
              label="Picks"
              onSelect={(id) => selectFromChart(editor, { kind: 'node', id }, tree)}
            />
            {others.map(([{ title, show }, each], index) => {
              const top = plot.bottom + TICKS_HEIGHT + STRIP.gap + index * ROW;
              return (
                top + STRIP.thinHeight <= height && (
                  <g key={index} className="strip thin" onClick={() => show(editor)}>
                    <PickStrip
                      {...{ axis, plot, top }}
                      picks={each}
                      height={STRIP.thinHeight}
                      label={title}
                    />
                    <text className="strip-title" x={plot.right + 8} y={top + STRIP.thinHeight / 2}>
                      <title>{title}</title>
                      {fitted(title, right * 1.1)}
                    </text>
                  </g>
                )
              );
            })}
            <Scale {...{ tuning, plot }} />
            <EdgeMarks {...{ axis, plot, tree }} edges={picks.edges} top={6} />
          </svg>
        )}
      </div>
      {note ? (
        <EdgeNoteView note={note} className="tree-chart-note" />
      ) : (
        <Caption {...{ tuning, picks, livelier }} />
      )}
    </>
  );
}
