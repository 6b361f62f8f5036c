using System;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Ticks its children in order until one does not fail, and answers as that one did. With "haltFirst", a running
    /// child is halted before an action in an earlier one starts.
    /// </summary>
    internal sealed class SelectorNode : Node
    {
        private readonly bool remembers;
        private readonly bool haltsFirst;
        private readonly RunningChild running;

        private SelectorNode(NodeContext context, bool remembers, bool haltsFirst)
        {
            (this.remembers, this.haltsFirst, running) = (remembers, haltsFirst, new RunningChild(context));
            IsCondition = context.Children.All(child => child.Node.IsCondition);
        }

        public static Node Compile(NodeContext context)
        {
            var remembers = context.Fields.Choice("mode", "restart", "memory") == "memory";
            var haltsFirst = context.Fields.Flag("haltFirst", true);
            if (!ShuffledNode.IsWanted(context)) return new SelectorNode(context, remembers, haltsFirst);
            var isRedone = context.Children.Select(_ => !remembers).ToArray();
            return new ShuffledNode(context, Status.Failure, isRedone, haltsFirst);
        }

        public override Status Tick(AgentState state)
        {
            var reached = running.Index(state);
            for (var index = remembers ? Math.Max(reached, 0) : 0; index < running.Count; index++)
            {
                // Nothing inside an earlier child is running, so no selector in it needs Preempt too.
                var mayTakeOver = haltsFirst && index < reached;
                if (mayTakeOver) state.Preempt = running;
                var status = running.Tick(state, index);
                if (mayTakeOver) state.Preempt = null;
                if (status == Status.Success) running.Halt(state);
                if (status != Status.Failure) return status;
            }
            return Status.Failure;
        }

        public override void Halt(AgentState state) => running.Halt(state);
    }
}
