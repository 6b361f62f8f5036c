using System;

namespace Switchpoint.Internal
{
    /// <summary>Running until the time has passed; from then on, answers as its child does.</summary>
    internal sealed class DelayNode : Node
    {
        private readonly Func<AgentState, double> seconds;
        private readonly int endsAtCell;
        private readonly RunningChild running;

        public DelayNode(NodeContext context)
        {
            seconds = NodeNumber.ReadSeconds(context);
            endsAtCell = context.Time("endsAt");
            running = new RunningChild(context);
        }

        public override Status Tick(AgentState state)
        {
            if (state.Cells[endsAtCell] == AgentState.Idle) state.Cells[endsAtCell] = state.Now + seconds(state);
            if (!state.HasPassed(state.Cells[endsAtCell])) return Status.Running;
            var status = running.Tick(state, 0);
            if (status != Status.Running) state.Cells[endsAtCell] = AgentState.Idle;
            return status;
        }

        public override void Halt(AgentState state)
        {
            state.Cells[endsAtCell] = AgentState.Idle;
            running.Halt(state);
        }
    }
}
