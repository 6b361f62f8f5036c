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
            (Serial, values, running) = (context.Serial, new Assignments(context), new RunningChild(context));
            // As an action's, so that a swap which removes this node halts it.
            runningCell = CallingNode.SlotOf(context).Index;
            foreach (var key in values.Keys) context.Compiler.CleanupsOf(key).Add(this);
        }

        public int Serial { get; }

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
