using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>An agent's state by name, apart from any layout. It holds Values, or a snapshot's JSON.</summary>
    internal class Remembered
    {
        /// <summary>By instance: the root, the nodes that hold state, those they point at, and all between.</summary>
        public OrderedMap<NodePrint> Nodes { get; set; } = new();

        /// <summary>Whether every id surely names the same node in the new tree.</summary>
        public bool IsUnedited { get; set; }

        public OrderedMap<object> Keys { get; set; } = new();
        public OrderedMap<string> Types { get; set; } = new();

        /// <summary>What differs from a new agent's. A choice is given by its label, a node by its instance.</summary>
        public OrderedMap<object> State { get; set; } = new();

        public static Remembered Of(AgentState agent, Outline outline)
        {
            var layout = outline.Tree.Layout;
            var remembered = new Remembered();
            var changed = layout.Slots.Where(slot => slot.Kind != SlotKind.Key && layout.IsChanged(slot, agent));
            var busyOwners = new HashSet<string?>(changed.Select(slot => slot.Owner));
            var needed = new HashSet<OutlinedNode>(outline.Nodes.Values.Take(1));
            void Need(string? instance)
            {
                var node = outline.Find(instance);
                while (node != null && needed.Add(node)) node = node.Parent;
            }

            foreach (var slot in layout.Slots)
            {
                var value = slot.Read(agent);
                if (slot.Definition != null)
                {
                    remembered.Keys.Set(slot.Name, value);
                    remembered.Types.Set(slot.Name, slot.Definition.TypeName);
                    Need(slot.Owner);
                    continue;
                }
                // A running machine names even its first state, since an edit may put another first.
                var isFirstState = slot.Labels != null && slot.Labels[0] != "" && busyOwners.Contains(slot.Owner);
                if (!layout.IsChanged(slot, agent) && !isFirstState) continue;
                if (slot.Labels != null) value = slot.Labels[(int)value.Number];
                if (slot.Kind == SlotKind.Node)
                {
                    value = outline.Nodes.Names[(int)value.Number - 1];
                    Need(value.Text);
                }
                remembered.State.Set(slot.Name, value);
                Need(slot.Owner);
                if ((slot.IsChildChoice ? value.Text : slot.ChildCounted) is { } child)
                    Need(outline.Find(slot.Owner)!.ChildInstance(child));
            }
            foreach (var node in outline.Nodes.Values.Where(needed.Contains))
                remembered.Nodes.Set(node.Traced.Instance, node.Print);
            return remembered;
        }
    }
}
