import {
  useEffect,
  useRef,
  type KeyboardEvent,
  type PointerEvent as ReactPointerEvent,
  type ReactElement,
} from 'react';
import type { Body } from '../../runtime/sandbox/body.js';
import type { World } from '../../runtime/sandbox/world.js';
import { distance, type Vector2 } from '../../runtime/senses/vector.js';
import { currentProject } from '../document/store.js';
import { select } from '../document/view.js';
import { startDrag } from '../ui/drag.js';
import { isTyping } from '../ui/focus.js';
import { usePreferences } from '../ui/preferences.js';
import { useSize, type Size } from '../ui/use-size.js';
import { Camera } from './camera.js';
import { drawRun } from './draw.js';
import { useLive } from './live.js';
import { Pen } from './pen.js';
import { currentRun, intervene, watchedNpc } from './playback.js';
import { isSteeringKey, press, release, releaseAll } from './steering.js';

const GRAB_PIXELS = 6;

function paint(canvas: HTMLCanvasElement | null, size: Size): void {
  const context = canvas?.getContext('2d');
  const run = currentRun();
  if (!canvas || !context || !run || size.width === 0) return;
  const [width, height] = [
    Math.round(size.width * devicePixelRatio),
    Math.round(size.height * devicePixelRatio),
  ];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  drawRun(
    new Pen(context, new Camera(run.world.stage.scene, size)),
    run,
    currentProject(),
    watchedNpc(),
  );
}

function steer(event: globalThis.KeyboardEvent | KeyboardEvent): void {
  if (!isSteeringKey(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  press(event.code);
}

/** The letter keys steer from anywhere outside a field; arrows and Space need the canvas's focus. */
function listenForSteering(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener(
    'keydown',
    (event) =>
      event.code.startsWith('Key') && !event.defaultPrevented && !isTyping() && steer(event),
    { signal },
  );
  window.addEventListener('keyup', ({ code }) => release(code), { signal });
  window.addEventListener('blur', releaseAll, { signal });
  return () => listening.abort();
}

function dragBody(
  event: ReactPointerEvent,
  body: Body,
  pointAt: (event: PointerEvent) => Vector2,
): void {
  const place = (position: Vector2): void =>
    intervene(({ stage }: World) => {
      body.position = stage.terrain.settle(position, body.radius) ?? body.position;
    });
  const start = body.position;
  startDrag(event, (move) => place(pointAt(move)), { onCancel: () => place(start) });
}

export function SceneCanvas(): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [sizeRef, size] = useSize();
  const theme = usePreferences((state) => state.theme);
  useEffect(listenForSteering, []);
  useEffect(() => {
    const repaint = (): void => paint(canvas.current, size);
    repaint();
    void document.fonts.ready.then(repaint);
    return useLive.subscribe(repaint);
  }, [size, theme]);

  function hit(
    event: ReactPointerEvent,
  ):
    | { world: World; body: Body | undefined; pointAt: (event: PointerEvent) => Vector2 }
    | undefined {
    const world = currentRun()?.world;
    if (!world) return undefined;
    const camera = new Camera(world.stage.scene, size);
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const pointAt = ({ clientX, clientY }: PointerEvent): Vector2 =>
      camera.toScene([clientX - left, clientY - top]);
    const isHit = (body: Body): boolean =>
      distance(body.position, pointAt(event.nativeEvent)) <=
      body.radius + GRAB_PIXELS / camera.zoom;
    return {
      world,
      pointAt,
      body: [...(world.player ? [world.player] : []), ...world.npcs].find(isHit),
    };
  }

  function onPointerDown(event: ReactPointerEvent): void {
    const { world, body, pointAt } = hit(event) ?? {};
    if (!world || !body || !pointAt) return;
    const npc = world.npcs.find((each) => each === body);
    dragBody(event, body, pointAt);
    select(
      npc
        ? { kind: 'npc', scene: world.sceneName, id: npc.id }
        : { kind: 'player', scene: world.sceneName },
    );
  }

  return (
    <div ref={sizeRef} className="scene">
      <canvas
        ref={canvas}
        role="application"
        aria-label="The scene"
        tabIndex={0}
        onKeyDown={steer}
        onPointerDown={onPointerDown}
        onPointerMove={(event) =>
          event.currentTarget.classList.toggle('can-grab', hit(event)?.body !== undefined)
        }
      />
    </div>
  );
}
