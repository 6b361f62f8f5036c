/** The grips on what is selected. */
import { clamp } from '../../../../runtime/brain/curves/math.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { rounded, significant } from '../../../../runtime/design-time/analysis/rounding.js';
import type { BodyView, NpcView } from '../../../../runtime/design-time/recording/world-view.js';
import type {
  NpcDefinition,
  SceneDefinition,
  ScriptStep,
} from '../../../../runtime/design-time/sandbox/format/scene.js';
import { describeTime } from '../../../../runtime/design-time/sandbox/format/timing.js';
import type { Shape } from '../../../../runtime/senses/shapes.js';
import {
  add,
  angleOf,
  atAngle,
  between,
  direction,
  distance,
  scale,
  subtract,
  toRadians,
  turnBetween,
  type Vector2,
} from '../../../../runtime/senses/vector.js';
import { pathOf, type Piece } from '../../../core/document/pieces.js';

/** Values to write, by path. */
export type Changes = [Path, unknown][];

export interface SceneHandle {
  label: string;
  at: Vector2;
  /** Dragging it makes a new point, so it is drawn small. */
  isSpare?: boolean;
  /** `exact` is the pointer, and `snapped` the grid point nearest to it. */
  drag: (snapped: Vector2, exact: Vector2) => Changes;
  /** What a double click removes. */
  removes?: Path;
}

const FACING_PIXELS = 22;
const DEGREES_A_STEP = 5;

function pointHandle(label: string, at: Vector2, path: Path): SceneHandle {
  return { label, at, drag: (to) => [[path, to]] };
}

function shapeHandles(shape: Shape, path: Path): SceneHandle[] {
  if (shape.shape === 'circle') {
    const drag: SceneHandle['drag'] = (to) => [
      [[...path, 'radius'], significant(distance(shape.center, to), 3) || shape.radius],
    ];
    return [{ label: 'Radius', at: add(shape.center, [shape.radius, 0]), drag }];
  }
  const ends = ['from', 'to'] as const;
  if (shape.shape !== 'box')
    return ends.map((end) => pointHandle('End', shape[end], [...path, end]));
  return ends.flatMap((across) =>
    ends.map((up): SceneHandle => ({
      label: 'Corner',
      at: [shape[across][0], shape[up][1]],
      drag: ([x, y]) => [
        [[...path, across, 0], x],
        [[...path, up, 1], y],
      ],
    })),
  );
}

function facingHandle(body: BodyView, path: Path, zoom: number): SceneHandle {
  const { position, facing, radius, size } = body;
  return {
    label: 'Facing',
    at: add(position, scale(facing, radius + FACING_PIXELS / zoom)),
    drag(_, to) {
      const way = direction(subtract(to, position)) ?? facing;
      const step = toRadians(size ? 180 : DEGREES_A_STEP);
      return [
        [
          [...path, 'facing'],
          atAngle(Math.round(angleOf(way) / step) * step).map((part) => rounded(part, 3) + 0),
        ],
      ];
    },
  };
}

function sightHandles(
  { position, facing, sight: settings }: NpcView,
  definition: NpcDefinition,
  path: Path,
  step: number,
): SceneHandle[] {
  const { range, loseRange, fov, eye: offset } = settings;
  const eye = add(position, offset);
  const reachTo = (to: Vector2): number =>
    significant(Math.max(Math.round(distance(eye, to) / step), 1) * step, 9);
  const hasLoseRange = definition.sight?.loseRange !== undefined;
  const along = (turn: number, reach: number): Vector2 =>
    add(eye, scale(atAngle(angleOf(facing) + turn), reach));
  const degreesTo = (to: Vector2): number =>
    (2 * Math.abs(turnBetween(facing, subtract(to, eye)))) / toRadians(1);
  const cone = [1, -1].map((side): SceneHandle => ({
    label: 'Field of view',
    at: along(toRadians((side * fov) / 2), range / 2),
    drag: (_, to) => [
      [
        [...path, 'fov'],
        clamp(Math.round(degreesTo(to) / DEGREES_A_STEP) * DEGREES_A_STEP, DEGREES_A_STEP, 360),
      ],
    ],
  }));
  const sight: SceneHandle = {
    label: 'Sight range',
    at: along(0, range),
    drag: (_, to) => [
      [[...path, 'range'], reachTo(to)],
      [[...path, 'loseRange'], hasLoseRange ? Math.max(loseRange, reachTo(to)) : undefined],
    ],
  };
  const lose: SceneHandle = {
    label: 'Lose range',
    at: along(0, loseRange),
    drag: (_, to) => [[[...path, 'loseRange'], Math.max(range, reachTo(to))]],
  };
  return [sight, ...cone, ...(loseRange > range ? [lose] : [])];
}

function routeHandles(route: Vector2[], path: Path, isLoop: boolean): SceneHandle[] {
  const locomotion = route.slice(0, isLoop && route.length > 2 ? undefined : -1);
  return [
    ...route.map((point, index) => ({
      ...pointHandle('Route point; double-click to remove', point, [...path, index]),
      removes: [...path, index],
    })),
    ...locomotion.map((point, index): SceneHandle => ({
      label: 'Drag to add a point',
      at: between(point, route[(index + 1) % route.length]!, 0.5),
      isSpare: true,
      drag: (to) => [[path, route.toSpliced(index + 1, 0, to)]],
    })),
  ];
}

function scriptHandles(script: ScriptStep[], path: Path): SceneHandle[] {
  return script.map(({ position }, index) => ({
    ...pointHandle('Scripted move; double-click to remove', position, [...path, index, 'position']),
    removes: [...path, index],
  }));
}

/** `body` is the piece in the running scene, and `step` the grid's. */
export function handlesOf(
  piece: Piece,
  body: BodyView | undefined,
  hasRun: boolean,
  zoom: number,
  step: number,
): SceneHandle[] {
  const path = pathOf(piece);
  if (piece.list === 'walls') return shapeHandles(piece.value, path);
  if (!body || (piece.list !== 'npcs' && piece.list !== 'player')) return [];
  const start = hasRun
    ? [pointHandle('Starts at', piece.value.position, [...path, 'position'])]
    : [];
  return [
    facingHandle(body, path, zoom),
    ...(piece.list === 'npcs'
      ? sightHandles(body as NpcView, piece.value, [...path, 'sight'], step)
      : []),
    ...(piece.list === 'npcs'
      ? routeHandles(
          piece.value.route ?? [],
          [...path, 'route'],
          piece.value.routeEnd !== 'backAndForth',
        )
      : scriptHandles(piece.value.script ?? [], [...path, 'script'])),
    ...(piece.list === 'player' && piece.value.goal
      ? [pointHandle('Goal', piece.value.goal, [...path, 'goal'])]
      : []),
    ...start,
  ];
}

export function sceneHandles({ bounds, events = [] }: SceneDefinition, path: Path): SceneHandle[] {
  return [
    ...(bounds ? shapeHandles({ shape: 'box', ...bounds }, [...path, 'bounds']) : []),
    ...events.flatMap((event, index) =>
      event.event === 'noise'
        ? pointHandle(`Noise ${describeTime(event)}`, event.position, [
            ...path,
            'events',
            index,
            'position',
          ])
        : [],
    ),
  ];
}
