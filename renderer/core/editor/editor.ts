import type { Project } from '../../../schemas/format/project.js';
import { emptyProject, ProjectDocument, type DocumentSource } from '../document/document.js';
import { View } from '../document/view.js';
import { Playback } from '../run/playback.js';
import type { Panels } from './panels.js';
import { StateOwner } from './scope.js';
import type { PageHost, Workbench } from './workbench.js';

/** All that belongs to one open project. Commands and components receive it. */
export class Editor extends StateOwner {
  readonly document: ProjectDocument;
  readonly view: View;
  readonly playback: Playback;
  /** False for the editor behind the welcome screen, which holds an empty project. */
  readonly hasProject: boolean;
  readonly origin: DocumentSource['origin'];

  /** `id` tells it from the others that its workbench has opened. */
  constructor(
    readonly workbench: Workbench,
    readonly id: number,
    source: DocumentSource | undefined,
  ) {
    super();
    this.hasProject = source !== undefined;
    this.origin = source?.origin;
    this.document = new ProjectDocument(source ?? { project: emptyProject() });
    this.view = new View(this.document);
    this.playback = new Playback(this.document, this.view, workbench.sessionWorker);
    this.onDispose(() => this.playback.close());
  }

  get project(): Project {
    return this.document.project;
  }

  get host(): PageHost {
    return this.workbench.host;
  }

  get panels(): Panels {
    return this.workbench.panels;
  }
}
