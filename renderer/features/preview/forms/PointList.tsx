import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { add, type Vector2 } from '../../../../runtime/senses/vector.js';
import { useEditor, useValue } from '../../../core/editor/hooks.js';
import { Row } from '../../../core/forms/Layout.js';
import { AddButton, IconButton } from '../../../ui/Buttons.js';
import { PointInput } from '../../../ui/ValueInput.js';

export function PointList({ help, path }: { help: string; path: Path }): ReactElement {
  const editor = useEditor();
  const points = useValue<Vector2[]>(path) ?? [];
  return (
    <>
      {points.map((point, index) => {
        const label = `Point ${index + 1}`;
        return (
          <Row key={index} label={label} help={help}>
            <div className="with-button">
              <IconButton
                icon={X}
                label={`Remove ${label}`}
                onClick={() => editor.document.write([...path, index], undefined)}
              />
              <PointInput
                label={label}
                value={point}
                sizes={[2]}
                isRequired
                onChange={(next) => editor.document.write([...path, index], next)}
              />
            </div>
          </Row>
        );
      })}
      <AddButton onClick={() => editor.document.append(path, add(points.at(-1) ?? [0, 0], [1, 0]))}>
        Add point
      </AddButton>
    </>
  );
}
