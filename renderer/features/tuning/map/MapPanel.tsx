import { Grid2x2, WandSparkles } from 'lucide-react';
import { ContextMenu } from 'radix-ui';
import { useEffect, useMemo, useRef, type PointerEvent, type ReactElement } from 'react';
import { clamp01 } from '../../../../runtime/brain/curves/math.js';
import type { KeyDefinition } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { InputAxis } from '../../../../runtime/design-time/analysis/axis.js';
import { mapRange, mapValue } from '../../../../runtime/design-time/analysis/decision-map.js';
import { niceStep, significant } from '../../../../runtime/design-time/analysis/rounding.js';
import { npcIn } from '../../../../runtime/design-time/recording/frame.js';
import type { JobArguments } from '../../../core/analysis/jobs.js';
import { useAnalysis } from '../../../core/analysis/use-analysis.js';
import { useEditor, useEditorStore, useShownName } from '../../../core/editor/hooks.js';
import { useLive } from '../../../core/editor/run-hooks.js';
import { frameAt } from '../../../core/run/run-view.js';
import { startDrag } from '../../../ui/drag.js';
import { EmptyState } from '../../../ui/EmptyState.js';
import { IconMenu, WithContextMenu } from '../../../ui/Menus.js';
import { usePreferences } from '../../../ui/preferences.js';
import { namesAsChoices, Select } from '../../../ui/Select.js';
import { useSize } from '../../../ui/use-size.js';
import { useStable } from '../../../ui/use-stable.js';
import { hold, tuningStore } from '../situation/situation.js';
import { AxisSelect, SituationBar } from '../situation/SituationBar.js';
import { TakeoverNote } from '../situation/TakeoverNote.js';
import { WithTuning, type Tuning } from '../situation/WithTuning.js';
import { labelSpots, paintMap } from './map-picture.js';
import { PointCorrections } from './PointCorrections.js';

interface MapAxis {
  name: string;
  key: KeyDefinition;
}

function shareOf({ key }: MapAxis, value: unknown): number {
  const [low, high] = mapRange(key);
  return value === undefined ? NaN : clamp01((Number(value) - low) / (high - low));
}

const percent = (share: number): string => `${share * 100}%`;

function ticksOf({ key }: MapAxis): [number, string][] {
  if (key.type === 'boolean')
    return [
      [0, 'no'],
      [1, 'yes'],
    ];
  const axis = new InputAxis(key);
  return axis.ticks().map((value) => [value, axis.format(value)]);
}

function clickedValue({ key }: MapAxis, share: number): number | boolean {
  const value = mapValue(key, share);
  const [low, high] = mapRange(key);
  const step = niceStep((high - low) / 100);
  return typeof value === 'boolean' || key.integer
    ? value
    : significant(Math.round(value / step) * step, 12);
}

const TRAIL_TICKS = 600;

function Markers({ across, up }: { across: MapAxis; up: MapAxis }): ReactElement {
  const editor = useEditor();
  const { tick, npc, blackboard, readings } = useLive((live) => live);
  const decision = useShownName('decisions')!;
  const { run } = editor.playback;
  const trail = Array.from(
    { length: TRAIL_TICKS },
    (_, index) => npcIn(run && frameAt(run, tick - TRAIL_TICKS + index), npc?.id)?.keys ?? {},
  );
  const steps = [...trail, { ...blackboard, ...own(readings, decision) }];
  const held = useEditorStore(tuningStore, (state) => state.held);
  const pointOf = (values: Record<string, unknown>): [number, number] => [
    shareOf(across, own(values, across.name)),
    1 - shareOf(up, own(values, up.name)),
  ];
  const points = steps.map(pointOf).filter((point) => point.every(Number.isFinite));
  const marks = [
    ['npc', 'The NPC', points.at(-1)],
    ['held', 'The situation', pointOf(held)],
  ] as const;
  return (
    <>
      <svg
        className="map-trail"
        viewBox="0 0 1 1"
        preserveAspectRatio="none"
        role="img"
        aria-label="The NPC's trail"
      >
        <polyline points={points.join(' ')} />
      </svg>
      {marks.map(
        ([kind, label, point]) =>
          point?.every(Number.isFinite) && (
            <i
              key={kind}
              className={`map-mark ${kind}`}
              role="img"
              aria-label={label}
              style={{ left: percent(point[0]), top: percent(point[1]) }}
            />
          ),
      )}
    </>
  );
}

function MapPlot({ tuning, up }: { tuning: Tuning; up: MapAxis }): ReactElement {
  const editor = useEditor();
  const { study, topic, lookOf } = tuning;
  const across = { name: study.input, key: study.blackboard[study.input]! };
  const canvas = useRef<HTMLCanvasElement>(null);
  const [sizeRef, size] = useSize();
  const theme = usePreferences((state) => state.theme);
  const [width, height] = [size.width, size.height].map((length) =>
    Math.round(length * devicePixelRatio),
  ) as [number, number];
  // The second input's own value is no part of the picture.
  const mapped = useStable({
    ...study,
    situation: { ...study.situation, [up.name]: mapValue(up.key, 0) },
  });
  const args = useMemo(
    (): JobArguments<'map'> | undefined =>
      width * height > 0 ? [mapped, up.name, width, height] : undefined,
    [mapped, up.name, width, height],
  );
  const { latest } = useAnalysis('map', topic + up.name, args);
  const looks = useStable([null, ...study.decision.options!.map(({ id }) => id)].map(lookOf));
  const labels = useMemo(() => (latest ? labelSpots(latest) : []), [latest]);
  useEffect(() => {
    if (latest)
      paintMap(
        canvas.current!.getContext('2d')!,
        latest,
        looks.map(({ color }) => color),
      );
  }, [latest, looks, theme]);

  /** Holding a value may add a row of chips, so the map is measured only once. */
  function holder(map: Element): (pointer: Pick<MouseEvent, 'clientX' | 'clientY'>) => void {
    const box = map.getBoundingClientRect();
    return ({ clientX, clientY }) =>
      hold(editor, {
        [across.name]: clickedValue(across, (clientX - box.left) / box.width),
        [up.name]: clickedValue(up, (box.bottom - clientY) / box.height),
      });
  }

  function onPointerDown(down: PointerEvent): void {
    const holdAt = holder(down.currentTarget);
    const before = tuningStore(editor).getState().held;
    if (down.button === 0) holdAt(down);
    startDrag(editor.document, down, holdAt, {
      onCancel: () => tuningStore(editor).setState({ held: before }),
    });
  }

  return (
    <div className="map">
      <WithContextMenu items={<PointCorrections tuning={tuning} up={up.name} menu={ContextMenu} />}>
        <div
          ref={sizeRef}
          className="map-plot"
          role="group"
          aria-label="The winner by two inputs"
          title="Click to set the situation, or right-click to say what should win there"
          onPointerDown={onPointerDown}
          onContextMenu={(click) => holder(click.currentTarget)(click)}
        >
          <canvas ref={canvas} width={latest?.width ?? 0} height={latest?.height ?? 0} />
          {labels.map(({ winner, x, y, room }) => (
            <b
              key={winner}
              title={looks[winner + 1]!.title}
              style={{ left: percent(x), top: percent(y), maxWidth: percent(room) }}
            >
              {looks[winner + 1]!.title}
            </b>
          ))}
          <Markers across={across} up={up} />
          {ticksOf(across).map(([value, text]) => (
            <span
              key={value}
              className="map-tick across"
              style={{ left: percent(shareOf(across, value)) }}
            >
              {text}
            </span>
          ))}
          {ticksOf(up).map(([value, text]) => (
            <span
              key={value}
              className="map-tick up"
              style={{ bottom: percent(shareOf(up, value)) }}
            >
              {text}
            </span>
          ))}
        </div>
      </WithContextMenu>
    </div>
  );
}

function DecisionMapView({ tuning }: { tuning: Tuning }): ReactElement {
  const editor = useEditor();
  const { study } = tuning;
  const { blackboard, input, situation } = study;
  const chosen = useEditorStore(tuningStore, (state) => state.secondInput);
  const ofType = (type: string, names: string[]): string[] =>
    names.filter((name) => name !== input && blackboard[name]!.type === type);
  const choices = [
    ...new Set(
      [Object.keys(situation), Object.keys(blackboard)].flatMap((names) => [
        ...ofType('number', names),
        ...ofType('boolean', names),
      ]),
    ),
  ];
  const up = choices.find((name) => name === chosen) ?? choices[0];
  if (up === undefined)
    return (
      <EmptyState
        icon={Grid2x2}
        text="The map shows the winner by two inputs. Add a second number or yes-or-no key."
      />
    );
  return (
    <>
      <SituationBar
        study={study}
        except={up}
        tools={
          <IconMenu icon={WandSparkles} label="Say what it should choose at the marker">
            <PointCorrections tuning={tuning} up={up} />
          </IconMenu>
        }
      >
        <AxisSelect tuning={tuning} />
        by
        <Select
          label="Second input"
          value={up}
          choices={namesAsChoices(choices)}
          onChange={(name) => tuningStore(editor).setState({ secondInput: name })}
        />
      </SituationBar>
      <TakeoverNote tuning={tuning} />
      <MapPlot tuning={tuning} up={{ name: up, key: blackboard[up]! }} />
    </>
  );
}

export function MapPanel(): ReactElement {
  return <WithTuning view={DecisionMapView} purpose="This map shows the winner by two inputs." />;
}
