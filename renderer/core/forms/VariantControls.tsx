import clsx from 'clsx';
import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { fieldAt } from '../../../schemas/format/field-at.js';
import { IconButton } from '../../ui/Buttons.js';
import { Select } from '../../ui/Select.js';
import { showNumber } from '../../ui/units.js';
import { declare } from '../declarations/declare.js';
import { useActiveVariant, useEditor, useProject } from '../editor/hooks.js';
import { humanize } from '../edits/names.js';
import { unitAt } from '../units/unit-at.js';
import { useNumber, writeNumber } from '../variants/active.js';
import './variant-controls.css';

export function VariantPicker(): ReactElement | null {
  const editor = useEditor();
  const names = Object.keys(useProject().variants ?? {});
  const variant = useActiveVariant();
  if (names.length === 0) return null;
  return (
    <span
      className={clsx('variant-picker', { active: variant })}
      title="The variant that the chart and the sandbox use, and that edited numbers go to"
    >
      <Select
        label="Variant in use"
        value={variant}
        choices={Object.fromEntries(names.map((name) => [name, humanize(name)]))}
        none="Base"
        extra={{ title: 'New variant…', run: () => void declare(editor, 'variants') }}
        onChange={(variants) => editor.view.pickVariant(variants)}
      />
    </span>
  );
}

export function VariantBanner(): ReactElement | null {
  const editor = useEditor();
  const variant = useActiveVariant();
  if (variant === undefined) return null;
  return (
    <p className="variant-banner" role="status" aria-label="Variant">
      Outlined numbers, handles, flips and crossovers change <b>{humanize(variant)}</b>. Other edits
      change the base.{' '}
      <button onClick={() => editor.view.pickVariant(undefined)}>Back to the base</button>
    </p>
  );
}

/** Stands in a number's row, and marks where an edit would go and whether one has. */
export function OverrideMark({ label, path }: { label: string; path: Path }): ReactElement | null {
  const editor = useEditor();
  const { goesTo, isOverridden, base, inheritedFrom } = useNumber<unknown>(path);
  const project = useProject();
  if (goesTo === undefined) return null;
  const unit = unitAt(fieldAt(project, path), { project, variant: goesTo, path });
  const shown = typeof base === 'number' ? showNumber(base, unit) : JSON.stringify(base);
  return (
    <span className={clsx('override-mark', { overridden: isOverridden })}>
      {isOverridden && (
        <IconButton
          icon={RotateCcw}
          label={`Reset ${label} to ${inheritedFrom === undefined ? 'the base' : humanize(inheritedFrom)}'s ${base === undefined ? 'default' : shown}`}
          onClick={() => writeNumber(editor, path, undefined)}
        />
      )}
    </span>
  );
}
