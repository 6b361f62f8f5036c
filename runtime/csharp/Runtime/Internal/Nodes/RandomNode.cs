using System;

namespace Switchpoint.Internal
{
    /// <summary>Picks one child by weight as it starts, and answers as it does. With none to pick, it fails.</summary>
    internal sealed class RandomNode : Node
    {
        private readonly Func<AgentState, double[]> weights;
        private readonly RunningChild running;

        public RandomNode(NodeContext context)
        {
            weights = NodeNumber.ReadWeights(context);
            running = new RunningChild(context);
        }

        public override Status Tick(AgentState state)
        {
            var index = running.Index(state);
            if (index == RunningChild.None) index = Chance.DrawIndex(state, weights(state));
            return index == RunningChild.None ? Status.Failure : running.Tick(state, index);
        }

        public override void Halt(AgentState state) => running.Halt(state);
    }
}
