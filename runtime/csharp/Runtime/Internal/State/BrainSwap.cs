using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Carries an agent's state over to an edited brain.</summary>
    internal static class BrainSwap
    {
        // All that decides what a node's state means. Its numbers and tests do not.
        private static readonly string[] IdentifyingFields = { "type", "case", "action", "decision", "tree", "bind" };

        /// <summary>Halts the running actions and custom nodes that are lost, and gives the new state.</summary>
        public static AgentState CarryOver(AgentState state, CompiledTree from, CompiledTree to)
        {
            var lost = LostNodes(from, to);
            HaltLost(state, from, lost);

            var byName = new OrderedMap<Slot>();
            foreach (var slot in to.Layout.Slots) byName.Set(slot.Name, slot);
            var moves = new List<(Slot Old, Slot Slot, Value Value)>();
            foreach (var old in from.Layout.Slots)
            {
                if (byName[old.Name] is not { } slot || slot.Kind != old.Kind) continue;
                var value = old.Read(state);
                if (from.LabelsOf(old)?[(int)value.Number] is { } label)
                {
                    value = Array.IndexOf(to.LabelsOf(slot)!, label);
                    // What it pointed at is gone, so its owner starts afresh.
                    if (value.Number < 0 || (slot.Kind == SlotKind.Node && lost.Contains(label))) lost.Add(slot.Owner);
                }
                if (slot.Definition?.Type == old.Definition?.Type && slot.Definition?.Mismatch(value) == null)
                    moves.Add((old, slot, value));
            }

            var next = to.Layout.CreateState();
            Array.Copy(state.Cells, next.Cells, AgentState.Random + 1);
            foreach (var (old, slot, value) in moves.Where(move => !lost.Contains(move.Slot.Owner)))
            {
                slot.Write(next, value);
                if (slot.Kind == SlotKind.Action) next.Values[slot.ScratchIndex] = state.Values[old.ScratchIndex];
            }
            return next;
        }

        /// <summary>Goes from the top, since a custom node halts all that runs under it.</summary>
        private static void HaltLost(AgentState state, CompiledTree from, HashSet<string?> lost)
        {
            var calls = from.Layout.Slots
                .Where(slot => slot.Kind == SlotKind.Action && lost.Contains(slot.Owner))
                .ToLookup(slot => slot.Owner);
            foreach (var placed in from.Nodes.Values)
            {
                if (calls[placed.Traced.Instance].Any(slot => state.Cells[slot.Index] != CallingNode.Stopped))
                    placed.Compiled.Halt(state);
            }
        }

        /// <summary>The nodes that are gone, changed, or under another parent, and all under them.</summary>
        private static HashSet<string?> LostNodes(CompiledTree from, CompiledTree to)
        {
            var lost = new HashSet<string?>();
            foreach (var old in from.Nodes.Values.Select(placed => placed.Traced))
            {
                var next = to.Nodes[old.Instance]?.Traced;
                if (next == null || lost.Contains(old.Parent?.Instance) || SignatureOf(next) != SignatureOf(old))
                    lost.Add(old.Instance);
            }
            return lost;
        }

        private static string SignatureOf(TracedNode node)
        {
            var source = node.Source;
            var parts = IdentifyingFields.Select(field => source[field]).Prepend(node.Parent?.Instance);
            if (source["type"] is not "custom") return Json.Stringify(parts);
            // A custom node's scratch may hold its children's places.
            var children = Json.ObjectsIn(source["children"]).Where(child => !Disabled.IsLeftOut(child));
            return Json.Stringify(parts.Append(source["name"]).Concat(children.Select(child => child["id"])));
        }
    }
}
