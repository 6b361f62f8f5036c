namespace Switchpoint.Internal
{
    /// <summary>Answers as its child does, and writes its keys once when the child finishes or is halted.</summary>
    internal sealed class CleanupNode : Node
    {
        private readonly Assignments values;
        private readonly RunningChild running;
        private readonly int runningCell;

        public CleanupNode(NodeContext context)
        {
            (Serial, Keys) = (context.Serial, context.Scope.Keys);
            (values, running) = (new Assignments(context.Fields, context.Scope), new RunningChild(context));
            Source = context.Fields.Source["values"] as JsonObject ?? new JsonObject();
            // As an action's, so that a swap which removes this node halts it.
            Slot = CallingNode.SlotOf(context);
            runningCell = Slot.Index;
            foreach (var key in values.Keys) context.Compiler.CleanupsOf(key).Add(this);
            context.Compiler.Cleanups.Add(this);
        }

        public int Serial { get; }
        public Slot Slot { get; }

        /// <summary>Its values, as the file has them.</summary>
        public JsonObject Source { get; }

        /// <summary>What the names in them mean.</summary>
        public OrderedMap<Key> Keys { get; }

        public bool IsRunning(AgentState state) => state.Cells[runningCell] != CallingNode.Stopped;

        public override Status Tick(AgentState state)
        {
            state.Cells[runningCell] = CallingNode.Started;
            var status = running.Tick(state, 0);
            if (status != Status.Running) Halt(state);
            return status;
        }

        public override void Halt(AgentState state)
        {
            running.Halt(state);
            if (!IsRunning(state)) return;
            state.Cells[runningCell] = CallingNode.Stopped;
            values.Write(state);
        }
    }
}
