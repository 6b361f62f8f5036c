import type { ReactElement, ReactNode } from 'react';
import type {
  ObjectChoice,
  ObjectRole,
} from '../../../runtime/design-time/sandbox/format/level-source.js';
import { ROLE_TITLES } from '../../../schemas/format/level-source.js';
import type { LayerPart, Level } from '../../../schemas/levels/model/level.js';
import { counted } from '../../../schemas/levels/model/limits.js';
import { kindsOf } from '../../../schemas/levels/scene/roles.js';
import { humanize } from '../../core/edits/names.js';
import { Select } from '../../ui/Select.js';
import { TickBox } from '../../ui/TickBox.js';

interface LayerListProps {
  level: Level;
  solid: ReadonlySet<LayerPart>;
  onChange: (solid: Set<LayerPart>) => void;
}

export function LayerList({ level, solid, onChange }: LayerListProps): ReactElement {
  function line(label: string, parts: LayerPart[], taken = parts): ReactElement {
    const tiles = parts.reduce((sum, { count }) => sum + count, 0);
    const others = [...solid].filter((part) => !parts.includes(part));
    return (
      <div className="level-line">
        <TickBox
          label={label}
          isOn={parts.some((part) => solid.has(part))}
          onChange={(isOn) => onChange(new Set(isOn ? [...others, ...taken] : others))}
        />
        <span className="muted">{tiles === 1 ? '1 tile' : `${counted(tiles)} tiles`}</span>
      </div>
    );
  }
  const layers = level.layers.filter(({ parts }) => parts.length > 0);
  return (
    <section aria-label="Solid layers" role="group">
      <h3 className="caption">Solid layers</h3>
      {layers.length === 0 && <p>The map has no tiles.</p>}
      {layers.map(({ name, parts, isHidden }, index) => (
        <div key={index} role="group" aria-label={`Layer ${name}`}>
          {line(
            isHidden ? `${name} (hidden)` : name,
            parts,
            parts.filter(({ isUsual }) => isUsual),
          )}
          {parts.length > 1 &&
            parts.map((part, at) => (
              <div key={at} className="level-part">
                {line(humanize(part.name), [part])}
              </div>
            ))}
        </div>
      ))}
    </section>
  );
}

interface ObjectListProps {
  level: Level;
  choices: ObjectChoice[] | undefined;
  onChange: (choices: ObjectChoice[]) => void;
}

export function ObjectList({ level, choices = [], onChange }: ObjectListProps): ReactNode {
  const kinds = kindsOf(level, choices);
  if (kinds.length === 0) return null;
  return (
    <section aria-label="Objects" role="group">
      <h3 className="caption">Objects</h3>
      {kinds.map(({ kind, objects, role }) => (
        <div key={kind} className="level-line">
          <span>
            {humanize(kind)} <span className="muted">× {counted(objects.length)}</span>
          </span>
          <Select
            label={`${humanize(kind)} becomes`}
            value={role}
            choices={ROLE_TITLES}
            onChange={(becomes) => onChange([...choices, { kind, becomes: becomes as ObjectRole }])}
          />
        </div>
      ))}
    </section>
  );
}
