import type { Formula, NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Reader } from '../../../../runtime/brain/format/reader.js';
import { didYouMean } from '../../../../runtime/brain/format/suggest.js';
import type { ProjectBuilder } from '../../common/builder.js';
import { withChildCount } from '../../common/child-count.js';
import type { Scalar } from '../../common/keys.js';
import { withText } from '../../common/shapes.js';
import type { Slips } from '../../common/slips.js';
import type { SourcePosition } from '../../common/source.js';
import type { TreeIndex } from '../../common/tree-index.js';
import {
  checkNodeFields,
  entriesOf,
  isBlank,
  numberIn,
  optionalText,
  scalarsOf,
} from '../shared/values.js';
import { BUILT_INS, type BuiltIn } from './built-ins.js';

const FIELDS = {
  matter: ['name', 'category', 'properties', 'parameters', 'child', 'children'],
  others: ['version', 'scope', 'title', 'description', 'id', 'display'],
};
/** The editor's ids, by which a node calls a tree. */
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** What all the files declare. */
export interface Kinds {
  categories: Map<string, string | undefined>;
  trees: TreeIndex;
}

interface Written {
  name: string;
  title: string | undefined;
  category: string | undefined;
  properties: Map<string, Scalar>;
  children: NodeDefinition[];
  place: SourcePosition;
}

export function propertiesOf(
  owner: Reader,
  place: SourcePosition,
  { report }: ProjectBuilder,
): Map<string, Scalar> {
  const entries = ['parameters', 'properties'].flatMap((field) => entriesOf(owner, field));
  return scalarsOf(entries, place, report);
}

function filledTitle(title: string, properties: Map<string, Scalar>): string {
  return title.replace(/<([^<>]+)>/g, (whole, name: string) =>
    String(properties.get(name) ?? whole),
  );
}

export class FlatNodes {
  constructor(
    private readonly kinds: Kinds,
    private readonly builder: ProjectBuilder,
  ) {}

  convert(slips: Slips, children: NodeDefinition[], place: SourcePosition): NodeDefinition {
    const { fields } = slips;
    checkNodeFields(fields, FIELDS, place, this.builder.report);
    const name = optionalText(fields, 'name');
    const title = optionalText(fields, 'title');
    if (name === undefined) fields.report('This node had no name. Put the right one in its place.');
    const properties = propertiesOf(fields, place, this.builder);
    const written: Written = {
      name: name ?? 'unnamed',
      title,
      // A nameless leaf may have been a guard, and a game condition lets nothing past.
      category:
        optionalText(fields, 'category') ??
        (name === undefined ? 'condition' : this.kinds.categories.get(name)),
      properties,
      children,
      place,
    };
    const builtIn = this.subtree(written) ?? own(BUILT_INS, written.name);
    const node = builtIn ? this.known(builtIn, written) : this.unknown(written);
    if (title && title !== name) node.label = filledTitle(title, properties);
    withText(node, 'note', optionalText(fields, 'description'));
    return slips.leaveOn(node, place, this.builder);
  }

  private subtree({ name, title, category, place }: Written): BuiltIn | undefined {
    const { trees } = this.kinds;
    const isTree =
      category === 'tree' ||
      trees.find(name, place.file)?.file === place.file ||
      // Another file's tree never takes the place of a known kind of node.
      (category === undefined &&
        !own(BUILT_INS, name) &&
        (UUID.test(name) || trees.find(name, place.file)));
    if (!isTree) return undefined;
    return { holds: 0, convert: () => trees.call(name, place, this.builder, title) };
  }

  /** A number, or the key that "$name" stands for. */
  private amount(value: Scalar, place: SourcePosition): number | Formula | undefined {
    const name = /^\$([\p{L}_][\p{L}\p{N}_]*)$/u.exec(String(value))?.[1];
    if (name === undefined) return numberIn(value);
    const key = this.builder.blackboard.use(name, place);
    return key.accept('number') ? { expr: key.name } : undefined;
  }

  private known({ holds, reads = [], convert }: BuiltIn, written: Written): NodeDefinition {
    const { builder } = this;
    const { name, properties, place } = written;
    const differs = (node: NodeDefinition, message: string): NodeDefinition =>
      builder.differs(node, place, message);
    const given = [...properties].filter(([, value]) => !isBlank(value));
    let unread = given;
    const build = (children: NodeDefinition[]): NodeDefinition => {
      const property = reads.find((each) => !isBlank(properties.get(each)));
      const amount = property ? this.amount(properties.get(property)!, place) : undefined;
      const isUsable = property === undefined || amount !== undefined;
      const node = isUsable ? convert({ children, amount, property, differs }) : undefined;
      unread = node ? given.filter(([each]) => each !== property) : [];
      return (
        node ??
        differs(
          builder.custom(name, properties, children, place),
          `This ${name} had no "${property ?? reads[0]}" that can be used here. Put in its place a node with the number that was meant.`,
        )
      );
    };
    const node =
      holds === undefined
        ? build(written.children)
        : withChildCount(name, [holds, holds], written.children, build, differs);
    for (const [property, value] of unread) {
      withText(node, 'script', `${property}: ${value}`);
      differs(
        node,
        `The property "${property}" has no effect here, and is kept in Script. Check whether the game read it.${didYouMean(property, reads)}`,
      );
    }
    return node;
  }

  private unknown({ name, category, properties, children, place }: Written): NodeDefinition {
    if (category === 'composite' || category === 'decorator' || children.length > 0)
      return this.builder.custom(name, properties, children, place);
    if (category === undefined)
      this.builder.report.add(place, `"${name}" has no category, so it is taken for an action.`);
    const role = category === 'condition' ? 'condition' : 'action';
    this.builder[`${role}s`].declare(name, place).hasUnknownDefaults = true;
    return this.builder[role](name, properties, place);
  }
}
