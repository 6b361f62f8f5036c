using System;
using System.Collections.Generic;

namespace Switchpoint.Internal
{
    /// <summary>
    /// The place that a claim under a utility node was last refused. Its option sits out only until that is free, or
    /// the holder would take it again before anyone else had asked.
    /// </summary>
    internal sealed class Refusal
    {
        private readonly string name;
        private readonly int serial;
        private readonly int timeCell;
        private readonly int placesCell;
        private readonly int recordIndex;

        private Refusal(NodeContext context, string name)
        {
            (this.name, serial) = (name, context.Serial);
            timeCell = context.Time("refusedAt");
            placesCell = context.Counter("refusedOf", Numbers.MaxSafeInteger);
            recordIndex = context.Compiler.Layout.RecordId(context.SlotName("refusedFor"), context.Traced.Instance);
            context.Compiler.Refusals.Add(this);
        }

        /// <summary>Null for a claim that stands under no utility node.</summary>
        public static Refusal? For(NodeContext context, string name)
        {
            var above = context.Traced.Parent;
            while (above != null && above.Type != "utility") above = above.Parent;
            return above == null ? null : new Refusal(context, name);
        }

        /// <summary>Those under each of a node's children. They are the last that were compiled.</summary>
        public static Dictionary<Child, List<Refusal>> ByChild(NodeContext context)
        {
            var (refusals, byChild) = (context.Compiler.Refusals, new Dictionary<Child, List<Refusal>>());
            var end = refusals.Count;
            for (var index = context.Children.Count - 1; index >= 0; index--)
            {
                var (child, start) = (context.Children[index], end);
                while (start > 0 && refusals[start - 1].serial >= child.Serials.First) start--;
                byChild[child] = refusals.GetRange(start, end - start);
                end = start;
            }
            return byChild;
        }

        public void Note(AgentState state, in Value record, double places)
        {
            state.Cells[timeCell] = state.Now;
            state.Cells[placesCell] = Math.Min(places, Numbers.MaxSafeInteger);
            state.Values[recordIndex] = record;
        }

        /// <summary>Whether it was refused at that time, and could be had now.</summary>
        public bool IsLifted(AgentState state, double failedAt) =>
            state.Cells[timeCell] == failedAt
            && state.Group!.Claims.CountOthers(state, new PlaceName(name, state.Values[recordIndex]))
                < state.Cells[placesCell];
    }
}
