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
        private readonly int recordSlot;

        // Counts from 1, and is 0 for a record with an id.
        private readonly int placeCell;
        private readonly int changesCell;
        private readonly int?[] cooldownCells;

        // Null where a failing option does not sit out.
        private readonly int[]? failureCells;
        private readonly double retryAfter;

        public DecisionMemory(Layout layout, string decision, List<Option> options, double? retryAfter)
        {
            var name = $"decision:{decision}";
            this.options = options;
            currentCell = layout.Choice($"{name}.current", options.Select(option => option.Id).Prepend(""), name);
            sinceCell = layout.Time($"{name}.since", name);
            progressCell = layout.Counter($"{name}.progress", (int)Progress.Finished, name);
            nodeCell = layout.NodeSerial($"{name}.node", name);
            HasRecords = options.Any(option => option.Each != null);
            if (HasRecords)
            {
                recordSlot = layout.RecordId($"{name}.record", name);
                placeCell = layout.Counter($"{name}.place", Numbers.MaxSafeInteger, name);
                changesCell = layout.Counter($"{name}.changes", Numbers.MaxSafeInteger, name);
            }
            cooldownCells = options
                .Select(option => option.Cooldown > 0 ? layout.Time($"{name}.{option.Id}.readyAt") : (int?)null)
                .ToArray();
            if (retryAfter == null) return;
            this.retryAfter = retryAfter.Value;
            failureCells = options.Select(option => layout.Time($"{name}.{option.Id}.failedAt")).ToArray();
        }

        public bool HasRecords { get; }

        public int Current(AgentState state) => (int)state.Cells[currentCell] - 1;

        public double Since(AgentState state) => state.Cells[sinceCell];

        public Progress ProgressOf(AgentState state) => (Progress)state.Cells[progressCell];

        /// <summary>A record is known by its id, or without one by its place in the list.</summary>
        public bool IsCurrentRecord(AgentState state, Record record, int place)
        {
            var id = record.Id;
            return id.IsSet ? id.IsSameAs(state.Values[recordSlot]) : state.Cells[placeCell] == place + 1;
        }

        /// <summary>How often a record has been taken up. A node's child belongs to one such time.</summary>
        public double RecordChanges(AgentState state) => state.Cells[changesCell];

        /// <summary>Follows Choose. Another record is another choice, but its option does not cool down.</summary>
        public void ChooseRecord(AgentState state, Record record, int place)
        {
            if (IsCurrentRecord(state, record, place)) return;
            var id = record.Id;
            RememberRecord(state, id, id.IsSet ? 0 : place + 1);
            state.Cells[changesCell]++;
            state.Cells[sinceCell] = state.Now;
            state.Cells[progressCell] = (int)Progress.Chosen;
        }

        public bool IsCooling(AgentState state, int option) =>
            cooldownCells[option] is { } cell && !state.HasPassed(state.Cells[cell]);

        /// <summary>Idle unless the option's child failed on its latest tick.</summary>
        public double FailedAt(AgentState state, int option) =>
            failureCells == null ? AgentState.Idle : state.Cells[failureCells[option]];

        public bool IsSittingOut(AgentState state, int option)
        {
            var failedAt = FailedAt(state, option);
            return failedAt != AgentState.Idle && !state.HasPassed(failedAt + retryAfter);
        }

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
                RememberRecord(state, Value.Unset, 0);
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
        public void NoteChild(AgentState state, int option, Status status)
        {
            var isRunning = status == Status.Running;
            if (failureCells != null)
                state.Cells[failureCells[option]] = status == Status.Failure ? state.Now : AgentState.Idle;
            if (!isRunning) StartCooldown(state, option);
            if (option == Current(state))
                state.Cells[progressCell] = (int)(isRunning ? Progress.Running : Progress.Finished);
        }

        private void RememberRecord(AgentState state, in Value id, int place)
        {
            if (HasRecords) (state.Values[recordSlot], state.Cells[placeCell]) = (id, place);
        }

        private void StartCooldown(AgentState state, int option)
        {
            if (cooldownCells[option] is { } cell) state.Cells[cell] = state.Now + options[option].Cooldown;
        }
    }
}
