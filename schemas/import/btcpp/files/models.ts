import type { ProjectBuilder } from '../../common/builder.js';
import type { Model, ParameterModel } from '../../common/callbacks.js';
import { keyNamedBy, literalOf, portType } from './ports.js';
import type { Element } from './xml.js';

export const CATEGORIES = ['Action', 'Condition', 'Control', 'Decorator', 'SubTree'];

export interface NodeModel extends Model {
  category: string;
  /** As written, since a default may name a key. */
  defaults: Map<string, string>;
  /** The ports whose numbers need not be whole. */
  fractions: Set<string>;
  outputs: Set<string>;
}

function readModel(element: Element, builder: ProjectBuilder): NodeModel {
  const params = new Map<string, ParameterModel>();
  const defaults = new Map<string, string>();
  const fractions = new Set<string>();
  const outputs = new Set<string>();
  const notes = [element.attributes.get('description'), element.text];
  for (const child of element.children) {
    const { tag, attributes, text } = child;
    const name = attributes.get('name');
    if (tag === 'description') notes.push(text);
    else if (!tag.endsWith('_port') || !name)
      builder.report.add(child.place, `A model's <${tag}> is left out.`);
    else {
      const [type, fallback] = [portType(attributes.get('type')), attributes.get('default')];
      if (/^(float|double)$/.test(attributes.get('type') ?? '')) fractions.add(name);
      if (fallback) defaults.set(name, fallback);
      const isConstant = fallback && keyNamedBy(name, fallback) === undefined;
      const isOutput = tag !== 'input_port';
      if (isOutput) outputs.add(name);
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
    fractions,
    outputs,
    note: notes.filter(Boolean).join('\n') || undefined,
  };
}

/** Reads every <TreeNodesModel>, and declares its actions and conditions. The first of an ID counts. */
export function readModels(
  sections: Element[],
  isBuiltIn: (id: string) => boolean,
  builder: ProjectBuilder,
): Map<string, NodeModel> {
  const models = new Map<string, NodeModel>();
  for (const section of sections) {
    if (section.comments.length > 0 || section.children.some(({ comments }) => comments.length > 0))
      builder.report.add(section.place, 'The comments among the node models are left out.');
    for (const element of section.children) {
      const { tag, place } = element;
      const id = element.attributes.get('ID');
      // Groot writes the same models into each file, and may add those of the built-in nodes.
      if (id && (models.get(id)?.category === tag || isBuiltIn(id))) continue;
      if (!id || !CATEGORIES.includes(tag) || models.has(id)) {
        builder.report.add(
          place,
          "A node model that has no ID, or whose kind is unknown or unlike an earlier one's, is left out.",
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
