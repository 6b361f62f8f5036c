namespace Switchpoint.Internal
{
    /// <summary>Changes a finished child's result and passes running through: invert, succeed and fail.</summary>
    internal sealed class ResultNode : Node
    {
        private readonly Node child;
        private readonly Status onSuccess;
        private readonly Status onFailure;

        public ResultNode(NodeContext context, Status onSuccess, Status onFailure)
        {
            (child, this.onSuccess, this.onFailure) = (context.Children[0].Node, onSuccess, onFailure);
            IsCondition = onSuccess != onFailure && child.IsCondition;
        }

        public override Status Tick(AgentState state) => child.Tick(state) switch
        {
            Status.Success => onSuccess,
            Status.Failure => onFailure,
            _ => Status.Running,
        };

        public override void Halt(AgentState state) => child.Halt(state);
    }
}
