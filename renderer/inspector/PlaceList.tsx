import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Path } from '../../runtime/brain/problems.js';
import { add, type Vector2 } from '../../runtime/senses/vector.js';
import { AddButton, IconButton } from '../ui/Buttons.js';
import { PointInput } from '../ui/ValueInput.js';
import { append, useValue, write } from './binding.js';
import { Row } from './Layout.js';

/** A route's points, or a scene's cover spots. */
export function PlaceList({
  noun,
  help,
  path,
}: {
  noun: string;
  help: string;
  path: Path;
}): ReactElement {
  const places = useValue<Vector2[]>(path) ?? [];
  return (
    <>
      {places.map((place, index) => {
        const label = `${noun} ${index + 1}`;
        return (
          <Row key={index} label={label} help={help}>
            <div className="with-button">
              <IconButton
                icon={X}
                label={`Remove ${label}`}
                onClick={() => write([...path, index], undefined)}
              />
              <PointInput
                label={label}
                value={place}
                sizes={[2]}
                isRequired
                onChange={(next) => write([...path, index], next)}
              />
            </div>
          </Row>
        );
      })}
      <AddButton onClick={() => append(path, add(places.at(-1) ?? [0, 0], [1, 0]))}>
        Add {noun.toLowerCase()}
      </AddButton>
    </>
  );
}
