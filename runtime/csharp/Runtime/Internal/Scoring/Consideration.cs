using System;

namespace Switchpoint.Internal
{
    /// <summary>Maps one input through a curve to a value from 0 to 1.</summary>
    internal sealed class Consideration
    {
        private readonly Func<AgentState, double> input;
        private readonly bool readsBoolean;
        private readonly double low;
        private readonly double high;
        private readonly Func<double, double> curve;
        private readonly Reporter reporter;

        // Written ahead, since an input may be NaN on every tick.
        private readonly string warning;

        public Consideration(Reader fields, Scope scope, BrainOptions host, OrderedMap<KeyDefinition> parameters)
        {
            var expression = ReadInput(fields, scope);
            (input, readsBoolean) = (expression.Number, expression.Type == ValueKind.Boolean);
            // A parameter keeps its own range, whatever key it is bound to.
            var name = $"{fields.Raw("input")}".Replace('(', ' ').Replace(')', ' ').Trim();
            var declared = parameters[name] ?? expression.Definition;
            (low, high) = fields.Pair("range") ?? declared?.Range ?? (0, 1);
            if (fields.Has("range") && low == high) fields.Report("The range's two ends must differ.", "range");
            curve = Curves.Read(fields.Object("curve"));
            fields.Text("id");
            reporter = new Reporter(host, fields.Path);
            warning = $"The input \"{fields.Raw("input")}\" is NaN, so its curve gives 0.";
        }

        public double ValueFor(AgentState state)
        {
            var number = input(state);
            if (!double.IsNaN(number)) return curve(ShareOfRange(number));
            reporter.Warn(state, warning);
            return 0;
        }

        /// <summary>How it comes by its value. Unlike scoring, this does not report a NaN.</summary>
        public (Value Raw, double X, double Value) Explain(AgentState state)
        {
            var number = input(state);
            var x = ShareOfRange(number);
            return (readsBoolean ? number == 1 : (Value)number, x, double.IsNaN(number) ? 0 : curve(x));
        }

        private double ShareOfRange(double number) => Numbers.Clamp01((number - low) / (high - low));

        private static Expression ReadInput(Reader fields, Scope scope)
        {
            fields.Require("input", "Choose the input that this curve reads.");
            var input = fields.Formula("input", scope);
            if (input?.Type is ValueKind.Number or ValueKind.Boolean) return input;
            if (input != null)
                fields.Report($"A curve reads a number, but this is {Wording.NameOf(input.Type)}.", "input");
            return Expression.Constant(0);
        }
    }
}
