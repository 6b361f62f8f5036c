using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Remembers which one of a node's children is running, so that it is halted exactly once.</summary>
    internal sealed class RunningChild : IOutgoingBranch
    {
        public const int None = -1;

        private readonly Node[] children;
        private readonly (int First, int Last)[] serials;
        private readonly int cell;

        public RunningChild(NodeContext context, List<Child>? children = null)
        {
            children ??= context.Children;
            this.children = children.Select(child => child.Node).ToArray();
            serials = children.Select(child => child.Serials).ToArray();
            cell = context.ChildCell("child", children);
        }

        public int Count => children.Length;

        public Node this[int index] => children[index];

        public int Index(AgentState state) => (int)state.Cells[cell] - 1;

        public bool IsIdle(AgentState state) => state.Cells[cell] == 0;

        public bool Holds(AgentState state, int serial) =>
            !IsIdle(state) && serial >= serials[Index(state)].First && serial <= serials[Index(state)].Last;

        public void Halt(AgentState state)
        {
            var index = Index(state);
            if (index == None) return;
            state.Cells[cell] = 0;
            children[index].Halt(state);
        }

        /// <summary>Ticks a child. If it keeps running, it takes over from any other that was.</summary>
        public Status Tick(AgentState state, int index) => Note(state, index, children[index].Tick(state));

        /// <summary>The same, for a child that has just been ticked.</summary>
        public Status Note(AgentState state, int index, Status status)
        {
            var wasRunning = Index(state) == index;
            if (status == Status.Running)
            {
                if (!wasRunning) Halt(state);
                state.Cells[cell] = index + 1;
            }
            else if (wasRunning) state.Cells[cell] = 0;
            return status;
        }
    }
}
