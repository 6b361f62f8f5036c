using System;

namespace Switchpoint.Internal
{
    /// <summary>Draws once as it starts, and then answers as its child does, or fails.</summary>
    internal sealed class ChanceNode : Node
    {
        private readonly Func<AgentState, double> probability;
        private readonly RunningChild running;

        public ChanceNode(NodeContext context)
        {
            context.Fields.Require("probability", "Say how likely it is, from 0 to 1.");
            probability = NodeNumber.Read(context, context.Fields, "probability", 0, rule: NumberRule.Fraction);
            running = new RunningChild(context);
        }

        public override Status Tick(AgentState state)
        {
            // The formula comes first, since it may draw too.
            if (running.IsIdle(state) && probability(state) <= Chance.Next(state)) return Status.Failure;
            return running.Tick(state, 0);
        }

        public override void Halt(AgentState state) => running.Halt(state);
    }
}
