namespace Switchpoint.Internal
{
    /// <summary>Only traced agents run wrapped nodes; the others run a copy of the tree without them.</summary>
    internal sealed class TracingNode : Node
    {
        private readonly Node node;
        private readonly TracedNode traced;

        public TracingNode(Node node, TracedNode traced)
        {
            (this.node, this.traced) = (node, traced);
            IsCondition = node.IsCondition;
        }

        public override Status Tick(AgentState state)
        {
            state.Tracer?.Enter(traced);
            var status = state.Tracer?.Force(traced, () => Halt(state)) ?? node.Tick(state);
            state.Tracer?.Exit(traced, status);
            return status;
        }

        public override void Halt(AgentState state)
        {
            node.Halt(state);
            state.Tracer?.Halt(traced);
        }
    }
}
