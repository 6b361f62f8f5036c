/** Drawing a route, click by click. The whole route is one undo step, and Escape cancels it. */
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { setAt, valueAt } from '../../../../schemas/format/paths.js';
import { currentProject, Trial } from '../../../core/document/document.js';
import { write } from '../../../core/editor/write.js';

export class RouteDrawing {
  private trial = new Trial();
  private points: unknown[] = [];
  private readonly original: unknown;

  constructor(private readonly path: Path) {
    this.original = valueAt(currentProject(), path);
  }

  /** False once an undo or another edit has replaced what was drawn, or for another's route. */
  continuesAt(path: Path): boolean {
    return path.join() === this.path.join() && valueAt(currentProject(), path) === this.points;
  }

  add(point: unknown): void {
    if (!this.trial.isOpen) this.trial = new Trial();
    this.points = [...this.points, point];
    this.trial.replace((draft) => setAt(draft, this.path, this.points));
  }

  cancel(): void {
    if (!this.continuesAt(this.path)) return;
    this.trial.replace();
    // Another edit came between the clicks, and stays.
    if (valueAt(currentProject(), this.path) !== this.original) write(this.path, this.original);
  }
}
