import type { Editor } from '../../../core/editor/editor.js';
import { humanize } from '../../../core/edits/names.js';
import { exportPictureOf } from '../../../core/files/export-file.js';
import type { Tuning } from '../situation/WithTuning.js';
import { describeSituation } from '../situation/wording.js';
import { fitted } from './plot.js';

const TITLE_HEIGHT = 30;
const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'paint-order',
  'font-size',
  'font-weight',
  'text-anchor',
  'dominant-baseline',
];
/** Hover marks and live values, which a picture leaves out. */
const LEFT_OUT = '.hover-area, .handle, .value-line.now, title, desc';

/** A copy with the computed styles inlined. */
function styledCopy(svg: Element): Element {
  const copy = svg.cloneNode(true) as Element;
  const originals = svg.querySelectorAll('*');
  copy.querySelectorAll('*').forEach((element, index) => {
    const style = getComputedStyle(originals[index]!);
    if (element.matches('g')) return;
    for (const name of PAINT) element.setAttribute(name, style.getPropertyValue(name));
  });
  for (const element of copy.querySelectorAll(LEFT_OUT)) element.remove();
  copy.removeAttribute('style');
  return copy;
}

export function exportChart(
  editor: Editor,
  { decision, variant, study }: Tuning,
  kind: 'svg' | 'png',
): Promise<void> {
  const chart = document.querySelector('.chart svg')!;
  const svg = styledCopy(chart);
  const [width, height] = [chart.clientWidth, chart.clientHeight + TITLE_HEIGHT];
  const prepend = (tag: string, attributes: Record<string, string | number>): Element => {
    const element = document.createElementNS(svg.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes))
      element.setAttribute(name, String(value));
    svg.prepend(element);
    return element;
  };
  const situation = describeSituation(study.situation);
  const title = `${humanize(decision)}${variant === undefined ? '' : ` (${variant})`} against ${study.input}${situation && `, with ${situation}`}`;
  prepend('text', {
    x: 12,
    y: -10,
    'font-size': 12,
    'font-weight': 600,
    fill: 'var(--text)',
  }).textContent = fitted(title, width - 24);
  prepend('rect', { y: -TITLE_HEIGHT, width, height, fill: 'var(--panel)' });
  svg.setAttribute('viewBox', `0 ${-TITLE_HEIGHT} ${width} ${height}`);
  svg.setAttribute('height', String(height));
  return exportPictureOf(editor, svg, kind, decision);
}
