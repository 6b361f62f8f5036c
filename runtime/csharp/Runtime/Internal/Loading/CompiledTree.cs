using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    internal sealed class PlacedNode
    {
        public PlacedNode(TracedNode traced) => Traced = traced;

        public TracedNode Traced { get; }
        public Node Compiled { get; set; } = Node.Failing;
    }

    /// <summary>One tree with its subtrees expanded, shared by all the agents that run it.</summary>
    internal sealed class CompiledTree
    {
        public CompiledTree(string? name, Layout layout, OrderedMap<Key> blackboard)
        {
            (Name, Layout, Keys) = (name, layout, blackboard);
            RunningCell = layout.Counter("root:running", 1);
        }

        /// <summary>Null, as is the root, for an agent that only decides.</summary>
        public string? Name { get; }

        public Node? Root { get; set; }
        public Layout Layout { get; }

        /// <summary>The blackboard and the tree's own parameters.</summary>
        public OrderedMap<Key> Keys { get; set; }

        /// <summary>The cell that says whether the root is running.</summary>
        public int RunningCell { get; }

        /// <summary>What must be done as a tick begins.</summary>
        public Action<AgentState, double>[] TickUpkeep { get; private set; } =
            Array.Empty<Action<AgentState, double>>();

        /// <summary>By instance, in the order of their serials, so parents first.</summary>
        public OrderedMap<PlacedNode> Nodes { get; } = new();

        /// <summary>Each after those under it.</summary>
        public List<CleanupNode> Cleanups { get; } = new();

        /// <summary>Called once all its nodes are compiled.</summary>
        public CompiledTree Finish()
        {
            TickUpkeep = Layout.Upkeep.Select(each => each.BeginTick).OfType<Action<AgentState, double>>().ToArray();
            return this;
        }
    }
}
