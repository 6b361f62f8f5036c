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

        /// <summary>Halts the running actions that are lost, and gives the state for the new tree.</summary>
        public static AgentState CarryOver(AgentState state, CompiledTree from, CompiledTree to)
        {
            var lost = LostNodes(from, to);
            foreach (var slot in from.Layout.Slots)
            {
                var isRunning = slot.Kind == SlotKind.Action && state.Cells[slot.Index] != ActionNode.Stopped;
                if (isRunning && lost.Contains(slot.Owner)) from.Nodes[slot.Owner!]!.Compiled.Halt(state);
            }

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

        private static string SignatureOf(TracedNode node) =>
            Json.Stringify(IdentifyingFields.Select(field => node.Source[field]).Prepend(node.Parent?.Instance));
    }
}
