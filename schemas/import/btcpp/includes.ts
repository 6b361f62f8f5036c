import { messageOf } from '../../../runtime/brain/format/problems.js';
import {
  baseName,
  checkText,
  refuse,
  type ReadInclude,
  type SourceFile,
} from '../common/source.js';
import { readXml, requiredAttribute, type Element } from './xml.js';

const MAX_FILES = 1000;

/** The <root> of a file, then those of all that it includes. A file included twice is read once. */
export async function readRoots(main: SourceFile, readInclude: ReadInclude): Promise<Element[]> {
  const roots = new Map<string, Element>();

  async function visit(file: SourceFile, chain: string[]): Promise<void> {
    checkText(file);
    const root = readXml(file);
    if (root.tag !== 'root')
      refuse(root.place, `A BehaviorTree.CPP file starts with <root>, but this is <${root.tag}>.`);
    roots.set(file.path, root);
    for (const include of root.children.filter(({ tag }) => tag === 'include')) {
      const { place } = include;
      if (include.attributes.has('ros_pkg'))
        refuse(
          place,
          'ROS packages cannot be found from here. Remove "ros_pkg", and give the path from this file.',
        );
      const next = await readInclude(requiredAttribute(include, 'path'), file.path).catch(
        (error: unknown) => refuse(place, messageOf(error)),
      );
      if (chain.includes(next.path)) {
        const loop = [...chain.slice(chain.indexOf(next.path)), next.path].map(baseName);
        refuse(place, `These files include each other in a loop: ${loop.join(' → ')}.`);
      }
      if (roots.has(next.path)) continue;
      if (roots.size >= MAX_FILES) refuse(place, `An import may read ${MAX_FILES} files.`);
      await visit(next, [...chain, next.path]);
    }
  }

  await visit(main, [main.path]);
  return [...roots.values()];
}
