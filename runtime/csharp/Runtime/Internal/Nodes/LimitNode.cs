using System;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Lets its child finish so many times in an agent's life, in the ways that it "counts", and then answers
    /// "otherwise". A halt does not count.
    /// </summary>
    internal sealed class LimitNode : Node
    {
        private readonly Func<AgentState, double> count;
        private readonly string? counts;
        private readonly Status otherwise;
        private readonly RunningChild running;
        private readonly int finishedCell;

        // Only one that answers as its child last did has it.
        private readonly int? succeededCell;

        public LimitNode(NodeContext context)
        {
            context.Fields.Require("count", "Say how many times.");
            count = NodeNumber.Read(context, context.Fields, "count", 1, wholeFrom: 0);
            counts = context.Fields.Choice("counts", "both", "successes", "failures");
            var answer = context.Fields.Choice("otherwise", "failure", "success", "last");
            otherwise = answer == "success" ? Status.Success : Status.Failure;
            running = new RunningChild(context);
            finishedCell = context.Counter("finished", Numbers.MaxSafeInteger);
            if (answer == "last") succeededCell = context.Counter("succeeded", 1);
        }

        public override Status Tick(AgentState state)
        {
            if (running.IsIdle(state) && state.Cells[finishedCell] >= count(state))
                return succeededCell is { } last && state.Cells[last] != 0 ? Status.Success : otherwise;
            var status = running.Tick(state, 0);
            if (status == Status.Running) return status;
            if (counts != (status == Status.Success ? "failures" : "successes")) state.Cells[finishedCell]++;
            if (succeededCell is { } cell) state.Cells[cell] = status == Status.Success ? 1 : 0;
            return status;
        }

        public override void Halt(AgentState state) => running.Halt(state);
    }
}
