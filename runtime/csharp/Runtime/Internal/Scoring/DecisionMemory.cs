using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>How far the current option's child has come. Snapshots hold these numbers.</summary>
    internal enum Progress
    {
        Chosen = 0,
        Running = 1,
        Finished = 2,
    }

    /// <summary>What each agent remembers of one decision between ticks.</summary>
    internal sealed class DecisionMemory
    {
        private readonly List<Option> options;
        private readonly int currentCell;
        private readonly int sinceCell;
        private readonly int progressCell;
        private readonly int nodeCell;
        private readonly int? recordSlot;
        private readonly int?[] cooldownCells;

        public DecisionMemory(Layout layout, string decision, List<Option> options)
        {
            var name = $"decision:{decision}";
            this.options = options;
            currentCell = layout.Choice($"{name}.current", options.Select(option => option.Id).Prepend(""), name);
            sinceCell = layout.Time($"{name}.since", name);
            progressCell = layout.Counter($"{name}.progress", (int)Progress.Finished, name);
            nodeCell = layout.NodeSerial($"{name}.node", name);
            if (options.Any(option => option.Each != null)) recordSlot = layout.RecordId($"{name}.record", name);
            cooldownCells = options
                .Select(option => option.Cooldown > 0 ? layout.Time($"{name}.{option.Id}.readyAt") : (int?)null)
                .ToArray();
        }

        public int Current(AgentState state) => (int)state.Cells[currentCell] - 1;

        public double Since(AgentState state) => state.Cells[sinceCell];

        public Progress ProgressOf(AgentState state) => (Progress)state.Cells[progressCell];

        public Value RecordId(AgentState state) => recordSlot is { } slot ? state.Values[slot] : Value.Unset;

        public void RememberRecord(AgentState state, in Value id)
        {
            if (recordSlot is { } slot) state.Values[slot] = id;
        }

        public bool IsCooling(AgentState state, int option) =>
            cooldownCells[option] is { } cell && !state.HasPassed(state.Cells[cell]);

        public void Choose(AgentState state, int option)
        {
            var previous = Current(state);
            var hadFinished = ProgressOf(state) == Progress.Finished;
            if (option != previous)
            {
                // A finished option's cooldown has been running since it finished.
                if (previous != Decision.None && !hadFinished) StartCooldown(state, previous);
                state.Cells[currentCell] = option + 1;
                state.Cells[sinceCell] = option == Decision.None ? AgentState.Idle : state.Now;
                RememberRecord(state, Value.Unset);
            }
            if (option != previous || hadFinished) state.Cells[progressCell] = (int)Progress.Chosen;
        }

        /// <summary>Told by a utility node as it decides.</summary>
        public void NoteNode(AgentState state, int serial) => state.Cells[nodeCell] = serial;

        /// <summary>A halted node clears the choice, unless another node has taken the decision over.</summary>
        public void NoteHalt(AgentState state, int serial)
        {
            if (state.Cells[nodeCell] == serial) Choose(state, Decision.None);
        }

        /// <summary>Told by a utility node after it ticks an option's child.</summary>
        public void NoteChild(AgentState state, int option, bool isRunning)
        {
            if (!isRunning) StartCooldown(state, option);
            if (option == Current(state))
                state.Cells[progressCell] = (int)(isRunning ? Progress.Running : Progress.Finished);
        }

        private void StartCooldown(AgentState state, int option)
        {
            if (cooldownCells[option] is { } cell) state.Cells[cell] = state.Now + options[option].Cooldown;
        }
    }
}
