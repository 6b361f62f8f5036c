using System;
using System.Collections.Generic;

namespace Switchpoint.Internal
{
    /// <summary>Running until the time since it started has passed. A range is drawn from as it starts.</summary>
    internal sealed class WaitNode : Node
    {
        private readonly Func<AgentState, double> duration;
        private readonly int endsAtCell;

        public WaitNode(NodeContext context)
        {
            duration = ReadDuration(context);
            endsAtCell = context.Time("endsAt");
        }

        public override Status Tick(AgentState state)
        {
            if (state.Cells[endsAtCell] == AgentState.Idle) state.Cells[endsAtCell] = state.Now + duration(state);
            if (!state.HasPassed(state.Cells[endsAtCell])) return Status.Running;
            Halt(state);
            return Status.Success;
        }

        public override void Halt(AgentState state) => state.Cells[endsAtCell] = AgentState.Idle;

        private static Func<AgentState, double> ReadDuration(NodeContext context)
        {
            var fields = context.Fields;
            if (fields.Raw("seconds") is not List<object>) return NodeNumber.ReadSeconds(context);
            var (least, most) = fields.Pair("seconds") ?? (0, 0);
            if (least < 0 || least > most)
            {
                fields.Report(
                    $"The shortest wait ({Json.Format(least)}) must be from 0 to the longest ({Json.Format(most)}).",
                    "seconds");
            }
            return state => Numbers.Lerp(least, most, Chance.Next(state));
        }
    }
}
