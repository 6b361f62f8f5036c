using System;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>The order that a node drew for its children, which it keeps while it runs.</summary>
    internal sealed class DrawnOrder
    {
        private readonly Func<AgentState, double[]> weights;

        // Each child's place, from 1. These are saved, and follow the children through an edit.
        private readonly int[] placeCells;

        // The child at each place, and whether those cells are filled in.
        private readonly int[] childCells;
        private readonly int isKnownCell;

        // Working space for one sort, shared by all agents.
        private readonly double[] waits;
        private readonly int[] sorted;
        private readonly Comparison<int> byWait;

        public DrawnOrder(NodeContext context)
        {
            var (children, layout) = (context.Children, context.Compiler.Layout);
            weights = NodeNumber.ReadWeights(context);
            placeCells = children
                .Select(child => context.Counter($"child:{child.Id}", Numbers.MaxSafeInteger))
                .ToArray();
            childCells = children.Select(_ => layout.ScratchCell()).ToArray();
            isKnownCell = layout.ScratchCell();
            (waits, sorted) = (new double[children.Count], Enumerable.Range(0, children.Count).ToArray());
            byWait = (a, b) => waits[a] == waits[b] ? a - b : waits[a].CompareTo(waits[b]);
        }

        public int ChildAt(AgentState state, int place) => (int)state.Cells[childCells[place]];

        /// <summary>Each child waits a random time that its weight shortens. The shortest wait goes first.</summary>
        public void Draw(AgentState state)
        {
            var weight = weights(state);
            for (var child = 0; child < waits.Length; child++)
            {
                var wait = -Math.Log(1 - Chance.Next(state));
                waits[child] = weight[child] > 0 ? wait / weight[child] : double.PositiveInfinity;
            }
            Sort(state);
            for (var place = 0; place < sorted.Length; place++) state.Cells[placeCells[sorted[place]]] = place + 1;
        }

        /// <summary>A child that an edit has added since comes last.</summary>
        public void Recall(AgentState state)
        {
            if (state.Cells[isKnownCell] == 1) return;
            for (var child = 0; child < waits.Length; child++)
            {
                var place = state.Cells[placeCells[child]];
                waits[child] = place > 0 ? place : double.PositiveInfinity;
            }
            Sort(state);
        }

        public void Forget(AgentState state)
        {
            foreach (var cell in placeCells) state.Cells[cell] = 0;
            state.Cells[isKnownCell] = 0;
        }

        private void Sort(AgentState state)
        {
            Array.Sort(sorted, byWait);
            for (var place = 0; place < sorted.Length; place++) state.Cells[childCells[place]] = sorted[place];
            state.Cells[isKnownCell] = 1;
        }
    }
}
