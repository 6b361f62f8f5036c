namespace Switchpoint.Internal
{
    /// <summary>
    /// Fails unless its event is true, or came "within" some seconds and has not been answered by this node. Then it
    /// runs its child to the end. An event that comes meanwhile is answered by "again".
    /// </summary>
    internal sealed class OnNode : Node
    {
        private readonly AgentEvent key;
        private readonly double within;
        private readonly bool restarts;
        private readonly RunningChild running;
        private readonly int answeredCell;

        private OnNode(NodeContext context, AgentEvent key, double within, bool restarts)
        {
            (this.key, this.within, this.restarts) = (key, within, restarts);
            running = new RunningChild(context);
            answeredCell = context.Counter("answered", Numbers.MaxSafeInteger);
        }

        public static Node Compile(NodeContext context)
        {
            var key = ReadEvent(context);
            var within = context.Fields.Number("within", 0, NumberRule.NotNegative);
            var restarts = context.Fields.Choice("again", "ignore", "restart") == "restart";
            return key == null ? Failing : new OnNode(context, key, within, restarts);
        }

        public static AgentEvent? ReadEvent(NodeContext context)
        {
            context.Fields.Require("event", "Choose the event for this node.");
            return context.Fields.KeyName("event", context.Scope, "event") as AgentEvent;
        }

        public override Status Tick(AgentState state)
        {
            if (IsDue(state))
            {
                state.Cells[answeredCell] = key.Count(state);
                if (restarts) running.Halt(state);
            }
            else if (running.IsIdle(state)) return Status.Failure;
            return running.Tick(state, 0);
        }

        public override void Halt(AgentState state) => running.Halt(state);

        private bool IsDue(AgentState state)
        {
            if (key.IsRaised(state)) return true;
            var isNew = state.Cells[answeredCell] != key.Count(state);
            return isNew && within > 0 && state.IsWithin(key.ArrivedAt(state), within);
        }
    }
}
