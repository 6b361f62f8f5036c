using System;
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
        private Dictionary<string, ActionHistory> actions = new();

        public int CellCount => cells.Count;
        public List<Slot> Slots { get; private set; } = new();
        public List<Upkeep> Upkeep { get; private set; } = new();

        /// <summary>By a key's serial, the cell that says when it changed. Only where a formula asks.</summary>
        public Dictionary<int, int> ChangeCells { get; private set; } = new();

        /// <summary>What reads that time for a shared key, by name.</summary>
        public Dictionary<string, Func<AgentState, double>> SharedTimes { get; private set; } = new();

        /// <summary>Whether an agent needs a group, if only one of its own.</summary>
        public bool NeedsGroup { get; set; }

        /// <summary>With shared keys, the cell that counts the group's restores up to the agent's last tick.</summary>
        public int? RestoresCell { get; set; }

        /// <summary>Keys and decisions come first and are common to all trees; each tree continues on a fork.</summary>
        public Layout Fork() => new()
        {
            cells = new(cells),
            values = new(values),
            actions = actions.ToDictionary(
                each => each.Key, each => new ActionHistory { StoppedAtCell = each.Value.StoppedAtCell }),
            Slots = new(Slots),
            Upkeep = new(Upkeep),
            ChangeCells = new(ChangeCells),
            SharedTimes = new(SharedTimes),
            NeedsGroup = NeedsGroup,
            RestoresCell = RestoresCell,
        };

        public ActionHistory HistoryOf(string action) =>
            actions.TryGetValue(action, out var history) ? history : actions[action] = new();

        public AgentState CreateState()
        {
            var state = new AgentState(this, cells.ToArray(), values.ToArray());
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

        public Slot RunningAction(string name, string owner) =>
            Add(new Slot(SlotKind.Action, name, owner) { ScratchIndex = ScratchValue() }, CallingNode.Stopped);

        public Slot KeySlot(string name, KeyDefinition definition, Value initial, string? owner) =>
            Add(new Slot(SlotKind.Key, name, owner) { Definition = definition }, initial);

        /// <summary>A cell that is neither saved nor carried through a swap.</summary>
        public int ScratchCell()
        {
            cells.Add(0);
            return cells.Count - 1;
        }

        public int ScratchValue()
        {
            values.Add(Value.Unset);
            return values.Count - 1;
        }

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
