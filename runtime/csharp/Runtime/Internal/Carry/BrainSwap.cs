using System;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Carries an agent's state over to an edited brain.</summary>
    internal static class BrainSwap
    {
        /// <summary>Halts the actions, custom nodes and cleanups that are lost, and gives the new state.</summary>
        public static AgentState Swap(AgentState state, Outline from, Outline to)
        {
            bool IsRunning(Slot action) => state.Cells[action.Index] != CallingNode.Stopped;

            var actions = from.Tree.Layout.Slots.FindAll(slot => slot.Kind == SlotKind.Action);
            state.CatchUp();
            var carried = Carry(state, from, to);
            var lost = actions
                .Where(slot => IsRunning(slot) && !carried.State.ContainsKey(slot.Name))
                .ToLookup(slot => slot.Owner);
            if (lost.Count > 0)
            {
                // From the top, since a custom node halts all that runs under it.
                foreach (var (instance, node) in from.Nodes.Entries)
                {
                    if (lost[instance].Any(IsRunning)) node.Compiled.Halt(state);
                }
                // Their callbacks may have set keys.
                state.CatchUp();
                carried = Carry(state, from, to);
            }
            foreach (var old in actions)
            {
                if (carried.State.TryGetValue(old.Name, out var slot))
                    carried.Memory.Values[slot.ScratchIndex] = state.Values[old.ScratchIndex];
            }
            Array.Copy(state.Cells, carried.Memory.Cells, AgentState.Random + 1);
            return carried.Memory;
        }

        private static CarryOver Carry(AgentState state, Outline from, Outline to) =>
            new(Remembered.Of(state, from), to, (slot, value, _) =>
                slot.Definition?.Mismatch((Value)value) == null ? (Value)value : default(Value?));
    }
}
