/** Drawing a route, click by click. The whole route is one undo step, and Escape cancels it. */
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { setAt, valueAt } from '../../../../schemas/format/paths.js';
import type { Trial } from '../../../core/document/document.js';
import type { Editor } from '../../../core/editor/editor.js';

export class RouteDrawing {
  private trial: Trial;
  private points: unknown[] = [];
  private readonly original: unknown;

  constructor(
    private readonly editor: Editor,
    private readonly path: Path,
  ) {
    this.trial = editor.document.beginTrial();
    this.original = valueAt(this.editor.project, path);
  }

  /** False once an undo or another edit has replaced what was drawn, or for another's route. */
  continuesAt(path: Path): boolean {
    return path.join() === this.path.join() && valueAt(this.editor.project, path) === this.points;
  }

  add(point: unknown): void {
    if (!this.trial.isOpen) this.trial = this.editor.document.beginTrial();
    this.points = [...this.points, point];
    this.trial.replace((draft) => setAt(draft, this.path, this.points));
  }

  cancel(): void {
    if (!this.continuesAt(this.path)) return;
    this.trial.replace();
    // Another edit came between the clicks, and stays.
    if (valueAt(this.editor.project, this.path) !== this.original)
      this.editor.document.write(this.path, this.original);
  }
}
