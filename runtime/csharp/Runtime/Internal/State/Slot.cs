using System;

namespace Switchpoint.Internal
{
    internal enum SlotKind
    {
        /// <summary>A whole number from 0 to Max.</summary>
        Counter,

        /// <summary>One of some named things, by its place among Labels.</summary>
        Choice,

        /// <summary>A node of the tree by its serial, or 0.</summary>
        Node,

        /// <summary>A moment on the agent's clock, or Idle.</summary>
        Time,

        /// <summary>Set while its owner runs. A swap that loses it halts the owner.</summary>
        Action,
        RecordId,
        Key,
    }

    /// <summary>One named piece of an agent's state. Snapshots store names, so indexes may change freely.</summary>
    internal sealed class Slot
    {
        public Slot(SlotKind kind, string name, string? owner) => (Kind, Name, Owner) = (kind, name, owner);

        public SlotKind Kind { get; }
        public string Name { get; }

        /// <summary>Its node or decision. When a brain is swapped, an owner's slots stay or go together.</summary>
        public string? Owner { get; }

        public int Index { get; set; }
        public double Max { get; set; }
        public string[]? Labels { get; set; }
        public KeyDefinition? Definition { get; set; }

        /// <summary>The key that it holds, as formulas read it.</summary>
        public Key? Key { get; set; }

        /// <summary>Where among the values an action keeps its scratch.</summary>
        public int ScratchIndex { get; set; }

        public bool IsCell => Definition?.LivesInCells ?? Kind != SlotKind.RecordId;

        /// <summary>Whether it names one of its owner's children: the running one, or a sequence's place.</summary>
        public bool IsChildChoice => (Kind == SlotKind.Choice && Name == $"{Owner}.child") || IsPlace;

        /// <summary>Whether it says where a sequence that is not running will resume.</summary>
        public bool IsPlace => Kind == SlotKind.Choice && Name == $"{Owner}.place";

        /// <summary>The id of the child that it is about, where its owner keeps one for each.</summary>
        public string? ChildCounted =>
            Kind == SlotKind.Counter && Name.StartsWith($"{Owner}.child:", StringComparison.Ordinal)
                ? Name[$"{Owner}.child:".Length..]
                : null;

        public Value Read(AgentState state)
        {
            if (!IsCell) return state.Values[Index];
            return Definition?.Type == ValueKind.Boolean ? state.Cells[Index] == 1 : (Value)state.Cells[Index];
        }

        public void Write(AgentState state, in Value value)
        {
            if (IsCell) state.Cells[Index] = AsCell(value);
            else state.Values[Index] = value;
        }

        public static double AsCell(in Value value) =>
            value.Kind == ValueKind.Boolean ? (value.Boolean ? 1 : 0) : value.Number;
    }
}
