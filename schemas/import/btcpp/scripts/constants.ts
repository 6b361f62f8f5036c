/** Enums and named constants, whose values only the C++ knows. Each becomes a key to fill in. */
import { ImportedKey, type KeyScope } from '../../common/keys.js';
import type { SourcePosition } from '../../common/source.js';
import { isOperation, ORDERINGS, type Term } from './syntax.js';

const FAR = 1_000_000;

export const toFillIn = ({ name }: ImportedKey): string =>
  `${name} was a named constant, whose value is in the C++ code. It is now a key with a made-up value: fill in the real one.`;

export class Constants {
  private readonly keys = new Set<ImportedKey>();
  private readonly limits = new Set<ImportedKey>();

  /** `written` has the names that something in the files may write. */
  constructor(
    private readonly blackboard: KeyScope,
    private readonly written: ReadonlySet<string>,
  ) {}

  /** A word in capitals that nothing writes is one. */
  isName(text: string): boolean {
    return /^[A-Z][A-Z\d_]+$/.test(text) && !this.written.has(text);
  }

  has(key: ImportedKey): boolean {
    return this.keys.has(key);
  }

  /** They start unlike each other and unlike an unset key, which is all that most enums need. */
  use(name: string, place: SourcePosition): ImportedKey {
    const key = this.blackboard.use(name, place);
    if (!this.keys.has(key) && key.accept('number')) {
      this.keys.add(key);
      key.details = {
        default: 1000 + this.keys.size,
        note: 'A named constant of the C++ code. Fill in its value.',
      };
    }
    return key;
  }

  /** Starts each limit in a guard's test so far off that the guard holds until it is filled in. */
  keepShut(term: Term, answer = false): void {
    if (!isOperation(term)) return;
    const { operator, operands } = term;
    if (operator === '!') this.keepShut(operands[0]!, !answer);
    if (operator === '&&' || operator === '||')
      for (const operand of operands) this.keepShut(operand, answer);
    if (!ORDERINGS.includes(operator)) return;
    const larger = operator.startsWith('<') === answer ? 1 : 0;
    operands.forEach((key, side) => {
      if (!(key instanceof ImportedKey) || !this.has(key) || this.limits.has(key)) return;
      this.limits.add(key);
      key.details.default = (side === larger ? 1 : -1) * (FAR + this.limits.size - 1);
    });
  }
}
