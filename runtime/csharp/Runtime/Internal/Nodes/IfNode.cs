using System;
using System.Collections.Generic;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Its children are a test and its branch, again and again, and perhaps a last one for "else". "recheck" starts
    /// from the first test every tick, and "memory" goes straight to the running child.
    /// </summary>
    internal sealed class IfNode : Node
    {
        private readonly bool remembers;
        private readonly RunningChild running;

        public IfNode(NodeContext context)
        {
            var fields = context.Fields;
            remembers = fields.Choice("mode", "recheck", "memory") == "memory";
            if (fields.Source["children"] is not List<object> { Count: >= 2 })
                fields.Report("An If needs at least two children: a test, and what to do if it succeeds.");
            running = new RunningChild(context);
        }

        public override Status Tick(AgentState state)
        {
            var reached = running.Index(state);
            var index = remembers ? Math.Max(reached, 0) : 0;
            while (index % 2 == 0 && index + 1 < running.Count)
            {
                var status = running.Tick(state, index);
                if (status == Status.Running) return status;
                if (status == Status.Failure && reached == index + 1) running.Halt(state);
                index += status == Status.Success ? 1 : 2;
            }
            if (index != reached) running.Halt(state);
            return index < running.Count ? running.Tick(state, index) : Status.Failure;
        }

        public override void Halt(AgentState state) => running.Halt(state);
    }
}
