import type { ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Inspector } from '../../../core/editor/feature.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { optionsOf } from '../../../core/edits/options.js';
import { inspectDeclarations } from '../../../core/forms/DeclarationInspector.js';
import { CrossoverInspector } from '../crossovers/CrossoverInspector.js';
import { NamedCurveForm } from '../curves/ConsiderationForm.js';
import { FitInspector } from '../fit/FitInspector.js';
import { DecisionForm } from './DecisionForm.js';
import { OptionInspector } from './OptionInspector.js';
import { SituationForm, VariantForm } from './TuningForms.js';

const inspectDeclared = inspectDeclarations({
  decisions: DecisionForm,
  curves: NamedCurveForm,
  variants: VariantForm,
  situations: SituationForm,
});

function SelectedOption({ decision, option }: { decision: string; option: string }): ReactElement {
  const { view } = useEditor();
  return (
    <>
      <button
        className="link-button"
        onClick={() => view.select({ kind: 'named', section: 'decisions', name: decision })}
      >
        ‹ Decision: {humanize(decision)}
      </button>
      <OptionInspector decision={decision} option={option} />
    </>
  );
}

export const inspectTuning: Inspector = (selection, derived) => {
  if (selection.kind === 'crossover') return <CrossoverInspector />;
  if (selection.kind === 'fit')
    return own(derived.project.decisions, selection.decision) && <FitInspector />;
  if (selection.kind !== 'option') return inspectDeclared(selection, derived);
  const { decision, option } = selection;
  const exists = optionsOf(derived.project, decision).some(({ id }) => id === option);
  return exists ? <SelectedOption decision={decision} option={option} /> : undefined;
};
