import { useEffect, useRef, type ReactElement } from 'react';
import { sortBy } from 'remeda';
import type { SceneDefinition } from '../../../runtime/design-time/sandbox/format/scene.js';
import { add, scale, type Vector2 } from '../../../runtime/senses/vector.js';
import type { LayerPart, Level, TileLayer } from '../../../schemas/levels/model/level.js';
import type { Imported } from '../../../schemas/levels/scene/index.js';
import { wiped } from '../../ui/canvas.js';
import { faded, resolveColors } from '../../ui/colors.js';
import { useSize } from '../../ui/use-size.js';
import { Camera, COLORS, drawShape, LabelLayout, Pen } from '../preview/index.js';

const MARKS = {
  walls: { title: 'Wall', color: COLORS.wall },
  ownWalls: { title: 'Your wall', color: COLORS.idle },
  others: { title: 'Not solid', color: faded(COLORS.wall, 0.22) },
  npcs: { title: 'NPC and route', color: COLORS.sight },
  player: { title: 'Player', color: COLORS.hostile },
  places: { title: 'Place', color: COLORS.place },
  coverSpots: { title: 'Cover spot', color: COLORS.cover },
};
const MARK_PIXELS = 4;

/** The first and last corner of each stretch of tiles, in the map's units. */
function* stretchesOf({ origin, cellSize }: TileLayer, part: LayerPart): Generator<Vector2[]> {
  const stretch = (row: number, from: number, to: number): Vector2[] => [
    add(origin, scale([from, row], cellSize)),
    add(origin, scale([to, row + 1], cellSize)),
  ];
  const { runs, stamps } = part;
  for (let at = 0; at < runs.length; at += 3)
    yield stretch(runs[at]!, runs[at + 1]!, runs[at + 2]!);
  for (const cells of stamps.values())
    for (let at = 0; at < cells.length; at += 2)
      yield stretch(cells[at + 1]!, cells[at]!, cells[at]! + 1);
}

function drawScene(pen: Pen, scene: SceneDefinition): void {
  const { bounds, walls = [], npcs = [], places = [], coverSpots = [], player } = scene;
  const mark = (at: Vector2, { color }: { color: string }): void =>
    pen.dot(at, MARK_PIXELS, { fill: color, stroke: COLORS.onColor });
  drawShape(pen, { shape: 'box', ...bounds! }, { stroke: COLORS.wall });
  // The designer's own come last, or the map's would hide them.
  for (const wall of sortBy(walls, ({ fromMap }) => !fromMap)) {
    const { color } = wall.fromMap ? MARKS.walls : MARKS.ownWalls;
    drawShape(pen, wall, { fill: color, stroke: color });
  }
  for (const { route = [], routeEnd } of npcs)
    pen.line(route, { stroke: MARKS.npcs.color, dash: [4, 4] }, routeEnd !== 'backAndForth');
  for (const { position } of places) mark(position, MARKS.places);
  for (const spot of coverSpots) mark(spot, MARKS.coverSpots);
  for (const { position } of npcs) mark(position, MARKS.npcs);
  if (player) mark(player.position, MARKS.player);
}

interface PreviewProps {
  level: Level;
  solid: ReadonlySet<LayerPart>;
  imported: Imported | undefined;
}

export function LevelPreview({ level, solid, imported }: PreviewProps): ReactElement {
  const [frame, size] = useSize();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = wiped(canvas.current, size);
    if (!context || !imported) return;
    const camera = Camera.fitting(imported.scene, size);
    context.fillStyle = resolveColors(MARKS.others.color);
    for (const layer of level.layers)
      for (const part of layer.parts.filter((each) => !solid.has(each)))
        for (const stretch of stretchesOf(layer, part)) {
          // In whole pixels, or the rows would show seams.
          const [left, top, right, bottom] = stretch.flatMap((corner) =>
            camera.toScreen(imported.place(corner)).map(Math.round),
          );
          context.fillRect(left!, top!, right! - left!, bottom! - top!);
        }
    drawScene(new Pen(context, camera, new LabelLayout(size)), imported.scene);
  }, [level, solid, imported, size]);
  return (
    <figure className="level-preview">
      <div ref={frame}>
        <canvas ref={canvas} role="img" aria-label="The level as it will stand" />
      </div>
      <figcaption>
        {Object.values(MARKS).map(({ title, color }) => (
          <span key={title}>
            <i style={{ background: color }} />
            {title}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
