using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// A control node that the game implements. It is called as an action is, and its Tick ticks and halts the
    /// children. Those still running are halted as it finishes, and before it is halted.
    /// </summary>
    internal sealed class CustomNode : CallingNode
    {
        private readonly Node[] children;

        private CustomNode(Slot slot, CallSite<ActionCallbacks> site, Node[] children) : base(slot, site) =>
            this.children = children;

        public static Node Compile(NodeContext context)
        {
            var children = context.Children
                .Select(child => (Node)new TrackedChild(child.Node, context.Counter($"child:{child.Id}", 1)))
                .ToArray();
            var (slot, supplied) = (SlotOf(context), context.Declared.Host.Nodes);
            var site = new CallSite<ActionCallbacks>(
                context,
                ("custom node", "name", null),
                name => supplied.TryGetValue(name, out var callbacks) ? callbacks?.AsAction : null,
                () => new CustomContext(context.Scope.Keys, slot, children));
            return new CustomNode(slot, site, children);
        }

        protected override void BeforeEnd(AgentState state)
        {
            foreach (var child in children) child.Halt(state);
        }

        /// <summary>Remembers whether a child is running, so that it is safe to halt at any time.</summary>
        private sealed class TrackedChild : Node
        {
            private readonly Node child;
            private readonly int cell;

            public TrackedChild(Node child, int cell) => (this.child, this.cell) = (child, cell);

            public override Status Tick(AgentState state)
            {
                var status = child.Tick(state);
                state.Cells[cell] = status == Status.Running ? 1 : 0;
                return status;
            }

            public override void Halt(AgentState state)
            {
                if (state.Cells[cell] == 0) return;
                state.Cells[cell] = 0;
                child.Halt(state);
            }
        }
    }
}
