/** The cases that the thin strips show: each other state, and each yes or no flipped. */
import { own } from '../../../../runtime/brain/format/own.js';
import { rangeOf } from '../../../../runtime/brain/format/values.js';
import type { Situation } from '../../../../runtime/design-time/analysis/sweep.js';
import type { Supposed } from '../../../../runtime/design-time/analysis/tree-picks.js';
import type { Editor } from '../../../core/editor/editor.js';
import { formatValue } from '../../../ui/numbers.js';
import { hold } from '../situation/situation.js';
import { suppose } from './QuestionChip.js';
import type { TreeTuning } from './tree-tuning.js';

export interface OtherCase {
  title: string;
  situation: Situation;
  supposed: Supposed;
  show: (editor: Editor) => void;
}

const MOST_CASES = 16;

/** Where the charted key changes nothing, the ends of the other numbers are tried too. */
export function otherCases(
  { study, situation, supposed, questions }: TreeTuning,
  isFlat: boolean,
): OtherCase[] {
  const answers = questions.flatMap((question) => {
    const { kind, name, title } = question;
    const values: [string | boolean, string][] =
      question.kind === 'children'
        ? Object.entries(question.choices).map(([id, child]) => [id, `${question.prefix} ${child}`])
        : [false, true].map((value) => [value, `${title}: ${question.words[Number(value)]}`]);
    const now =
      own<string | boolean>(supposed[kind], name) ??
      ('none' in question ? undefined : values[0]![0]);
    return values
      .filter(([value]) => value !== now)
      .map(([value, text]): OtherCase => ({
        title: text,
        situation,
        supposed: { ...supposed, [kind]: { ...supposed[kind], [name]: value } },
        show: (editor) => suppose(editor, question, value),
      }));
  });
  const withValue = (name: string, value: unknown): OtherCase => ({
    title: `${name}: ${formatValue(value)}`,
    situation: { ...situation, [name]: value },
    supposed,
    show: (editor) => hold(editor, { [name]: value }),
  });
  const flips = Object.entries(situation)
    .filter(([name]) => study.keys[name]!.type === 'boolean')
    .map(([name, value]) => withValue(name, !value));
  const ends = Object.entries(isFlat ? situation : {}).flatMap(([name, value]) =>
    (typeof value === 'number' ? rangeOf(study.keys[name]!) : [])
      .filter((end) => end !== value)
      .map((end) => withValue(name, end)),
  );
  return [...answers, ...flips, ...ends].slice(0, MOST_CASES);
}
