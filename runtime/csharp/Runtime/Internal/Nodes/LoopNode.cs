namespace Switchpoint.Internal
{
    /// <summary>Runs a child for some rounds, at most one a tick, so that no tick can loop for ever.</summary>
    internal sealed class LoopNode : Node
    {
        private readonly NodeNumber most;
        private readonly Status? stopOn;
        private readonly Status atLimit;
        private readonly RunningChild running;
        private readonly int roundsCell;

        private LoopNode(NodeContext context, NodeNumber most, Status? stopOn, Status atLimit)
        {
            (this.most, this.stopOn, this.atLimit) = (most, stopOn, atLimit);
            running = new RunningChild(context);
            roundsCell = context.Counter("rounds", Numbers.MaxSafeInteger);
        }

        /// <summary>Fails when its child fails; succeeds on the tick that ends the last round.</summary>
        public static Node Repeat(NodeContext context)
        {
            var count = new NodeNumber(context, "count", double.PositiveInfinity, wholeFrom: 0);
            Status? stopOn = context.Fields.Flag("ignoreFailure") ? null : Status.Failure;
            return new LoopNode(context, count, stopOn, Status.Success);
        }

        /// <summary>Succeeds when its child succeeds; fails on the tick that ends the last attempt.</summary>
        public static Node Retry(NodeContext context)
        {
            var attempts = new NodeNumber(context, "attempts", double.PositiveInfinity, wholeFrom: 1);
            return new LoopNode(context, attempts, Status.Success, Status.Failure);
        }

        public override Status Tick(AgentState state)
        {
            var limit = most.Hold(state);
            var status = limit == 0 ? atLimit : running.Tick(state, 0);
            if (status == Status.Running) return status;
            if (status != stopOn && ++state.Cells[roundsCell] < limit) return Status.Running;
            Halt(state);
            return status == stopOn ? status : atLimit;
        }

        public override void Halt(AgentState state)
        {
            running.Halt(state);
            state.Cells[roundsCell] = 0;
            most.Release(state);
        }
    }
}
