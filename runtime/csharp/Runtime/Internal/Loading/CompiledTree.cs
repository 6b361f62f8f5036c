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

        /// <summary>By instance, in the order of their serials, so parents first.</summary>
        public OrderedMap<PlacedNode> Nodes { get; } = new();
    }
}
