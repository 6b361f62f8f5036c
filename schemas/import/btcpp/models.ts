import type { ProjectBuilder } from '../common/builder.js';
import type { Model, ParameterModel } from '../common/callbacks.js';
import { keyNamedBy, literalOf, portType } from './ports.js';
import { requiredAttribute, type Element } from './xml.js';

export const CATEGORIES = ['Action', 'Condition', 'Control', 'Decorator', 'SubTree'];

export interface NodeModel extends Model {
  category: string;
  /** As written, since a default may name a key. */
  defaults: Map<string, string>;
}

function readModel(element: Element, builder: ProjectBuilder): NodeModel {
  const params = new Map<string, ParameterModel>();
  const defaults = new Map<string, string>();
  const notes = [element.attributes.get('description'), element.text];
  for (const child of element.children) {
    const { tag, attributes, text } = child;
    if (tag === 'description') notes.push(text);
    else if (!tag.endsWith('_port'))
      builder.report.add(child.place, `A model's <${tag}> is left out.`);
    else {
      const name = requiredAttribute(child, 'name');
      const [type, fallback] = [portType(attributes.get('type')), attributes.get('default')];
      if (fallback) defaults.set(name, fallback);
      const isConstant = fallback && keyNamedBy(name, fallback) === undefined;
      const isOutput = tag !== 'input_port';
      if (isOutput)
        builder.report.add(
          child.place,
          "An output port passes its key's value like any other. The game writes the key with set.",
        );
      const note = [isOutput && 'Output.', !type && attributes.get('type'), text]
        .filter(Boolean)
        .join(' ');
      params.set(name, {
        type,
        default: isConstant ? literalOf(fallback, type) : undefined,
        note: note || undefined,
      });
    }
  }
  return {
    category: element.tag,
    params,
    defaults,
    note: notes.filter(Boolean).join('\n') || undefined,
  };
}

/** Reads every <TreeNodesModel>, and declares its actions and conditions. The first of an ID counts. */
export function readModels(sections: Element[], builder: ProjectBuilder): Map<string, NodeModel> {
  const models = new Map<string, NodeModel>();
  for (const section of sections) {
    if (section.comments.length > 0 || section.children.some(({ comments }) => comments.length > 0))
      builder.report.add(section.place, 'The comments among the node models are left out.');
    for (const element of section.children) {
      const { tag, place } = element;
      const id = element.attributes.get('ID');
      if (!id || !CATEGORIES.includes(tag) || models.has(id)) {
        builder.report.add(
          place,
          'A node model that is repeated, has no ID or is of no known kind is left out.',
        );
        continue;
      }
      const model = readModel(element, builder);
      models.set(id, model);
      if (tag === 'Action') builder.actions.declare(id, place, model);
      else if (tag === 'Condition') builder.conditions.declare(id, place, model);
      else
        builder.report.add(
          place,
          "Of the model of a control node, decorator or subtree, only the ports' defaults are kept, on its nodes.",
        );
    }
  }
  return models;
}
