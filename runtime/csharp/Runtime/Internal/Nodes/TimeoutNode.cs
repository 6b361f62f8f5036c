namespace Switchpoint.Internal
{
    /// <summary>Answers as its child does until the time has passed; then halts it, unticked, and fails.</summary>
    internal sealed class TimeoutNode : Node
    {
        private readonly Node child;
        private readonly double seconds;
        private readonly int sinceCell;

        public TimeoutNode(NodeContext context)
        {
            child = context.Children[0].Node;
            seconds = context.ReadSeconds();
            sinceCell = context.Time("since");
        }

        public override Status Tick(AgentState state)
        {
            var isRunning = state.Cells[sinceCell] != AgentState.Idle;
            var start = isRunning ? state.Cells[sinceCell] : state.Now;
            if (state.HasPassed(start + seconds))
            {
                if (isRunning) Halt(state);
                return Status.Failure;
            }
            var status = child.Tick(state);
            state.Cells[sinceCell] = status == Status.Running ? start : AgentState.Idle;
            return status;
        }

        public override void Halt(AgentState state)
        {
            state.Cells[sinceCell] = AgentState.Idle;
            child.Halt(state);
        }
    }
}
