using System;

namespace Switchpoint.Internal
{
    /// <summary>A node's number. It is written out, or is a formula that is worked out as the node starts.</summary>
    internal sealed class NodeNumber
    {
        /// <summary>Those of a node's own. A "weight" is read by its parent.</summary>
        public static readonly string[] Fields = { "seconds", "count", "attempts", "max", "probability" };

        private readonly Func<AgentState, double> read;

        // Only a formula's result takes a cell.
        private readonly int? cell;

        /// <summary>A number that the node needs for as long as it runs.</summary>
        public NodeNumber(NodeContext context, string name, double fallback, int? wholeFrom = null)
        {
            read = Read(context, context.Fields, name, fallback, wholeFrom);
            if (context.Fields.HasFormula(name)) cell = context.Time(name);
        }

        public static NodeNumber HeldSeconds(NodeContext context) => new(context, RequireSeconds(context), 0);

        public static Func<AgentState, double> ReadSeconds(NodeContext context) =>
            Read(context, context.Fields, RequireSeconds(context), 0);

        /// <summary>A formula's result is brought into the field's range. The fields may be a child's.</summary>
        public static Func<AgentState, double> Read(
            NodeContext context, Reader fields, string name, double fallback, int? wholeFrom = null,
            NumberRule? rule = null)
        {
            var least = wholeFrom ?? 0;
            if (!fields.HasFormula(name))
            {
                rule ??= wholeFrom == null ? NumberRule.NotNegative : NumberRule.WholeFrom(least);
                var written = fields.Number(name, fallback, rule);
                return _ => written;
            }
            var formula = fields.Object(name).Formula("expr", context.Scope.Drawing(), ValueKind.Number);
            var reporter = new Reporter(context.Declared.Host, fields.Path);
            var warning = $"The formula for \"{name}\" is NaN, so it counts as {least}.";
            return state =>
            {
                var number = formula?.Number(state) ?? least;
                if (!double.IsNaN(number))
                    return Numbers.Clamp(wholeFrom == null ? number : Math.Floor(number), least, AgentState.Never);
                reporter.Warn(state, warning);
                return least;
            };
        }

        /// <summary>What gives the children's weights, in an array that it uses again.</summary>
        public static Func<AgentState, double[]> ReadWeights(NodeContext context)
        {
            var readers = context.Children.ConvertAll(child => Read(context, child.Fields, "weight", 1));
            var weights = new double[readers.Count];
            return state =>
            {
                for (var index = 0; index < weights.Length; index++) weights[index] = readers[index](state);
                return weights;
            };
        }

        /// <summary>Works it out, unless that has been done in this run.</summary>
        public double Hold(AgentState state)
        {
            if (cell is not { } held) return read(state);
            if (state.Cells[held] == AgentState.Idle) state.Cells[held] = read(state);
            return state.Cells[held];
        }

        /// <summary>The node has ended.</summary>
        public void Release(AgentState state)
        {
            if (cell is { } held) state.Cells[held] = AgentState.Idle;
        }

        private static string RequireSeconds(NodeContext context)
        {
            context.Fields.Require("seconds", "Say how many seconds.");
            return "seconds";
        }
    }
}
