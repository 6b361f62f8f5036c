import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Claims } from '../../../runtime/brain/state/claims.js';
import { ClaimLog, countsAt } from '../../../runtime/design-time/sandbox/claim-log.js';

const AGENTS = [{ id: 'a' }, { id: 'b' }, { id: 'c' }];
const NAMES = ['attack', 'bed'];
const RECORDS = [undefined, 1];
const countsOf = (claims, agent) =>
  NAMES.flatMap((name) => [
    claims.countAllOthers(agent, name),
    ...RECORDS.map((record) => claims.countOthers(agent, name, record)),
  ]);

test(
  'every earlier moment keeps the counts that the group gave then, in a log that stays short',
  { tags: 'broad' },
  () => {
    const take = fc.tuple(
      ...[AGENTS, NAMES, RECORDS, [1, 2]].map((all) => fc.constantFrom(...all)),
    );
    const moves = fc.array(fc.oneof(take, fc.nat()), { minLength: 150, maxLength: 200 });
    fc.assert(
      fc.property(moves, (all) => {
        const claims = new Claims();
        const log = (claims.watcher = new ClaimLog());
        const tickets = [];
        const seen = all.map((move, index) => {
          if (Array.isArray(move)) tickets.push(claims.take(...move));
          else if (tickets.length > 0) claims.giveBack(tickets.splice(move % tickets.length, 1)[0]);
          const agent = AGENTS[index % AGENTS.length];
          const own = claims.list().filter(({ holders }) => holders.includes(agent));
          expect(log.heldBy(agent)).toHaveLength(own.length);
          for (const name of NAMES) {
            const [plain, perRecord] = RECORDS.map((each) => claims.countOthers(agent, name, each));
            expect(claims.countAllOthers(agent, name)).toBe(plain + perRecord);
          }
          return { agent, moment: log.now(), counts: countsOf(claims, agent) };
        });
        for (const { agent, moment, counts } of seen) {
          expect(countsOf(countsAt(moment, agent), agent)).toEqual(counts);
          expect(moment.changes.length).toBeLessThan(35);
        }
      }),
      { numRuns: 20 },
    );
  },
);
