using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Picks one child by weight as it starts, and answers as it does. With none to pick, it fails.</summary>
    internal sealed class RandomNode : Node
    {
        private readonly double[] weights;
        private readonly RunningChild running;

        public RandomNode(NodeContext context)
        {
            weights = context.Children
                .Select(child => child.Fields.Number("weight", 1, NumberRule.NotNegative))
                .ToArray();
            running = new RunningChild(context);
        }

        public override Status Tick(AgentState state)
        {
            var index = running.Index(state);
            if (index == RunningChild.None) index = Chance.DrawIndex(state, weights);
            return index == RunningChild.None ? Status.Failure : running.Tick(state, index);
        }

        public override void Halt(AgentState state) => running.Halt(state);
    }
}
