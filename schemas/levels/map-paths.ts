/** A scene names its map by a path from the project, which changes when the project moves. */
import { mapValues } from 'remeda';
import type { Project } from '../format/project.js';

export function mapsOf({ scenes = {} }: Project): string[] {
  return Object.values(scenes).flatMap(({ source }) => source?.file ?? []);
}

export function withMapsMoved(project: Project, moved: (path: string) => string): Project {
  if (mapsOf(project).every((path) => moved(path) === path)) return project;
  const scenes = mapValues(project.scenes!, (scene) =>
    scene.source
      ? { ...scene, source: { ...scene.source, file: moved(scene.source.file) } }
      : scene,
  );
  return { ...project, scenes };
}
