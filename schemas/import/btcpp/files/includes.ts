import { messageOf } from '../../../../runtime/brain/format/problems.js';
import { baseName, checkText, refuse, type SourceFile } from '../../common/source.js';
import type { Sources } from '../../common/sources.js';
import { readXml, requiredAttribute, type Element } from './xml.js';

const MAX_FILES = 1000;

export interface XmlFile {
  path: string;
  root: Element;
  isV4: boolean;
  includes: Set<XmlFile>;
  /** The file that it is included by in the end, or itself. */
  top: XmlFile;
}

function readRoot(file: SourceFile): Element {
  checkText(file);
  const root = readXml(file);
  if (root.tag !== 'root')
    refuse(root.place, `A BehaviorTree.CPP file starts with <root>, but this is <${root.tag}>.`);
  const format = root.attributes.get('BTCPP_format');
  if (format !== undefined && format !== '3' && format !== '4')
    refuse(root.place, `This file is in format "${format}". Formats 3 and 4 can be imported.`);
  return root;
}

async function included(include: Element, from: SourceFile, sources: Sources): Promise<SourceFile> {
  const { place, attributes } = include;
  const path = requiredAttribute(include, 'path');
  if (!attributes.has('ros_pkg'))
    return sources
      .include(path, from.path)
      .catch((error: unknown) => refuse(place, messageOf(error)));
  return (
    sources.named(`${attributes.get('ros_pkg')}/${path}`) ??
    refuse(
      place,
      `ROS packages cannot be found from here. Import ${baseName(path)} along with this file, or remove "ros_pkg" and give the path from this file.`,
    )
  );
}

/** The files and all that they include, each once. The order that they are given in does not matter. */
export async function readFiles(given: SourceFile[], sources: Sources): Promise<XmlFile[]> {
  const read = new Map<SourceFile, XmlFile>();

  async function visit(source: SourceFile, chain: SourceFile[]): Promise<XmlFile> {
    const file = { path: source.path, root: readRoot(source), includes: new Set() } as XmlFile;
    read.set(source, file);
    for (const include of file.root.children.filter(({ tag }) => tag === 'include')) {
      const next = await included(include, source, sources);
      if (chain.includes(next)) {
        const loop = [...chain.slice(chain.indexOf(next)), next].map(({ path }) => baseName(path));
        refuse(include.place, `These files include each other in a loop: ${loop.join(' → ')}.`);
      }
      if (!read.has(next) && read.size >= MAX_FILES)
        refuse(include.place, `An import may read ${MAX_FILES} files.`);
      file.includes.add(read.get(next) ?? (await visit(next, [...chain, next])));
    }
    return file;
  }

  for (const source of given.toSorted((a, b) => (a.path < b.path ? -1 : 1)))
    if (!read.has(source)) await visit(source, [source]);

  const ordered = new Set<XmlFile>();
  function add(file: XmlFile, top: XmlFile): void {
    if (ordered.has(file)) return;
    ordered.add(file);
    file.top = top;
    const [format] = [file, top].flatMap(({ root }) => root.attributes.get('BTCPP_format') ?? []);
    file.isV4 = format === '4';
    for (const each of file.includes) add(each, top);
  }
  const parts = new Set([...read.values()].flatMap(({ includes }) => [...includes]));
  for (const file of read.values()) if (!parts.has(file)) add(file, file);
  return [...ordered];
}
