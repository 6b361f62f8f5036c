using System;

namespace Switchpoint.Internal
{
    /// <summary>Lets its child finish so many times in an agent's life, then fails. A halt does not count.</summary>
    internal sealed class LimitNode : Node
    {
        private readonly Func<AgentState, double> count;
        private readonly RunningChild running;
        private readonly int finishedCell;

        public LimitNode(NodeContext context)
        {
            context.Fields.Require("count", "Say how many times.");
            count = NodeNumber.Read(context, context.Fields, "count", 1, wholeFrom: 0);
            running = new RunningChild(context);
            finishedCell = context.Counter("finished", Numbers.MaxSafeInteger);
        }

        public override Status Tick(AgentState state)
        {
            if (running.IsIdle(state) && state.Cells[finishedCell] >= count(state)) return Status.Failure;
            var status = running.Tick(state, 0);
            if (status != Status.Running) state.Cells[finishedCell]++;
            return status;
        }

        public override void Halt(AgentState state) => running.Halt(state);
    }
}
