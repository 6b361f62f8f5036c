import fontUrl from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { currentDerived } from '../../document/derived.js';
import type { Machine } from '../../document/edits/states.js';
import { layOutDiagram } from '../../machine/diagram.js';
import { resolveColors } from '../../ui/colors.js';
import { padded } from '../layout/geometry.js';
import { currentLayout, openDiagram, useTreeView } from '../tree-view.js';
import { DiagramDrawing, Picture, TreeDrawing } from './Picture.js';

const MARGIN = 24;
const PNG_SCALE = 2;
/** Browsers draw nothing on a canvas much larger than this. */
const PNG_LIMITS = { side: 16_000, pixels: 100e6 };
/** Below this scale, no label could be read. */
const LEAST_PNG_SCALE = 0.5;

/** What the tree panel shows, in the theme that it shows it in. */
export function renderSvg(): string {
  const derived = currentDerived();
  const machine = openDiagram();
  const drawn = machine ? layOutDiagram(machine.node as Machine) : currentLayout();
  const container = document.createElement('div');
  const root = createRoot(container);
  flushSync(() =>
    root.render(
      <Picture box={padded(drawn.bounds, MARGIN)} fontUrl={fontUrl}>
        {'arrows' in drawn ? (
          <DiagramDrawing diagram={drawn} derived={derived} />
        ) : (
          <TreeDrawing layout={drawn} derived={derived} folded={useTreeView.getState().folded} />
        )}
      </Picture>,
    ),
  );

  for (const element of container.querySelectorAll('[fill], [stroke]')) {
    for (const attribute of [
      element.getAttributeNode('fill'),
      element.getAttributeNode('stroke'),
    ]) {
      if (attribute) attribute.value = resolveColors(attribute.value);
    }
  }
  const svg = new XMLSerializer().serializeToString(container.firstChild!);
  root.unmount();
  // XML cannot hold control characters, which a label pasted from elsewhere may have.
  return svg.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}]/gu, ' ');
}

/** In base 64. */
export async function renderPng(): Promise<string> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(renderSvg())}`;
  await image.decode();
  const { width, height } = image;
  const scale = Math.min(
    PNG_SCALE,
    PNG_LIMITS.side / Math.max(width, height),
    Math.sqrt(PNG_LIMITS.pixels / (width * height)),
  );
  if (scale < LEAST_PNG_SCALE)
    throw new Error('The tree is too large for a PNG. Fold some branches, or export it as SVG.');
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * scale,
    height: height * scale,
  });
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/png').split(',')[1]!;
}
