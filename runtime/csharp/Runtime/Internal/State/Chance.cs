namespace Switchpoint.Internal
{
    internal static class Chance
    {
        /// <summary>A number in [0, 1) by Mulberry32, whose whole state is one cell.</summary>
        public static double Next(AgentState state)
        {
            unchecked
            {
                var counter = (uint)state.Cells[AgentState.Random] + 0x6d2b79f5;
                state.Cells[AgentState.Random] = counter;
                var bits = (counter ^ (counter >> 15)) * (counter | 1);
                bits ^= bits + (bits ^ (bits >> 7)) * (bits | 61);
                return (bits ^ (bits >> 14)) / 4294967296.0;
            }
        }

        /// <summary>Draws an index in proportion to its weight; -1 if no weight is above 0.</summary>
        public static int DrawIndex(AgentState state, double[] weights)
        {
            var total = 0.0;
            foreach (var weight in weights) total += weight;
            var remaining = Next(state) * total;
            var drawn = -1;
            for (var index = 0; index < weights.Length && remaining >= 0; index++)
            {
                if (weights[index] > 0) drawn = index;
                remaining -= weights[index];
            }
            return drawn;
        }
    }
}
