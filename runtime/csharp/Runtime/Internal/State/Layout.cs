using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Hands out places in an agent's two arrays, and keeps their starting values.</summary>
    internal sealed class Layout
    {
        // Starts with the time, dt and the random state.
        private List<double> cells = new() { 0, 0, 0 };
        private List<Value> values = new();

        public List<Slot> Slots { get; private set; } = new();

        /// <summary>Keys and decisions come first and are common to all trees; each tree continues on a fork.</summary>
        public Layout Fork() => new() { cells = new(cells), values = new(values), Slots = new(Slots) };

        public AgentState CreateState()
        {
            var state = new AgentState(cells.ToArray(), values.ToArray());
            foreach (var slot in Slots)
            {
                if (slot.Definition is { LivesInCells: false } key) slot.Write(state, key.OwnCopyOf(slot.Read(state)));
            }
            return state;
        }

        /// <summary>Whether a slot that is no key holds something other than a new agent's does.</summary>
        public bool IsChanged(Slot slot, AgentState state) =>
            slot.IsCell ? state.Cells[slot.Index] != cells[slot.Index] : state.Values[slot.Index].IsSet;

        public int Counter(string name, double max, string? owner = null) =>
            Add(new Slot(SlotKind.Counter, name, owner) { Max = max }, 0).Index;

        public int Choice(string name, IEnumerable<string> labels, string owner) =>
            Add(new Slot(SlotKind.Choice, name, owner) { Labels = labels.ToArray() }, 0).Index;

        public int NodeSerial(string name, string owner) => Add(new Slot(SlotKind.Node, name, owner), 0).Index;

        public int Time(string name, string? owner = null) =>
            Add(new Slot(SlotKind.Time, name, owner), AgentState.Idle).Index;

        public int RecordId(string name, string owner) =>
            Add(new Slot(SlotKind.RecordId, name, owner), Value.Unset).Index;

        public Slot RunningAction(string name, string owner)
        {
            values.Add(Value.Unset);
            return Add(new Slot(SlotKind.Action, name, owner) { ScratchIndex = values.Count - 1 }, CallingNode.Stopped);
        }

        public Key Key(string name, KeyDefinition definition, Value initial, string? owner = null) =>
            new(Add(new Slot(SlotKind.Key, name, owner) { Definition = definition }, initial));

        private Slot Add(Slot slot, Value initial)
        {
            slot.Index = slot.IsCell ? cells.Count : values.Count;
            if (slot.IsCell) cells.Add(Slot.AsCell(initial));
            else values.Add(initial);
            Slots.Add(slot);
            return slot;
        }
    }
}
