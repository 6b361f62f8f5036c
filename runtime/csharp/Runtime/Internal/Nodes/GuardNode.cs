using System;

namespace Switchpoint.Internal
{
    /// <summary>Tests every tick before its child. When the test is false, halts the child and fails.</summary>
    internal sealed class GuardNode : Node
    {
        private readonly Func<AgentState, bool> holds;
        private readonly RunningChild running;

        public GuardNode(NodeContext context)
        {
            context.Fields.Require("when", "Say what this guard tests.");
            holds = context.Fields.When(context.Scope);
            running = new RunningChild(context);
        }

        public override Status Tick(AgentState state)
        {
            if (holds(state)) return running.Tick(state, 0);
            running.Halt(state);
            return Status.Failure;
        }

        public override void Halt(AgentState state) => running.Halt(state);
    }
}
