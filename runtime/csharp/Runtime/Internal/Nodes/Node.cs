namespace Switchpoint.Internal
{
    /// <summary>A compiled node, shared by all agents.</summary>
    internal abstract class Node
    {
        /// <summary>Stands for an empty tree, or for a node with a problem while the rest is checked.</summary>
        public static readonly Node Failing = new FailingNode();

        /// <summary>It only tests, so a sequence may tick it again while a later step runs.</summary>
        public bool IsCondition { get; protected set; }

        public abstract Status Tick(AgentState state);

        /// <summary>Called only while the node is running. Leaves it ready to start afresh.</summary>
        public virtual void Halt(AgentState state)
        {
        }

        private sealed class FailingNode : Node
        {
            public override Status Tick(AgentState state) => Status.Failure;
        }
    }
}
