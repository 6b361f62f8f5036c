import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { ReadLog } from '../../../runtime/brain/format/read-log.js';
import { Reader } from '../../../runtime/brain/format/reader.js';
import type { JsonObject } from '../../../runtime/design-time/json/values.js';
import type { ProjectBuilder } from './builder.js';
import { withText } from './shapes.js';
import type { SourcePosition } from './source.js';

/** What is wrong in the fields of one node. It stays on that node, and refuses no file. */
export class Slips extends ReadLog {
  readonly fields: Reader;
  private readonly messages = new Set<string>();
  private readonly texts = new Set<string>();

  constructor(source: JsonObject) {
    super();
    this.fields = new Reader(source, [], this);
  }

  override report({ source }: { source: JsonObject }, at: Path, message: string): void {
    const value = at.reduce<unknown>((part, step) => (part as JsonObject)?.[step], source);
    const isKept = at.length > 0 && value !== undefined;
    if (isKept) this.texts.add(`${at[0]}: ${JSON.stringify(value)}`);
    this.messages.add(isKept ? `${message} It has no effect, and is kept in Script.` : message);
  }

  leaveOn(node: NodeDefinition, place: SourcePosition, builder: ProjectBuilder): NodeDefinition {
    for (const message of this.messages) builder.differs(node, place, message);
    return withText(node, 'script', [...this.texts].join('\n'));
  }
}
