using System.Collections.Generic;

namespace Switchpoint.Internal
{
    /// <summary>What sinceAction reads of one action.</summary>
    internal sealed class ActionHistory
    {
        /// <summary>Of each node that runs it.</summary>
        public List<int> RunningCells { get; } = new();

        /// <summary>Null until a formula asks.</summary>
        public int? StoppedAtCell { get; set; }

        public double SecondsSince(AgentState state)
        {
            foreach (var cell in RunningCells)
            {
                if (state.Cells[cell] != CallingNode.Stopped) return 0;
            }
            return state.SecondsSince(state.Cells[StoppedAtCell!.Value]);
        }
    }
}
