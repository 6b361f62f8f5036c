using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Turns a remembered value into what a slot holds, or null if it is unfit. A label stays one.</summary>
    internal delegate Value? Converter(Slot slot, object value, string formerName);

    /// <summary>Puts what an agent remembered into a tree that may have been edited since.</summary>
    internal sealed class CarryOver
    {
        public CarryOver(Remembered remembered, Outline outline, Converter convert)
        {
            var matching = new Matching(remembered, outline);
            var moves = new List<(Slot Slot, string Name, Value Value)>();
            // What pointed at something that is gone starts afresh.
            var afresh = new HashSet<string?>();
            // Still in the tree, but no longer run by its parent.
            var stranded = new HashSet<string?>();
            foreach (var slot in outline.Tree.Layout.Slots)
            {
                var section = slot.Kind == SlotKind.Key ? remembered.Keys : remembered.State;
                if (matching.FormerName(slot) is not { } name || section[name] is not { } held) continue;
                if (slot.Definition != null && remembered.Types[name] != slot.Definition.TypeName) continue;
                if (convert(slot, held, name) is not { } value) continue;
                if (slot.Kind is SlotKind.Choice or SlotKind.Node)
                {
                    var label = value.Text;
                    value = matching.PlaceOf(slot, label);
                    if (value.Number < 0) afresh.Add(slot.Owner);
                    if (value.Number < 0 && slot.IsChildChoice && matching.FormerChild(slot, label) is { } child)
                        stranded.Add(child.Traced.Instance);
                }
                moves.Add((slot, name, value));
            }
            foreach (var (instance, node) in outline.Nodes.Entries)
            {
                if (stranded.Contains(node.Print.Parent)) stranded.Add(instance);
            }

            Memory = outline.Tree.Layout.CreateState();
            foreach (var (slot, name, value) in moves)
            {
                if (afresh.Contains(slot.Owner) || stranded.Contains(slot.Owner)) continue;
                slot.Write(Memory, value);
                (slot.Kind == SlotKind.Key ? Keys : State)[name] = slot;
            }
            if (outline.Nodes.Names.FirstOrDefault() is not { } root || !matching.IsKept(root))
                Memory.Cells[outline.Tree.RunningCell] = 0;
        }

        public AgentState Memory { get; }

        /// <summary>Where each remembered key went, by its former name.</summary>
        public Dictionary<string, Slot> Keys { get; } = new();

        public Dictionary<string, Slot> State { get; } = new();
    }
}
