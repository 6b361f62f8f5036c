/** Brings a .tmx, .tsx or .tx file into the form of Tiled's JSON. */
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { Document } from '../../import/common/document.js';
import { refuse, type SourceFile } from '../../import/common/source.js';
import { refuseSyntax } from '../../import/common/xml-syntax.js';
import type { MapFile } from '../model/map-file.js';

type Fields = Record<string, unknown>;

const NUMBERS = /^(id|gid|firstgid|x|y|offset[xy]|(tile)?width|(tile)?height|rotation)$/;
const FLAGS = ['visible', 'infinite'];
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);

/** What is no number stays text, so that the message can quote it. */
const numberIn = (text: string): number | string =>
  text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : text.trim();

const elementsIn = ({ children }: XmlElement): XmlElement[] =>
  children.filter((child) => child instanceof XmlElement);
const all = (parent: XmlElement, tag: string): XmlElement[] =>
  elementsIn(parent).filter(({ name }) => name === tag);

function attributesOf({ attributes }: XmlElement): Fields {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, text]) => {
      if (FLAGS.includes(name)) return [name, text !== '0' && text !== 'false'];
      return [name, NUMBERS.test(name) ? numberIn(text) : text];
    }),
  );
}

class Converter {
  constructor(private readonly document: Document) {}

  root(element: XmlElement): Fields {
    const type = element.name;
    if (type === 'tileset') return this.tileset(element);
    const tilesets = all(element, 'tileset').map((each) => this.tileset(each));
    if (type === 'map') return this.fields(element, { tilesets, layers: this.layers(element) });
    if (type === 'template')
      return this.fields(element, { tileset: tilesets[0], object: this.objects(element)[0] });
    return refuse(
      { file: this.document.file, offset: element.start },
      `A Tiled map starts with <map>, but this is <${type}>.`,
    );
  }

  private fields(element: XmlElement, more: Fields = {}): Fields {
    const properties = all(element, 'properties')
      .flatMap((list) => all(list, 'property'))
      .map((each) => this.fields(each));
    const given = Object.entries(more).filter(([, value]) => value !== undefined);
    return this.document.mark(
      { ...attributesOf(element), properties, ...Object.fromEntries(given) },
      element.start,
    );
  }

  private tileset(element: XmlElement): Fields {
    const tiles = all(element, 'tile').map((tile) => {
      const { width, height } = all(tile, 'image').map(attributesOf)[0] ?? {};
      const objects = all(tile, 'objectgroup').flatMap((group) => this.objects(group));
      return this.fields(tile, {
        imagewidth: width,
        imageheight: height,
        objectgroup: { objects },
      });
    });
    const [tileoffset] = all(element, 'tileoffset').map((each) => this.fields(each));
    return this.fields(element, { type: 'tileset', tiles, tileoffset });
  }

  private objects(parent: XmlElement): Fields[] {
    return all(parent, 'object').map((object) => {
      const shapes = elementsIn(object).flatMap(({ name, attributes }): [string, unknown][] => {
        if (['ellipse', 'capsule', 'text'].includes(name)) return [[name, true]];
        if (name !== 'polygon' && name !== 'polyline') return [];
        const points = (attributes.points?.match(/\S+/g) ?? []).map((pair) => {
          const [x, y] = pair.split(',').map(numberIn);
          return { x, y };
        });
        return [[name, points]];
      });
      return this.fields(object, Object.fromEntries(shapes));
    });
  }

  private layers(parent: XmlElement): Fields[] {
    return elementsIn(parent)
      .filter(({ name }) => LAYER_TYPES.has(name))
      .map((layer) =>
        this.fields(layer, {
          type: LAYER_TYPES.get(layer.name),
          layers: this.layers(layer),
          objects: this.objects(layer),
          ...all(layer, 'data').map((data) => this.tiles(data))[0],
        }),
      );
  }

  private tiles(data: XmlElement): Fields {
    const { encoding, compression } = data.attributes;
    const gidsIn = (holder: XmlElement): unknown => {
      const text = holder.text.trim();
      if (encoding === 'base64') return text;
      if (encoding === 'csv')
        return text === '' ? [] : text.replace(/,$/, '').split(',').map(numberIn);
      return all(holder, 'tile').map(({ attributes }) => numberIn(attributes.gid ?? '0'));
    };
    const chunks = all(data, 'chunk').map((chunk) => this.fields(chunk, { data: gidsIn(chunk) }));
    return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: gidsIn(data) }) };
  }
}

export function xmlFile({ path, text }: SourceFile): MapFile {
  // The parser would do this too, but in quadratic time. Lines and columns stay the same.
  const file = { path, text: text.replace(/\r\n?/g, '\n') };
  const document = new Document(file);
  try {
    const root = parseXml(file.text, { includeOffsets: true }).root!;
    document.value = new Converter(document).root(root);
  } catch (error) {
    if (error instanceof XmlError) refuseSyntax(file, error);
    // Both steps recurse, so thousands of levels overflow the stack.
    if (error instanceof RangeError) refuse({ file, offset: 0 }, 'It is nested too deeply.');
    throw error;
  }
  return {
    path,
    value: document.value,
    refuse: (at, message) => refuse(document.placeAt(at), message),
  };
}
