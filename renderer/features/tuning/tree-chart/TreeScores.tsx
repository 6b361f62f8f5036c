import { ChartLine, GitFork } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { pick } from 'remeda';
import { own } from '../../../../runtime/brain/format/own.js';
import { keysAlong } from '../../../../runtime/design-time/analysis/axes.js';
import { InputAxis } from '../../../../runtime/design-time/analysis/axis.js';
import { useEditor, useEditorStore, useShownName } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { LibraryTag } from '../../../core/forms/LibraryNote.js';
import { IconButton } from '../../../ui/Buttons.js';
import { EmptyState } from '../../../ui/EmptyState.js';
import { namesAsChoices, Select } from '../../../ui/Select.js';
import { useStable } from '../../../ui/use-stable.js';
import { tuningStore, useSituation } from '../situation/situation.js';
import { ChipBar } from '../situation/SituationBar.js';
import { keepPick } from './keep-pick.js';
import { QuestionChip } from './QuestionChip.js';
import { supposedStore, treeChartStore, type ChartedTree } from '../situation/charted-tree.js';
import { questionsIn, useSupposed } from './suppositions.js';
import { TreeChart } from './TreeChart.js';
import type { TreeTuning } from './tree-tuning.js';

/** On a decision's chart. */
export function WholeTreeButton(): ReactElement | null {
  const editor = useEditor();
  if (useShownName('trees') === undefined) return null;
  return (
    <IconButton
      icon={GitFork}
      label="Chart what the whole tree does"
      onClick={() => tuningStore(editor).setState({ subject: 'tree' })}
    />
  );
}

function useDecisionButton(): { label: string; onClick: () => void } | undefined {
  const editor = useEditor();
  const decision = useShownName('decisions');
  if (decision === undefined) return undefined;
  return {
    label: `Chart the scores of ${humanize(decision)}`,
    onClick: () => tuningStore(editor).setState({ subject: 'decision' }),
  };
}

function AlongKey({ charted }: { charted: ChartedTree }): ReactElement {
  const editor = useEditor();
  const { tree, study, axes } = charted;
  const back = useDecisionButton();
  const chosen = useEditorStore(treeChartStore, (state) => state.input);
  const ofDecision = useEditorStore(tuningStore, (state) => state.input);
  const input = [chosen, ofDecision].find((name) => axes.includes(name ?? '')) ?? axes[0]!;
  const keys = useMemo(() => keysAlong(study.keys, input), [study, input]);
  const others = useStable(study.read.filter((name) => name !== input && own(keys, name)));
  const questions = useMemo(() => questionsIn(study), [study]);
  const { terms, supposed } = useSupposed(study, questions);
  const situation = useSituation('', keys, others, terms);
  const isSupposing = useEditorStore(supposedStore, (state) =>
    Object.values(state).some((values) => Object.keys(values).length > 0),
  );
  const axis = useMemo(() => new InputAxis(keys[input]!), [keys, input]);
  const tuning: TreeTuning = { ...charted, input, axis, situation, supposed, questions, terms };
  const subtrees = Object.keys(study.brain.trees ?? {}).filter((name) => name !== tree);
  return (
    <>
      <ChipBar
        study={{ blackboard: pick(keys, [input, ...others]), input, situation }}
        chips={questions.map((question) => (
          <QuestionChip key={question.kind + question.name} {...{ question, supposed }} />
        ))}
        onFollow={
          isSupposing
            ? () => supposedStore(editor).setState(supposedStore(editor).getInitialState())
            : undefined
        }
        onKeep={(values) => keepPick(editor, tuning, values)}
        tools={
          <>
            <LibraryTag
              edited={{ thing: ['trees', tree], related: subtrees.map((name) => ['trees', name]) }}
            />
            {back && <IconButton icon={ChartLine} {...back} />}
          </>
        }
      >
        <span className="roomy">Action against</span>
        <Select
          label="Action against"
          value={input}
          choices={namesAsChoices(axes)}
          onChange={(name) => treeChartStore(editor).setState({ input: name })}
        />
      </ChipBar>
      <TreeChart tuning={tuning} />
    </>
  );
}

export function TreeScores({
  charted,
}: {
  charted: ChartedTree | { tree: string; lack: string };
}): ReactElement {
  const back = useDecisionButton();
  if ('study' in charted) return <AlongKey charted={charted} />;
  return (
    <EmptyState icon={GitFork} text={`${humanize(charted.tree)} ${charted.lack}`}>
      {back && (
        <button className="button" onClick={back.onClick}>
          {back.label}
        </button>
      )}
    </EmptyState>
  );
}
