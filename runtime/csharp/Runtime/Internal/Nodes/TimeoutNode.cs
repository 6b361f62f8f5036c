namespace Switchpoint.Internal
{
    /// <summary>Answers as its child does until the time has passed; then halts it, unticked, and fails.</summary>
    internal sealed class TimeoutNode : Node
    {
        private readonly Node child;
        private readonly NodeNumber seconds;
        private readonly int sinceCell;

        public TimeoutNode(NodeContext context)
        {
            child = context.Children[0].Node;
            seconds = NodeNumber.HeldSeconds(context);
            sinceCell = context.Time("since");
        }

        public override Status Tick(AgentState state)
        {
            var isRunning = state.Cells[sinceCell] != AgentState.Idle;
            var start = isRunning ? state.Cells[sinceCell] : state.Now;
            if (state.HasPassed(start + seconds.Hold(state)))
            {
                if (isRunning) Halt(state);
                else End(state);
                return Status.Failure;
            }
            var status = child.Tick(state);
            if (status == Status.Running) state.Cells[sinceCell] = start;
            else End(state);
            return status;
        }

        public override void Halt(AgentState state)
        {
            End(state);
            child.Halt(state);
        }

        private void End(AgentState state)
        {
            state.Cells[sinceCell] = AgentState.Idle;
            seconds.Release(state);
        }
    }
}
