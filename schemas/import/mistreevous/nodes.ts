import { isPlainObject } from 'remeda';
import { MAX_DEPTH, TOO_DEEP } from '../../../runtime/brain/compile/tree-compiler.js';
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import type { Reader } from '../../../runtime/brain/format/reader.js';
import type { ProjectBuilder } from '../common/builder.js';
import { withChildCount } from '../common/child-count.js';
import type { Document } from '../common/document.js';
import { firstThatWorks, inOrder, inverted, withText } from '../common/shapes.js';
import { Slips } from '../common/slips.js';
import { refuse, type SourcePosition } from '../common/source.js';
import { loop, lotto, wait, type Differs } from './amounts.js';
import { attributesOf, textOf, withAttribute } from './attributes.js';
import type { Calls } from './calls.js';
import {
  childrenOf,
  COMMENTS,
  kindOf,
  KINDS,
  SLIPS,
  type MistreevousKind,
  type Written,
} from './kinds.js';
import type { Roots } from './roots.js';

const HOLDS = { child: [1, 1], children: [1, Infinity], none: [0, 0] } as const;

const ASKED_AGAIN =
  'mistreevous asked this guard again before each node under it, and here it is asked once a tick. If an action under it can change the answer, put the condition after that action too.';

export class MistreevousNodes {
  constructor(
    private readonly document: Document,
    private readonly roots: Roots,
    private readonly calls: Calls,
    private readonly builder: ProjectBuilder,
  ) {}

  /** A root is no node of its own here. */
  root(source: Written, isNamed: boolean): NodeDefinition {
    return this.whole(source, 0, isNamed);
  }

  private node(source: Written, depth: number): NodeDefinition {
    return this.builder.node(this.document.placeOf(source), depth, () => {
      const node = this.whole(source, depth + 1, false);
      if (kindOf(source.type) !== 'root') return node;
      return this.builder.differs(
        node,
        this.document.placeOf(source),
        'This was under a root in the middle of a tree, which mistreevous does not allow. Check that it belongs here.',
      );
    });
  }

  private whole(source: Written, depth: number, ignoresAttributes: boolean): NodeDefinition {
    const { builder } = this;
    const place = this.document.placeOf(source);
    const slips = new Slips(source);
    const { fields } = slips;
    for (const message of source[SLIPS] ?? []) fields.report(message);
    for (const name of ['child', 'children'])
      if (![fields.raw(name) ?? []].flat().every(isPlainObject))
        fields.report(`Part of "${name}" was no node, and is left out. Check what is missing.`);
    const children = childrenOf(source).map((child) => this.node(child, depth));
    let node = this.ofType(fields, children, place);
    withText(node, 'note', source[COMMENTS]?.join('\n'));

    const attributes = attributesOf(fields);
    if (depth + attributes.length > MAX_DEPTH) refuse(place, TOO_DEEP);
    if (attributes.length > 0 && source.type === 'branch')
      fields.report(
        'mistreevous allows no guard or callback on a branch. Here they apply, so check that they should.',
      );
    for (const attached of attributes.reverse()) {
      if (ignoresAttributes) {
        withText(node, 'note', `Ignored on a named root: ${textOf(attached)}`);
        builder.report.add(
          place,
          'mistreevous ignores the guards and callbacks of a named root, so they are kept in a note.',
        );
        continue;
      }
      node = withAttribute(node, attached, place, this.calls, builder);
      const isGuard = attached.kind === 'while' || attached.kind === 'until';
      if (isGuard && this.roots.mayAskAgain(source, place.file))
        builder.differs(node, place, ASKED_AGAIN);
    }
    slips.finish();
    return slips.leaveOn(node, place, builder);
  }

  private ofType(
    fields: Reader,
    children: NodeDefinition[],
    place: SourcePosition,
  ): NodeDefinition {
    const { builder } = this;
    const type = fields.text('type') || 'unnamed';
    const kind = kindOf(type);
    if (!kind && children.length > 0)
      return builder.custom(type, this.calls.args(fields, place), children, place);
    if (!kind) {
      // It may have been a guard, and a game condition lets nothing past.
      fields.report(
        `mistreevous has no "${type}", so it is now a game condition. Put the right node in its place.`,
      );
      return this.calls.node('condition', fields, place, type);
    }
    if (kind !== type)
      fields.report(`mistreevous has no "${type}", so it is taken for "${kind}". Check that.`);
    if (kind === 'root') fields.text('id');
    const differs: Differs = (node, message) => builder.differs(node, place, message);
    const convert = (used: NodeDefinition[]): NodeDefinition =>
      this.convert(kind, fields, used, place, differs);
    return withChildCount(kind, HOLDS[KINDS[kind] ?? 'none'], children, convert, differs);
  }

  private convert(
    kind: MistreevousKind,
    fields: Reader,
    children: NodeDefinition[],
    place: SourcePosition,
    differs: Differs,
  ): NodeDefinition {
    switch (kind) {
      case 'root':
        return children[0]!;
      case 'sequence':
        return inOrder(children);
      case 'selector':
        return firstThatWorks(children);
      case 'parallel':
      case 'succeed':
      case 'fail':
        return { type: kind, children };
      case 'race':
        return { type: 'parallel', succeedOn: 1, failOn: 'all', children };
      case 'all':
        return { type: 'parallel', succeedOn: 1, failOn: 'all', decide: 'atEnd', children };
      case 'flip':
        return inverted(children[0]!);
      case 'lotto':
        return lotto(fields, children, (line) => this.builder.report.add(place, line));
      case 'repeat':
      case 'retry':
        return loop(fields, kind, children, differs);
      case 'action':
      case 'condition':
        return this.calls.node(kind, fields, place);
      case 'wait':
        return wait(fields);
      case 'branch':
        return this.roots.branch(fields.text('ref') || 'unnamed', place);
    }
  }
}
