import { produce } from 'immer';
import { checkProject } from '../../schemas/check/project.js';
import { renameInProject } from '../../schemas/names/rename.js';

export const edited = (project, change) => produce(project, (draft) => void change(draft));

export const outline = ({ id, children = [] }) =>
  children.length > 0 ? `${id}(${children.map(outline).join(' ')})` : id;

export const errorsOf = (project) =>
  checkProject(project).flatMap(({ severity, message }) => (severity === 'error' ? message : []));

export const rename = (draft, scope, from, to) => renameInProject(draft, { scope, from, to });
