/** Reads Godot's text resources (.tres) and scenes (.tscn). */
import { refuse, type SourceFile, type SourcePosition } from '../common/source.js';
import { numberIn, textOf, ValueReader, writtenAs, type GodotValue } from './values.js';

/** Godot 3 writes 2. Godot 4 writes 3, or 4 if the file needs it. */
const NEWEST_FORMAT = 4;

const PROPERTY_NAME = /[^\s=";]+/y;

/** A heading such as `[node name="Guard"]`, and the `name = value` lines under it. */
export interface Section extends SourcePosition {
  /** `ext_resource`, `sub_resource`, `resource`, `node`, `connection` and so on. */
  tag: string;
  attributes: Map<string, GodotValue>;
  properties: Map<string, GodotValue>;
}

export function attributeOf(section: Section | undefined, name: string): string | undefined {
  const value = section?.attributes.get(name);
  return value?.kind === 'number' ? writtenAs(value) : textOf(value);
}

function readSection(reader: ValueReader): Section {
  const place = reader.place();
  reader.expect('[');
  const tag = reader.word('the name of a section');
  const section: Section = { ...place, tag, attributes: new Map(), properties: new Map() };
  while (!reader.skip(']')) {
    const name = reader.word('an attribute or "]"');
    reader.expect('=');
    section.attributes.set(name, reader.value());
  }
  while (reader.peek() !== '' && reader.peek() !== '[') {
    const name = reader.peek() === '"' ? reader.text() : reader.take(PROPERTY_NAME);
    if (name === undefined) reader.missing('the name of a property');
    reader.expect('=');
    section.properties.set(name, reader.value());
  }
  return section;
}

export class GodotFile {
  /** `gd_resource` or `gd_scene`. */
  readonly heading: Section;
  /** All that follow the heading. */
  readonly sections: Section[] = [];
  private readonly byId = new Map<string, Section>();

  constructor(readonly source: SourceFile) {
    const reader = new ValueReader(source, source.text.startsWith('\ufeff') ? 1 : 0);
    this.heading = readSection(reader);
    if (this.heading.tag !== 'gd_resource' && this.heading.tag !== 'gd_scene')
      refuse(this.heading, 'This is not a Godot scene or resource.');
    const format = numberIn(this.heading.attributes.get('format')) ?? NEWEST_FORMAT;
    if (format > NEWEST_FORMAT)
      refuse(
        this.heading,
        `This has Godot's format ${format}. Switchpoint reads up to format ${NEWEST_FORMAT}.`,
      );
    while (reader.peek() !== '') {
      const section = readSection(reader);
      this.sections.push(section);
      this.byId.set(`${section.tag} ${attributeOf(section, 'id')}`, section);
    }
  }

  /** The section that an ExtResource or a SubResource stands for, if the file has it. */
  resolve(value: GodotValue | undefined): Section | undefined {
    if (value?.kind !== 'reference') return undefined;
    const tag = value.type === 'ExtResource' ? 'ext_resource' : 'sub_resource';
    return this.byId.get(`${tag} ${value.id}`);
  }

  /** The path of the other file that a value stands for. It usually starts with `res://`. */
  pathOf(value: GodotValue | undefined): string | undefined {
    if (value?.kind === 'call' && value.type === 'Resource') return textOf(value.args.at(-1));
    return attributeOf(this.resolve(value), 'path');
  }
}

const read = new WeakMap<SourceFile, GodotFile>();

/** Reads each file once, so `readGodot(value.file)` is a cheap way back from a value. */
export function readGodot(source: SourceFile): GodotFile {
  if (!read.has(source)) read.set(source, new GodotFile(source));
  return read.get(source)!;
}
