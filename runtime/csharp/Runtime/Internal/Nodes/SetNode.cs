using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Writes keys and succeeds.</summary>
    internal sealed class SetNode : Node
    {
        private readonly Assignments values;
        private readonly List<CleanupNode>[] cleanups;

        public SetNode(NodeContext context)
        {
            values = new Assignments(context.Fields, context.Scope);
            cleanups = values.Keys.Select(context.Compiler.CleanupsOf).ToArray();
        }

        public override Status Tick(AgentState state)
        {
            if (state.Preempt is { } outgoing) HaltWhatWouldUndo(state, outgoing);
            values.Write(state);
            return Status.Success;
        }

        /// <summary>The outgoing branch must clean up first, or it would undo what is written now.</summary>
        private void HaltWhatWouldUndo(AgentState state, IOutgoingBranch outgoing)
        {
            foreach (var ofKey in cleanups)
            {
                foreach (var cleanup in ofKey)
                {
                    if (cleanup.IsRunning(state) && outgoing.Holds(state, cleanup.Serial)) outgoing.Halt(state);
                }
            }
        }
    }
}
