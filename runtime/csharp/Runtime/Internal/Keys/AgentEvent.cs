using System;

namespace Switchpoint.Internal
{
    /// <summary>True from the start of the first tick after it is sent to the start of the next.</summary>
    internal sealed class AgentEvent : Key
    {
        private readonly int raisedCell;
        private readonly int waitingCell;
        private readonly int countCell;
        private readonly int arrivedAtCell;

        // A group only counts what is sent, so sending costs the same however large it is.
        private readonly int signalIndex;
        private readonly int heardCell;

        /// <summary>With an owner it is one subtree's own, and the group never hears of it.</summary>
        public AgentEvent(Layout layout, string name, KeyDefinition definition, string? owner) : base(definition)
        {
            Slot = layout.KeySlot(name, definition, false, owner);
            raisedCell = Slot.Index;
            waitingCell = layout.Counter($"{name}:waiting", 1, owner);
            countCell = layout.Counter($"{name}:count", Numbers.MaxSafeInteger, owner);
            arrivedAtCell = layout.Time($"{name}:arrivedAt", owner);
            (signalIndex, heardCell) = (layout.ScratchValue(), layout.ScratchCell());
            layout.Upkeep.Add(new Upkeep
            {
                Join = state => Listen(state, owner == null ? state.Group?.SignalOf(name) : null),
                CatchUp = CatchUp,
                BeginTick = (state, _) => BeginTick(state),
            });
        }

        public override int? Cell => raisedCell;

        public override Value Read(AgentState state) => IsRaised(state);

        public override Func<AgentState, double> ChangedAt(Layout tree) => ArrivedAt;

        public bool IsRaised(AgentState state) => state.Cells[raisedCell] == 1;

        public double ArrivedAt(AgentState state) => state.Cells[arrivedAtCell];

        /// <summary>How many times it has arrived.</summary>
        public double Count(AgentState state) => state.Cells[countCell];

        /// <summary>Raises it at the agent's next tick, and a shared one at every member's.</summary>
        public void Send(AgentState state)
        {
            state.Cells[waitingCell] = 1;
            if (Definition.IsShared) SendToOthers(state);
        }

        public void SendToOthers(AgentState state)
        {
            if (SignalOf(state) is not { } signal) return;
            signal.Sent++;
            state.Cells[heardCell]++;
        }

        private Signal? SignalOf(AgentState state) => (Signal?)state.Values[signalIndex].Ref;

        private void Listen(AgentState state, Signal? signal) =>
            (state.Values[signalIndex], state.Cells[heardCell]) = (Value.FromRef(signal), signal?.Sent ?? 0);

        private void CatchUp(AgentState state)
        {
            var sent = SignalOf(state)?.Sent ?? 0;
            if (state.Cells[heardCell] != sent) state.Cells[waitingCell] = 1;
            state.Cells[heardCell] = sent;
        }

        private void BeginTick(AgentState state)
        {
            CatchUp(state);
            state.Cells[raisedCell] = state.Cells[waitingCell];
            state.Cells[waitingCell] = 0;
            if (!IsRaised(state)) return;
            state.Cells[countCell]++;
            state.Cells[arrivedAtCell] = state.Now;
        }
    }
}
