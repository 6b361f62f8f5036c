import { Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Finding } from '../../../runtime/design-time/analysis/lint/warning.js';
import { useDerived } from '../document/derived.js';
import { edit } from '../document/document.js';
import { SECTIONS } from '../wording/sections.js';
import { declare } from './declare.js';
import { fixesFor, type Fix } from './fixes.js';
import { deleteDeclaration } from './uses.js';

function apply(fix: Fix): void {
  if ('edit' in fix) edit(fix.edit);
  else if ('deletes' in fix) {
    const { section, name } = fix.deletes;
    deleteDeclaration({ scope: [section], name }, SECTIONS[section].noun);
  } else void declare('blackboard', { initial: fix.newKey });
}

export function FixButtons({ problem }: { problem: Finding }): ReactElement {
  return (
    <span className="fixes">
      {fixesFor(problem, useDerived()).map((fix) => (
        <button key={fix.title} onClick={() => apply(fix)}>
          <Wrench size={11} />
          {fix.title}
        </button>
      ))}
    </span>
  );
}
