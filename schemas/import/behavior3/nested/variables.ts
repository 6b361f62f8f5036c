import type { ProjectBuilder } from '../../common/builder.js';
import type { ImportedKey } from '../../common/keys.js';
import type { SourcePosition } from '../../common/source.js';

/** A key of one of these names would hide what formulas mean by it. */
const TAKEN = ['time', 'dt', 'none'];

/** A tree's variables, which are the blackboard's keys. */
export class Variables {
  constructor(
    private readonly builder: ProjectBuilder,
    private readonly place: SourcePosition,
  ) {}

  key(name: string): ImportedKey {
    const { blackboard, report } = this.builder;
    if (!TAKEN.includes(name)) return blackboard.use(name, this.place);
    const key = blackboard.use(`${name}_`, this.place);
    report.add(this.place, `The key "${name}" is now named "${key.name}".`);
    return key;
  }

  /** Events have names of their own there, so one may also be a variable's. */
  event(name: string): ImportedKey {
    const key = this.builder.blackboard.use(
      `event\0${name}`,
      this.place,
      TAKEN.includes(name) ? `${name}_` : name,
    );
    key.accept('event');
    return key;
  }
}
