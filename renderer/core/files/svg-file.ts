/** Turns an SVG element into a file that stands alone. It holds a whole font, so import it late. */
import fontUrl from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import { printable } from '../../../schemas/files/printable.js';
import { resolveColors } from '../../ui/colors.js';

const PNG_SCALE = 2;
/** Browsers draw nothing on a canvas much larger than this. */
const PNG_LIMITS = { side: 16_000, pixels: 100e6 };
/** Below this scale, no label could be read. */
const LEAST_PNG_SCALE = 0.5;

function serialize(svg: Element): string {
  const style = svg.appendChild(document.createElementNS(svg.namespaceURI, 'style'));
  style.textContent = `@font-face { font-family: Inter; font-weight: 100 900; src: url(${fontUrl}); }`;
  svg.setAttribute('font-family', "Inter, 'Segoe UI', Helvetica, Arial, sans-serif");
  for (const element of [svg, ...svg.querySelectorAll('*')]) {
    for (const attribute of [element.getAttributeNode('fill'), element.getAttributeNode('stroke')])
      if (attribute) attribute.value = resolveColors(attribute.value);
  }
  return printable(new XMLSerializer().serializeToString(svg));
}

async function rasterize(svg: string): Promise<string> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const { width, height } = image;
  const scale = Math.min(
    PNG_SCALE,
    PNG_LIMITS.side / Math.max(width, height),
    Math.sqrt(PNG_LIMITS.pixels / (width * height)),
  );
  if (scale < LEAST_PNG_SCALE)
    throw new Error('It is too large for a PNG. Fold some branches, or export it as SVG.');
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * scale,
    height: height * scale,
  });
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/png').split(',')[1]!;
}

/** Changes the element, so give it a copy. A PNG comes in base 64. */
export async function pictureText(svg: Element, kind: 'svg' | 'png'): Promise<string> {
  return kind === 'svg' ? serialize(svg) : rasterize(serialize(svg));
}
