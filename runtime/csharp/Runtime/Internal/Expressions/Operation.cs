using System;

namespace Switchpoint.Internal
{
    /// <summary>An operator or a function: the types that it takes, and how to evaluate it.</summary>
    internal sealed class Operation
    {
        public static readonly OrderedMap<Operation> Operators = new();
        public static readonly OrderedMap<Operation> Functions = new();

        static Operation()
        {
            Operators.Set("+", Arithmetic((a, b) => a + b));
            Operators.Set("-", Arithmetic((a, b) => a - b));
            Operators.Set("*", Arithmetic((a, b) => a * b));
            Operators.Set("/", Arithmetic((a, b) => a / b));
            Operators.Set("%", Arithmetic((a, b) => a % b));
            Operators.Set("negate", Numeric(1, (x, state) => -x[0].Number(state), ValueKind.Number));
            Operators.Set("<", Ordering((a, b) => a < b));
            Operators.Set("<=", Ordering((a, b) => a <= b));
            Operators.Set(">", Ordering((a, b) => a > b));
            Operators.Set(">=", Ordering((a, b) => a >= b));
            Operators.Set("==", Equality(whenSame: true));
            Operators.Set("!=", Equality(whenSame: false));
            Operators.Set("and", Logical(2, (x, state) => x[0].Test(state) && x[1].Test(state), ValueKind.Boolean));
            Operators.Set("or", Logical(2, (x, state) => x[0].Test(state) || x[1].Test(state), ValueKind.Boolean));
            Operators.Set("not", Logical(1, (x, state) => !x[0].Test(state), ValueKind.Boolean));

            Functions.Set("min", Folding(Math.Min));
            Functions.Set("max", Folding(Math.Max));
            Functions.Set("abs", Numeric(1, (x, state) => Math.Abs(x[0].Number(state)), ValueKind.Number));
            Functions.Set("clamp", Arithmetic((a, low, high) => Math.Min(Math.Max(a, low), high)));
            Functions.Set("lerp", Arithmetic(Numbers.Lerp));
            Functions.Set("distance", Numeric(2, Distance, ValueKind.Vector));
            Functions.Set("has", Logical(1, Has, ValueKind.Vector, ValueKind.Ref, ValueKind.Text, ValueKind.List));
            Functions.Set("count", Numeric(1, (x, state) => x[0].Evaluate(state).List.Count, ValueKind.List));
        }

        private Operation(int count, ValueKind[] takes, Func<Expression[], Expression> apply) =>
            (Count, Takes, Apply) = (count, takes, apply);

        public int Count { get; }

        /// <summary>The types that each operand may have.</summary>
        public ValueKind[] Takes { get; }

        /// <summary>Takes any number of further operands, folding from the left.</summary>
        public bool Folds { get; private set; }

        public Func<Expression[], Expression> Apply { get; }

        private static Operation Numeric(
            int count, Func<Expression[], AgentState, double> run, params ValueKind[] takes) =>
            new(count, takes, operands => Expression.OfNumber(state => run(operands, state)));

        private static Operation Logical(
            int count, Func<Expression[], AgentState, bool> run, params ValueKind[] takes) =>
            new(count, takes, operands => Expression.OfTest(state => run(operands, state)));

        private static Operation Arithmetic(Func<double, double, double> run) =>
            Numeric(2, (x, state) => run(x[0].Number(state), x[1].Number(state)), ValueKind.Number);

        private static Operation Arithmetic(Func<double, double, double, double> run) =>
            Numeric(3, (x, state) => run(x[0].Number(state), x[1].Number(state), x[2].Number(state)), ValueKind.Number);

        private static Operation Folding(Func<double, double, double> run)
        {
            var operation = Arithmetic(run);
            operation.Folds = true;
            return operation;
        }

        private static Operation Ordering(Func<double, double, bool> run) =>
            Logical(2, (x, state) => run(x[0].Number(state), x[1].Number(state)), ValueKind.Number);

        private static Operation Equality(bool whenSame) => Logical(
            2,
            (x, state) => x[0].Evaluate(state).IsSameAs(x[1].Evaluate(state)) == whenSame,
            ValueKind.Number, ValueKind.Boolean, ValueKind.Text, ValueKind.Ref);

        /// <summary>An unset place is infinitely far, so that "is it near?" is false.</summary>
        private static double Distance(Expression[] places, AgentState state)
        {
            if (places[0].Evaluate(state).Vector is not { } a || places[1].Evaluate(state).Vector is not { } b)
                return double.PositiveInfinity;
            var (x, y, z) = (a.X - b.X, a.Y - b.Y, a.Z - b.Z);
            return Math.Sqrt(x * x + y * y + z * z);
        }

        private static bool Has(Expression[] operands, AgentState state)
        {
            var value = operands[0].Evaluate(state);
            return value.Kind switch
            {
                ValueKind.Text => value.Text != "",
                ValueKind.List => value.List.Count > 0,
                _ => value.IsSet,
            };
        }
    }
}
