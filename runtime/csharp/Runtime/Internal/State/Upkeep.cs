using System;

namespace Switchpoint.Internal
{
    /// <summary>What an event, a shared key or a claim does apart from any node's tick.</summary>
    internal sealed class Upkeep
    {
        /// <summary>The agent has new arrays: it was created, restored or swapped.</summary>
        public Action<AgentState>? Join { get; set; }

        /// <summary>These values are no longer the agent's.</summary>
        public Action<Value[]>? Leave { get; set; }

        public Action<AgentState>? CatchUp { get; set; }

        /// <summary>The clock has just moved on from the given time.</summary>
        public Action<AgentState, double>? BeginTick { get; set; }
    }
}
