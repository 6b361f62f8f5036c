using System;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Tests before its child: every tick, or with "memory" only as it starts. When the test is false, halts the child
    /// and answers "otherwise".
    /// </summary>
    internal sealed class GuardNode : Node
    {
        private readonly Func<AgentState, bool> holds;
        private readonly bool remembers;
        private readonly Status otherwise;
        private readonly RunningChild running;

        public GuardNode(NodeContext context)
        {
            context.Fields.Require("when", "Say what this guard tests.");
            holds = context.Fields.When(context.Scope);
            remembers = context.Fields.Choice("mode", "recheck", "memory") == "memory";
            var succeeds = context.Fields.Choice("otherwise", "failure", "success") == "success";
            otherwise = succeeds ? Status.Success : Status.Failure;
            running = new RunningChild(context);
        }

        public override Status Tick(AgentState state)
        {
            if ((remembers && !running.IsIdle(state)) || holds(state)) return running.Tick(state, 0);
            running.Halt(state);
            return otherwise;
        }

        public override void Halt(AgentState state) => running.Halt(state);
    }
}
