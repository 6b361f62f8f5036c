import { Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Finding } from '../../../runtime/design-time/analysis/lint/warning.js';
import type { Editor } from '../editor/editor.js';
import type { OfferedFix } from '../editor/feature.js';
import { useDerived, useEditor } from '../editor/hooks.js';
import { SECTIONS } from '../wording/sections.js';
import { declare } from './declare.js';
import { fixesFor, type Fix } from './fixes.js';
import { deleteDeclaration } from './uses.js';

function apply(editor: Editor, fix: Fix | OfferedFix): void {
  if ('run' in fix) void fix.run(editor);
  else if ('edit' in fix) editor.document.edit(fix.edit);
  else if ('deletes' in fix) {
    const { section, name } = fix.deletes;
    deleteDeclaration(editor, { scope: [section], name }, SECTIONS[section].noun);
  } else void declare(editor, 'blackboard', { initial: fix.newKey });
}

export function FixButtons({ problem }: { problem: Finding }): ReactElement {
  const editor = useEditor();
  const derived = useDerived();
  const offered = editor.workbench.features.flatMap(({ fixes }) => fixes?.(problem, derived) ?? []);
  return (
    <span className="fixes">
      {(offered.length > 0 ? offered : fixesFor(problem, derived)).map((fix) => (
        <button key={fix.title} onClick={() => apply(editor, fix)}>
          <Wrench size={11} />
          {fix.title}
        </button>
      ))}
    </span>
  );
}
