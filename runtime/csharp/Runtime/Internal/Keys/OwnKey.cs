using System;

namespace Switchpoint.Internal
{
    /// <summary>A key in the agent's own arrays.</summary>
    internal sealed class OwnKey : Key
    {
        private readonly Slot slot;
        private readonly int serial;

        // Whether a formula in any tree asks when it changed.
        private bool isTimed;

        public OwnKey(Layout layout, string name, KeyDefinition definition, Value initial, string? owner)
            : base(definition)
        {
            serial = layout.Slots.Count;
            Slot = slot = layout.KeySlot(name, definition, definition.Stored(initial), owner);
        }

        public override bool IsWritable => true;
        public override int? Cell => slot.IsCell ? slot.Index : null;

        public override Value Read(AgentState state) => slot.Read(state);

        public override void Write(AgentState state, in Value value, bool isTrial = false)
        {
            var next = Definition.Stored(value);
            var isNoted = isTimed && !isTrial && next.DiffersFrom(slot.Read(state));
            if (isNoted && state.Layout.ChangeCells.TryGetValue(serial, out var cell)) state.Cells[cell] = state.Now;
            slot.Write(state, next);
        }

        public override Func<AgentState, double> ChangedAt(Layout tree)
        {
            isTimed = true;
            if (!tree.ChangeCells.TryGetValue(serial, out var cell))
                cell = tree.ChangeCells[serial] = tree.Time($"{slot.Name}:changedAt", slot.Owner);
            return state => state.Cells[cell];
        }
    }
}
