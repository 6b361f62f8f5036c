import { isArray, isPlainObject } from 'remeda';
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import type { Reader } from '../../../runtime/brain/format/reader.js';
import type { ProjectBuilder } from '../common/builder.js';
import type { Scalar, Value } from '../common/keys.js';
import type { SourcePosition } from '../common/source.js';

/** The agent's functions that the trees call. */
export class Calls {
  private readonly actionNames = new Set<string>();
  private readonly callbacks: { name: string; node: NodeDefinition; place: SourcePosition }[] = [];

  constructor(private readonly builder: ProjectBuilder) {}

  args(fields: Reader, place: SourcePosition): Map<string, Value> {
    const args = fields.raw('args') ?? [];
    if (!isArray(args)) fields.report('"args" must be a list.', 'args');
    const values = (isArray(args) ? args : []).map((value) => this.value(value, place));
    if (values.length > 0)
      this.builder.report.add(place, 'Arguments reach the game by name, as arg1, arg2 and so on.');
    return new Map(values.map((value, index) => [`arg${index + 1}`, value]));
  }

  node(
    role: 'action' | 'condition' | 'callback',
    fields: Reader,
    place: SourcePosition,
    name = fields.text('call'),
  ): NodeDefinition {
    if (!name) fields.report('This named no function to call. Choose the one that was meant.');
    name ||= 'unnamed';
    const kind = role === 'condition' ? role : 'action';
    this.builder[`${kind}s`].declare(name, place).hasUnknownDefaults = true;
    const node = this.builder[kind](name, this.args(fields, place), place);
    if (role === 'action') this.actionNames.add(name);
    if (role === 'callback') this.callbacks.push({ name, node, place });
    return node;
  }

  finish(): void {
    for (const { name, node, place } of this.callbacks) {
      if (!this.actionNames.has(name)) continue;
      this.builder.differs(
        node,
        place,
        `mistreevous called "${name}" here and ignored its answer. Here its answer counts, so it must succeed at once.`,
      );
    }
  }

  private value(value: unknown, place: SourcePosition): Value {
    if (!isArray(value) && !isPlainObject(value)) return value as Scalar;
    if (isPlainObject(value) && typeof value.$ === 'string' && Object.keys(value).length === 1)
      return this.builder.blackboard.use(value.$, place);
    this.builder.report.add(place, 'An argument that was a list or an object is now JSON text.');
    return JSON.stringify(value);
  }
}
