import { produce } from 'immer';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { parametersOf, pathInOption } from '../../../runtime/design-time/analysis/parameters.js';
import { resolveProject } from '../../../runtime/design-time/resolve/index.js';
import { fieldAt } from '../../../schemas/format/field-at.js';
import { setAt, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { overridePath, placesOfOverrides } from '../../../schemas/variants/overrides.js';
import { shownValue } from '../../ui/units.js';
import { unitAt } from './unit-at.js';

/** A copy for reading only, with its curves' positions as their fields show them. */
export function inShownUnits(project: Project): Project {
  return produce(project, (draft: Project) => {
    function convert(path: Path, stored: Path | undefined, variant?: string): void {
      const value = stored && valueAt(project, stored);
      if (!stored || typeof value !== 'number' || !path.includes('curve')) return;
      const unit = unitAt(fieldAt(project, path), { project, variant, path });
      if (unit.scale) setAt(draft, stored, shownValue(value, unit));
    }
    for (const [name, { options = [] }] of Object.entries(resolveProject(project).decisions ?? {}))
      for (const [index, option] of options.entries())
        for (const parameter of parametersOf(option)) {
          const path = ['decisions', name, 'options', index, ...pathInOption(parameter)];
          convert(path, path);
        }
    const placesOf = placesOfOverrides(project);
    for (const [variant, { decisions }] of Object.entries(project.variants ?? {}))
      for (const path of placesOf({ decisions: decisions ?? {} }))
        convert(path, overridePath(project, variant, path), variant);
  });
}
