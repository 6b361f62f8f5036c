import type { ReactElement } from 'react';
import { omit } from 'remeda';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Supposed } from '../../../../runtime/design-time/analysis/tree-picks.js';
import type { Editor } from '../../../core/editor/editor.js';
import { useEditor, useEditorStore } from '../../../core/editor/hooks.js';
import { Select } from '../../../ui/Select.js';
import { chipLook } from '../situation/SituationBar.js';
import { supposedStore } from '../situation/charted-tree.js';
import type { Question } from './suppositions.js';

export function suppose(
  editor: Editor,
  { kind, name }: Question,
  value: string | boolean | undefined,
): void {
  supposedStore(editor).setState((state) => ({
    [kind]:
      value === undefined
        ? omit(state[kind] as Record<string, unknown>, [name])
        : { ...state[kind], [name]: value },
  }));
}

export function QuestionChip({
  question,
  supposed,
}: {
  question: Question;
  supposed: Required<Supposed>;
}): ReactElement {
  const editor = useEditor();
  const { kind, name, title } = question;
  const look = chipLook(useEditorStore(supposedStore, (state) => Object.hasOwn(state[kind], name)));
  if (question.kind !== 'children') {
    const value = own(supposed[question.kind], name) === true;
    return (
      <button {...look} onClick={() => suppose(editor, question, !value)}>
        <span className="chip-name">{`${title}: ${question.words[Number(value)]}`}</span>
      </button>
    );
  }
  const { choices, none } = question;
  return (
    <span {...look}>
      <span className="chip-name">{title}:</span>
      <Select
        label={title}
        {...{ choices, none }}
        value={
          own(supposed.children, name) ?? (none === undefined ? Object.keys(choices)[0] : undefined)
        }
        onChange={(child) => suppose(editor, question, child)}
      />
    </span>
  );
}
